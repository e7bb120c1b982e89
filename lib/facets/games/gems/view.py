"""The Gems screen: the shared board, with boxes to suit the mode."""

from __future__ import annotations

from micropython import const

from facets.core.clock import TICKS_PER_SECOND
from facets.games.gems.play import BLITZ_TICKS, HURRY_TICKS
from facets.games.gems.rules import NO_CLOCK
from facets.games.match.play import ENDING
from facets.games.match.rules import UNLIMITED
from facets.games.match.view import METER_WIDTH, MatchView, Meter, add_box, add_counter
from facets.ui import theme

if False:  # for the type checker
    from typing import Any

    from facets.games.gems.play import GemsPlay
    from facets.games.match.motion_view import Motion

_FEW_MOVES = const(5)


class GemsView(MatchView):
    play: GemsPlay

    def __init__(self, motion: Motion, best: int) -> None:
        super().__init__(motion)
        rules = self.play.rules
        panel = self.panel
        self.low = False
        self.score = -1
        self.meter = self.combo = None
        self.scores: Any
        if rules.goals:
            from facets.games.gems.goals_view import GoalsBoxes

            self.scores = GoalsBoxes(panel, rules.goals)
            add_box(panel, 47, 28)
            self.limit = add_counter(panel, 51, b"Moves")
            return
        from facets.games.match.score_view import ScoreBox

        self.scores = ScoreBox(panel, best)
        if rules.time_left == NO_CLOCK:
            add_box(panel, 59, 28)
            self.limit = add_counter(panel, 63, b"Moves")
            add_box(panel, 89, 28)
            self.combo = add_counter(panel, 93, b"Combo", theme.GREEN)
        else:
            add_box(panel, 59, 32)
            self.limit = add_counter(panel, 61, b"Time")
            self.meter = Meter(panel, 82, theme.GREEN)
            add_box(panel, 93, 24)
            self.combo = add_counter(panel, 95, b"Combo", theme.GREEN)

    def draw(self) -> None:
        MatchView.draw(self)
        rules = self.play.rules
        if rules.score != self.score:  # the rest changes only with it
            self.score = rules.score
            self.scores.show(rules.score)
            if self.combo:
                self.combo.show_number(rules.combo)
        if self.meter:
            left = rules.time_left
            self.limit.show_time((left + TICKS_PER_SECOND - 1) // TICKS_PER_SECOND)
            left = (left * METER_WIDTH + BLITZ_TICKS - 1) // BLITZ_TICKS
            self.meter.show(left if left < METER_WIDTH else METER_WIDTH)
            low = rules.time_left <= HURRY_TICKS
        else:
            left = rules.moves_left
            self.limit.show_number(rules.moves_made if left == UNLIMITED else left)
            low = 0 <= left <= _FEW_MOVES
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
