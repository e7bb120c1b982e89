"""The screen of classic, blitz and zen: the score, and the moves, the time or the level."""

from __future__ import annotations

from facets.core.clock import TICKS_PER_SECOND
from facets.games.gems.play import BLITZ_TICKS, HURRY_TICKS
from facets.games.gems.view import GemsView, make_motion
from facets.games.match.meter import METER_WIDTH
from facets.games.match.score_view import ScoreBox
from facets.modules import FROM_SOURCE, forget_parts
from facets.ui import theme

if False:  # for the type checker
    from typing import Any


def make_view(game: Any, art: Any) -> PointsView:
    motion = make_motion(game, art)
    if FROM_SOURCE:  # so that its code goes with the view
        forget_parts("games.gems.points_view")
    return PointsView(motion, game.kit.best)


class PointsView(GemsView):
    def __init__(self, motion: Any, best: int) -> None:
        super().__init__(motion)
        rules = self.play.rules
        self.number = 2 if rules.time_left < 0 else 3  # of the scenery
        caption = b"Time" if rules.time_left >= 0 else b"Moves" if rules.moves_left >= 0 else b""
        self.scores = ScoreBox(self, best, caption)
        self.limit = self.scores.limit

    def draw(self) -> None:
        GemsView.draw(self)
        rules = self.play.rules
        if self.is_due():
            self.scores.show(rules.score)
        if rules.time_left >= 0:
            self.show_time(rules.time_left)
        elif self.limit:
            self.show_moves()
        elif self.still:
            self.scores.rest()

    def show_time(self, ticks: int) -> None:
        self.limit.show_time((ticks + TICKS_PER_SECOND - 1) // TICKS_PER_SECOND)
        length = (ticks * METER_WIDTH + BLITZ_TICKS - 1) // BLITZ_TICKS
        self.scores.bar.show(length if length < METER_WIDTH else METER_WIDTH)
        low = ticks <= HURRY_TICKS
        if low != self.low:
            self.low = low
            self.limit.recolour(theme.RED if low else theme.WHITE)
            self.scores.bar.recolour(theme.RED if low else theme.GREEN)
