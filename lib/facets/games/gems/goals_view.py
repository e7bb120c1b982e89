"""A journey level's box: its moves, what is left of each goal, and the way to three stars."""

from __future__ import annotations

from facets.games.gems.goal_icons import goal_icons
from facets.games.match.view import METER_WIDTH, Meter, add_box, add_counter
from facets.ui import theme

if False:  # for the type checker
    from facets.games.gems.goals import Goals
    from facets.games.match.view import MatchView


class GoalsBoxes:
    """The fewer the goals, the more of the world's scenery shows."""

    def __init__(self, view: MatchView, goals: Goals) -> None:
        self.goals = goals
        group = view.panel
        rows = (70 - 10 * len(goals.asked)) // 4 * 4
        add_box(group, rows + 1, 116 - rows)
        view.add_scenery((goals.number - 1) // 12, rows)
        y = 91 - 10 * len(goals.asked)
        self.moves = add_counter(group, rows + 3, b"Moves")
        self.lines = []
        for goal in goals.asked:
            self.lines.append(add_counter(group, y, b"  "))
            group[-2] = goal_icons.grid(9, 9, x=4, y=y, tile=goal)
            y += 10
        self.text = add_counter(group, 91, b"", theme.GOLD)
        self.stars = add_counter(group, 105, b"", theme.GOLD)
        self.meter = Meter(group, 100, theme.GOLD)

    def show(self, score: int) -> None:
        goals = self.goals
        self.text.show_number(score)
        for at in range(len(self.lines)):
            left = goals.left(goals.asked[at], score)
            if left:
                self.lines[at].show_number(left)
            else:
                self.lines[at].recolour(theme.GREEN)
                self.lines[at].show(b"   \x7f")  # a tick
        # The first star is for meeting the goals. The meter reaches the others at their scores.
        low = goals.two_stars
        high = goals.three_stars
        if score < low:
            self.meter.show(score * METER_WIDTH // 2 // low)
        elif score < high:
            self.meter.show((score + high - 2 * low) * METER_WIDTH // 2 // (high - low))
        else:
            self.meter.show(METER_WIDTH)
        self.stars.show(
            bytes((23 - goals.are_met(score), 32, 23 - (score >= low), 32, 23 - (score >= high))), 1
        )
