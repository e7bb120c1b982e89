"""A picture for each of a level's goals: the six colours, ice and the score; relics and crates."""

from __future__ import annotations

from facets.ui.sheets import Sheet

if False:  # for the type checker
    from displayio import TileGrid

sheets = [Sheet("gems/goals", 72, 9), Sheet("gems/obstacle_goals", 18, 9)]


def goal_icon(goal: int, x: int, y: int) -> TileGrid:
    return sheets[goal // 8].grid(9, 9, x=x, y=y, tile=goal % 8)
