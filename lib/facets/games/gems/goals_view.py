"""The screen of a journey level: its goals, moves, stars and score, under its world's scenery."""

from __future__ import annotations

from facets.games.gems.view import GemsView
from facets.games.match.boxes import METER_WIDTH, Meter, add_box, add_counter
from facets.ui import icons, theme
from facets.ui.scene import set_tile
from facets.ui.text import RIGHT, Text

if False:  # for the type checker
    from facets.games.gems.goals import Goals
    from facets.games.match.motion_view import Motion


class GoalsView(GemsView):
    def __init__(self, motion: Motion, goals: Goals) -> None:
        """The fewer the goals, the more of the scenery shows."""
        from facets.games.gems.goal_icons import goal_icon  # here, so that source can drop it

        super().__init__(motion)
        self.goals = goals
        group = self.panel
        y = 73 - 10 * len(goals.asked)
        self.number = (goals.number - 1) // 12
        self.rows = (y - 3) // 4 * 4
        add_box(group, 1 + self.rows, 116 - self.rows)
        self.lines = []  # one for each goal
        for goal in goals.asked:
            self.lines.append(Text(16, y, 4))
            group.append(self.lines[-1].grid)
            group.append(goal_icon(goal, 4, y))
            y += 10
        self.limit = add_counter(group, 72, b"Moves")
        self.meter = Meter(group, 91, theme.GOLD)
        self.stars = Text(7, 96, 5, ink=theme.GOLD)
        group.append(self.stars.grid)
        self.text = add_counter(group, 105, b"", theme.GOLD)

    def draw(self) -> None:
        GemsView.draw(self)
        if self.score_is_due():  # the goals change only with it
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
