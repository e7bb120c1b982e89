"""Twist, as the app sees it."""

from __future__ import annotations

from facets.games.match.game import MatchGame
from facets.games.match.play import MATCH_SOUNDS
from facets.games.match.rules import UNLIMITED
from facets.games.match.view import Art
from facets.games.twist.play import TWIST_SOUNDS, TwistPlay
from facets.games.twist.rules import TwistRules
from facets.games.twist.turn_view import Turntable
from facets.games.twist.view import TwistView
from facets.ui.sheets import Sheet

if False:  # for the type checker
    from facets.games.interface import Kit

CHALLENGE_MOVES = 25


class Twist(MatchGame):
    SOUNDS = MATCH_SOUNDS + TWIST_SOUNDS + ("twist/tune",)
    play: TwistPlay
    view: TwistView

    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
        self.rules = TwistRules()
        self.play = TwistPlay(self.rules, kit.cues, kit.options)

    def load_art(self) -> tuple[Turntable, Art, Sheet]:
        turntable = Turntable(self.rules.board, self.kit.screen)
        art = Art(Sheet("twist/orbs", 96, 32), Sheet("twist/selectors", 36, 18))
        return turntable, art, Sheet("twist/grown", 120, 20)

    def make_view(self) -> TwistView:
        return TwistView(self.play, *self.art)

    def start(self, mode: str, seed: int) -> None:
        self._set_up(mode, seed)
        self.rules.deal()

    def take_up(self, mode: str, seed: int, data: bytes) -> None:
        self._set_up(mode, seed)
        self.resume(data)

    def _set_up(self, mode: str, seed: int) -> None:
        self.rules.reset(seed, CHALLENGE_MOVES if mode == "challenge" else UNLIMITED)
        self.play.start()
        self.kit.cues.music("twist/tune")

    def painted(self) -> None:
        self.view.painted()


GAME = Twist
