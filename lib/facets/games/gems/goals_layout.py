"""Lays out a journey level's box. Play needs none of this: goals_view.py keeps it up to date."""

from __future__ import annotations

from facets.games.gems.goal_icons import goal_icon
from facets.games.match.boxes import Meter, add_box, add_counter
from facets.ui import theme
from facets.ui.text import Text

if False:  # for the type checker
    from facets.games.gems.goals import Goals
    from facets.games.gems.goals_view import GoalsView


def lay_out(view: GoalsView, goals: Goals) -> None:
    """The fewer the goals, the more of the world's scenery shows."""
    view.goals = goals
    group = view.panel
    y = 73 - 10 * len(goals.asked)
    view.number = (goals.number - 1) // 12
    view.rows = (y - 3) // 4 * 4
    add_box(group, 1 + view.rows, 116 - view.rows)
    view.lines = []
    for goal in goals.asked:
        view.lines.append(Text(16, y, 4))
        group.append(view.lines[-1].grid)
        group.append(goal_icon(goal, 4, y))
        y += 10
    view.limit = add_counter(group, 72, b"Moves")
    view.meter = Meter(group, 91, theme.GOLD)
    view.stars = Text(7, 96, 5, ink=theme.GOLD)
    group.append(view.stars.grid)
    view.text = add_counter(group, 105, b"", theme.GOLD)
