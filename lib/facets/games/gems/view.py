"""The Gems screen: the shared board, with boxes to suit the mode."""

from __future__ import annotations

from micropython import const

from facets.core.clock import TICKS_PER_SECOND
from facets.games.gems.play import BLITZ_TICKS, HURRY_TICKS
from facets.games.match.play import ENDING
from facets.games.match.view import METER_WIDTH, MatchView, Meter, add_counter
from facets.ui import theme

if False:  # for the type checker
    from typing import Any

    from facets.games.gems.play import GemsPlay
    from facets.games.match.motion_view import Motion

_FEW_MOVES = const(5)


class GemsView(MatchView):
    path = "sprites/gems/scene%d.raw"
    inks = (0x70D050, 0x40D0E0, 0xD060D8, 0xF09838, 0xB8D0F8)
    play: GemsPlay

    def __init__(self, motion: Motion, best: int) -> None:
        super().__init__(motion)
        rules = self.play.rules
        self.number = 2  # with no scenery, the rims are magenta
        self.low = False
        self.score = -1
        self.meter = self.limit = None
        self.scores: Any
        if rules.goals:
            from facets.games.gems.goals_view import GoalsBoxes

            self.scores = GoalsBoxes(self, rules.goals)
            self.limit = self.scores.moves
            return
        from facets.games.match.score_view import ScoreBox

        self.scores = ScoreBox(self, best, rules.moves_left < 0 and rules.time_left < 0)
        if rules.time_left >= 0:
            self.limit = add_counter(self.panel, 62, b"Time")
            self.meter = Meter(self.panel, 83, theme.GREEN)
        elif rules.moves_left >= 0:
            self.limit = add_counter(self.panel, 66, b"Moves")

    def draw(self) -> None:
        MatchView.draw(self)
        rules = self.play.rules
        if rules.score != self.score:  # the rest changes only with it
            self.score = rules.score
            self.scores.show(rules.score)
        if not self.limit:
            if self.still:
                self.scores.rest()
            return
        if self.meter:
            left = rules.time_left
            self.limit.show_time((left + TICKS_PER_SECOND - 1) // TICKS_PER_SECOND)
            left = (left * METER_WIDTH + BLITZ_TICKS - 1) // BLITZ_TICKS
            self.meter.show(left if left < METER_WIDTH else METER_WIDTH)
            low = rules.time_left <= HURRY_TICKS
        else:
            self.limit.show_number(rules.moves_left)
            low = rules.moves_left <= _FEW_MOVES
        if low != self.low:
            self.low = low
            self.limit.recolour(theme.RED if low else theme.WHITE)
            if self.meter:
                self.meter.recolour(theme.RED if low else theme.GREEN)

    def choose(self) -> int:
        rules = self.play.rules
        if self.play.phase != ENDING:
            return self.play.praise + 3 if self.play.praise else -1
        return 2 if rules.result() == "won" else 3 if rules.time_left == 0 else 1
