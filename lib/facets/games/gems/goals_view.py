"""A journey level's box: its moves, what is left of each goal, and the way to three stars."""

from __future__ import annotations

from facets.games.gems.goal_icons import goal_icons
from facets.games.match.view import METER_WIDTH, Meter, add_box, add_counter
from facets.ui import icons, sheets, text, theme

if False:  # for the type checker
    from facets.games.gems.goals import Goals
    from facets.games.match.view import MatchView


class GoalsBoxes:
    """The fewer the goals, the more of the world's scenery shows."""

    def __init__(self, view: MatchView, goals: Goals) -> None:
        self.goals = goals
        group = view.panel
        y = 73 - 10 * len(goals.asked)
        view.number = (goals.number - 1) // 12
        view.rows = (y - 3) // 4 * 4
        add_box(group, 1 + view.rows, 116 - view.rows)
        self.lines = []
        for goal in goals.asked:
            self.lines.append(text.Text(16, y, 4))
            group.append(self.lines[-1].grid)
            group.append(goal_icons.grid(9, 9, x=4, y=y, tile=goal))
            y += 10
        self.moves = add_counter(group, 72, b"Moves")
        self.meter = Meter(group, 91, theme.GOLD)
        self.stars = text.Text(7, 96, 5, ink=theme.GOLD)
        group.append(self.stars.grid)
        self.text = add_counter(group, 105, b"", theme.GOLD)

    def show(self, score: int) -> None:
        goals = self.goals
        self.text.show_number(score)
        for at in range(len(self.lines)):
            left = goals.left(goals.asked[at], score)
            if left:
                self.lines[at].show_number(left)
            else:
                self.lines[at].recolour(theme.GREEN)
                self.lines[at].show(icons.TICK, text.RIGHT)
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
            sheets.set_tile(self.stars.grid, 2 * at, ord(icons.STAR if done else icons.NO_STAR))
