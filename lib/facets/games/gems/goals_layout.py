"""Lays out a journey level's box. Play needs none of this: goals_view.py keeps it up to date."""

from __future__ import annotations

from facets.games.gems.goal_icons import goal_icon
from facets.games.gems.goals_view import GoalsView
from facets.games.gems.view import make_motion
from facets.games.match.boxes import add_box, add_counter
from facets.games.match.meter import Meter
from facets.modules import FROM_SOURCE, forget_parts
from facets.ui import theme
from facets.ui.text import Text

if False:  # for the type checker
    from typing import Any


def make_view(game: Any, art: Any) -> GoalsView:
    """The fewer the goals, the more of the world's scenery shows."""
    motion = make_motion(game, art)
    if FROM_SOURCE:  # so that their code goes with the view
        forget_parts("games.gems.goal_icons games.gems.goals_layout games.gems.goals_view")
    view = GoalsView(motion)
    goals = view.goals = game.rules.goals
    group = view.panel
    y = 73 - 10 * len(goals.asked)
    view.number = (goals.number - 1) // 12
    view.rows = (y - 3) // 4 * 4
    add_box(view, 1 + view.rows, 116 - view.rows)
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
    return view
