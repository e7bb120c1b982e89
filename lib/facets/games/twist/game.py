"""Twist, as the app sees it. Tumble's modules load only when it is played."""

from __future__ import annotations

# The largest files come first. Compiled late, their code would be scattered over the free heap.
from facets.games.match import motion_view  # noqa: F401
from facets.games.twist import turn_view  # noqa: F401

# isort: split
from facets.games.match.game import MatchGame
from facets.games.match.rules import UNLIMITED
from facets.games.twist.play import TwistPlay
from facets.modules import FROM_SOURCE, borrow, collect, forget, forget_parts, load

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
        self.PARTS = ""
        self.tumble = False  # whether the rules and the play are that mode's
        self.level: Any = None  # as the map has just read it
        module = borrow("facets.games.match.inventory")
        self.sheets = module.find(16, "twist/orbs", 2, "twist/tumble", 1)
        self.RANKED_LEVELS = module.count_levels("twist", 48)

    def lobby(self, mode: str) -> Any:
        if mode != "tumble":
            return None
        if FROM_SOURCE:  # The map needs the room.
            forget_parts("ui.frame ui.headings ui.page ui.sheets")
        collect()
        return borrow("facets.games.twist.lobby").Map

    def make_view(self) -> Any:
        forget("facets.core.typed")  # if a level has needed it
        self.make_room()
        canvas = self.make_canvas(16)
        if self.tumble:
            from facets.games.twist.tumble_view import make_view
        else:
            from facets.games.twist.view import make_view  # type: ignore[assignment]
        return make_view(self, canvas)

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
        rules = self.rules
        if not self.tumble:
            rules.deal()
            return
        number = self.level_number = self.level_number or self.furthest_level()
        if self.level and self.level[0] == number:  # as the map has read it
            _, par, cells = self.level
        elif number == rules.number:  # a restart
            par, cells = rules.par, rules.first
        else:
            _, par, cells = borrow("facets.games.twist.level").load(number)
        self.level = None
        rules.load(number, par, bytes(cells))

    def take_up(self, mode: str, seed: int, data: bytes) -> None:
        """A puzzle's save has its level, so no file is read."""
        self.prepare(mode, seed)
        self.resume(data)
        self.level_number = self.level_in_play() or self.level_number

    def prepare(self, mode: str, seed: int) -> None:
        if (mode == "tumble") != self.tumble or not self.rules:
            self.switch(mode == "tumble")
        self.rules.reset(seed, CHALLENGE_MOVES if mode == "challenge" else UNLIMITED)
        self.kit.cues.music("twist/tune")
        self.play.start()

    def switch(self, tumble: bool) -> None:
        """Tumble and the other modes each have their own rules and view."""
        self.rules = self.play = None
        self.tumble = tumble
        # The other modes keep the boxes, as a change to tumble has no time to compile them.
        self.PARTS = "games.match.boxes" if tumble else "games.match.score_view"
        for name in "rules", "tumble_play", "tumble_rules", "tumble_view":
            forget("facets.games.twist." + name)
        if FROM_SOURCE:
            collect()  # so that the new code takes the old one's place, and not the canvas's
        else:
            load("facets.games.twist." + ("tumble_rules" if tumble else "rules"))  # with the rest
        if tumble:
            from facets.games.twist.tumble_play import TumblePlay
            from facets.games.twist.tumble_rules import TumbleRules

            if FROM_SOURCE:  # now, so that it lies with the rest
                load("facets.games.twist.tumble_view")
            self.rules = TumbleRules()
            self.play = TumblePlay(self.rules, self.kit.cues, self.kit.options)
        else:
            from facets.games.twist.rules import TwistRules

            forget("facets.games.match.refill")  # so that it goes with those rules
            self.rules = TwistRules()
            self.play = TwistPlay(self.rules, self.kit.cues, self.kit.options)

    def level_in_play(self) -> int:
        return self.rules.number if self.tumble else 0

    def result_stars(self) -> int:
        return self.rules.stars(self.rules.moves_made) if self.tumble else -1

    def ended(self) -> None:
        super().ended()
        if self.tumble:
            self.kit.learn(3)
        self.kit.reach(6, len(self.kit.kept.replace(b"\0", b"")))
        self.kit.reach(7, sum(self.kit.kept))

    def summary(self) -> list[tuple[str, str]]:
        if self.tumble:
            return [("Moves", str(self.rules.moves_made)), ("Par", str(self.rules.par))]
        return super().summary()


GAME = Twist
