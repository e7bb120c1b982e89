"""Twist, as the app sees it."""

from __future__ import annotations

from facets.games.match.game import MatchGame
from facets.games.match.rules import UNLIMITED
from facets.games.twist.play import TwistPlay
from facets.games.twist.rules import TwistRules
from facets.games.twist.turn_view import TurningMotion
from facets.games.twist.view import TwistView

if False:  # for the type checker
    from facets.games.interface import Kit

CHALLENGE_MOVES = 25


class Twist(MatchGame):
    rules: TwistRules
    play: TwistPlay
    view: TwistView

    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
        self.rules = TwistRules()
        self.play = TwistPlay(self.rules, kit.cues, kit.options)

    def make_view(self) -> TwistView:
        canvas = self.load_art("twist/orbs", 2)
        motion = TurningMotion(self.play, self.art, canvas)
        return TwistView(motion, self.kit.best)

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
        self.rules.deal()

    def take_up(self, mode: str, seed: int, data: bytes) -> None:
        self.prepare(mode, seed)
        self.resume(data)

    def prepare(self, mode: str, seed: int) -> None:
        self.rules.reset(seed, CHALLENGE_MOVES if mode == "challenge" else UNLIMITED)
        self.play.start()
        self.kit.cues.music("twist/tune")


GAME = Twist
