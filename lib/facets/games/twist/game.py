"""Twist, as the app sees it. Tumble's modules load only when it is played."""

from __future__ import annotations

from facets.games.match.art_view import Art, small_sheet
from facets.games.match.game import MatchGame
from facets.games.match.rules import UNLIMITED
from facets.modules import FROM_SOURCE, borrow, forget

if False:  # for the type checker
    from typing import Any

    from facets.games.interface import Kit

CHALLENGE_MOVES = 25


class Twist(MatchGame):
    rules: Any
    play: Any
    view: Any

    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
        self.rules = self.play = None
        self.tumble: Any = None  # that mode's module, while in play
        self.level: Any = None  # as the map has just read it
        module = borrow("facets.games.match.inventory")
        self.sheets = module.find(16, "twist/orbs", 2, "twist/tumble", 1)
        self.RANKED_LEVELS = module.count_levels("twist", 48)

    def lobby(self, mode: str) -> Any:
        return modes().lobby() if mode == "tumble" else None

    def make_view(self) -> Any:
        forget("facets.core.typed")  # if a level has needed it
        if FROM_SOURCE and self.tumble:  # which leaves no gap for an atlas
            self.art = Art(self.sheets, 16, 1)
        elif not self.art:
            self.art = Art(self.sheets, 16, 7)
            self.art.sheets += (small_sheet("twist/grown", 120, 20),)
        self.make_room()
        if self.tumble:
            return self.tumble.make_view(self)
        from facets.games.twist.turn_view import TurningMotion
        from facets.games.twist.view import TwistView

        canvas = self.load_art()
        return TwistView(TurningMotion(self.play, self.art, canvas), self.kit.best)

    def look(self) -> None:
        if self.tumble:
            self.view.motion.cell = self.play.look(self.kit)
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
            self.tumble.deal(self)
        else:
            self.rules.deal()

    def take_up(self, mode: str, seed: int, data: bytes) -> None:
        """A puzzle's save has its level, so no file is read."""
        self.prepare(mode, seed)
        self.resume(data)
        self.level_number = self.level_in_play() or self.level_number

    def prepare(self, mode: str, seed: int) -> None:
        if (mode == "tumble") != bool(self.tumble) or not self.rules:
            modes().switch(self, mode)
        self.rules.reset(seed, CHALLENGE_MOVES if mode == "challenge" else UNLIMITED)
        self.kit.cues.music("twist/tune")
        self.play.start()

    def level_in_play(self) -> int:
        return self.rules.number if self.tumble else 0

    def result_stars(self) -> int:
        return self.rules.stars(self.rules.moves_made) if self.tumble else -1

    def ended(self) -> None:
        super().ended()
        if FROM_SOURCE:  # The results need the room.
            forget("facets.games.twist.view")
        if self.tumble:
            self.kit.learn(3)
        self.kit.reach(6, len(self.kit.kept.replace(b"\0", b"")))
        self.kit.reach(7, sum(self.kit.kept))

    def summary(self) -> list[tuple[str, str]]:
        if self.tumble:
            return [("Moves", str(self.rules.moves_made)), ("Par", str(self.rules.par))]
        return super().summary()


def modes() -> Any:
    """Compiled, it comes with the play. As source it is dropped as soon as it has served."""
    if FROM_SOURCE:
        return borrow("facets.games.twist.modes")
    from facets.games.twist import modes

    return modes


GAME = Twist
