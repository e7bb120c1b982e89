"""Twist, as the app sees it. Tumble's modules load only when it is played."""

from __future__ import annotations

from displayio import Bitmap
from micropython import const

# The largest files come first. Compiled late, their code would be scattered over the free heap.
from facets.modules import FROM_SOURCE, borrow, forget_parts

if FROM_SOURCE:
    __import__("facets.games.match.motion_view")

from facets.games.match.art_view import LEFT, SIZE, TOP
from facets.games.match.game import MatchGame
from facets.games.match.rules import UNLIMITED
from facets.games.twist.play import TwistPlay
from facets.ui import theme
from facets.ui.canvas import COLOURS, Canvas

if False:  # for the type checker
    from typing import Any

    from facets.games.interface import Kit
    from facets.ui.scene import Scene

_MOVES = const(25)  # in a challenge
_CELL = const(16)


class Twist(MatchGame):
    rules: Any
    play: Any
    tumble = False  # whether the rules and the play are that mode's
    level: Any = None  # as the map has just read it

    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
        self.rules = None
        self.count_levels("twist")

    def lobby(self, mode: str) -> type[Scene] | None:
        if mode != "tumble":
            return None
        forget_parts("ui.page")  # the picture needs the room
        if FROM_SOURCE:
            forget_parts("ui.frame ui.headings")
            # These two first, as they need the most room to compile.
            __import__("facets.games.match.map_view")
            __import__("facets.games.twist.level")
        scene: type[Scene] = borrow("facets.games.twist.lobby").Map
        forget_parts("games.twist.level games.match.map_view")
        return scene

    def make_view(self) -> Any:
        if self.tumble:
            return tumble().make_view(self)
        from facets.games.twist.turn_view import TurningMotion
        from facets.games.twist.view import TwistView

        canvas = self.load_art("twist/orbs", 2, not FROM_SOURCE)
        return TwistView(TurningMotion(self.play, self.art, canvas), self.kit.best)

    def load_art(self, name: str, rows: int, spare: bool = False) -> Canvas:
        """Tumble needs three `spare` places. Compiled, the art stays for the next mode."""
        loader: Any = self.art or borrow("facets.games.match.art_loading")
        atlas: Any = self.art or Bitmap(_CELL, (10 if spare else 7) * _CELL, COLOURS)
        canvas = Canvas(self.kit.screen, LEFT, TOP, _CELL, SIZE, theme.WELL)
        self.art = self.art or loader.load(name, rows, self.rules, atlas)
        self.art.rules = self.rules
        return canvas

    def look(self) -> None:
        if self.tumble:
            self.view.motion.still.cell = self.play.look(self.kit)
        else:
            MatchGame.look(self)

    def count(self) -> None:
        kit = self.kit
        kit.add(3, self.rules.combo == 1)  # a turn follows each move
        kit.reach(4, self.rules.longest_run)
        if self.rules.moves_left != UNLIMITED:
            kit.reach(5, self.score)

    def point(self) -> int:
        if self.play.hurried or self.rules.moves_made > 3:
            self.kit.learn(2)
        return 0 if self.kit.teach(2) else MatchGame.point(self)

    def start(self, mode: str, seed: int) -> None:
        self.prepare(mode, seed)
        if self.tumble:
            tumble().deal(self)
        else:
            self.rules.deal()

    def take_up(self, mode: str, seed: int, data: bytes) -> None:
        """A puzzle's save has its level, so no file is read."""
        self.prepare(mode, seed)
        self.resume(data)
        self.level_number = self.level_in_play() or self.level_number

    def prepare(self, mode: str, seed: int) -> None:
        if mode == "tumble" and not self.tumble:
            self.tumble = True
            self.rules = self.play = None
            forget_parts(
                "games.match.effects_view games.match.motion_view games.twist.rules "
                "games.twist.turn_view games.twist.view"
            )
            tumble().prepare(self)
        elif mode != "tumble" and (self.tumble or not self.rules):
            self.tumble = False
            self.rules = self.play = self.art = None  # Tumble leaves out some of the art.
            forget_parts("games.twist.tumble games.twist.tumble_play games.twist.tumble_rules")
            from facets.games.twist.rules import TwistRules

            self.rules = TwistRules()
            self.play = TwistPlay(self.rules, self.kit.cues, self.kit.options)
        self.rules.reset(seed, _MOVES if mode == "challenge" else UNLIMITED)
        self.kit.cues.music("twist/tune")
        self.play.start()

    def level_in_play(self) -> int:
        return self.rules.number if self.tumble else 0

    def result_stars(self) -> int:
        return self.rules.stars(self.rules.moves_made) if self.tumble else -1

    def ended(self) -> None:
        super().ended()
        self.kit.reach(6, len(self.kit.kept.replace(b"\0", b"")))
        self.kit.reach(7, sum(self.kit.kept))

    def summary(self) -> list[tuple[str, str]]:
        if self.tumble:
            return [("Moves", str(self.rules.moves_made)), ("Par", str(self.rules.par))]
        return super().summary()


def tumble() -> Any:
    """It is loaded only for that mode."""
    from facets.games.twist import tumble

    return tumble


GAME = Twist
