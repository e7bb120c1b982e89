"""The screen of a journey level: its goals, moves, stars and score, under its world's scenery."""

from __future__ import annotations

from facets.games.gems.view import GemsView
from facets.games.match.meter import METER_WIDTH
from facets.ui import icons, theme
from facets.ui.scene import set_tile
from facets.ui.text import RIGHT

if False:  # for the type checker
    from facets.games.gems.goals import Goals
    from facets.games.match.meter import Meter
    from facets.ui.text import Text


class GoalsView(GemsView):
    """goals_layout.py fills it in."""

    goals: Goals
    lines: list[Text]  # one for each goal
    meter: Meter
    stars: Text
    text: Text  # the score

    def draw(self) -> None:
        GemsView.draw(self)
        if self.is_due():  # the goals change only with it
            self.show(self.goals, self.score)
        self.show_moves()

    def show(self, goals: Goals, score: int) -> None:
        self.text.show_number(score)
        for line, goal in zip(self.lines, goals.asked):
            left = goals.left(goal, score)
            if left:
                line.show_number(left)
            else:
                line.recolour(theme.GREEN)
                line.show(icons.TICK, RIGHT)
        # The first star is for meeting the goals. The meter reaches the others at their scores.
        low = goals.two_stars
        top = goals.three_stars
        if score < low:
            self.meter.show(score * METER_WIDTH // 2 // low)
        elif score < top:
            self.meter.show((score + top - 2 * low) * METER_WIDTH // 2 // (top - low))
        else:
            self.meter.show(METER_WIDTH)
        for at, done in enumerate((goals.are_met(score), score >= low, score >= top)):
            set_tile(self.stars.grid, 2 * at, ord(icons.STAR if done else icons.NO_STAR))
