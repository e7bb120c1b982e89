"""A picture for each of a level's goals: the six colours, ice and the score; relics and crates."""

from __future__ import annotations

from displayio import TileGrid

from facets.games.match.art_view import small_sheet

sheets = [small_sheet("gems/goals", 72, 9), small_sheet("gems/obstacle_goals", 18, 9)]


def goal_icon(goal: int, x: int, y: int) -> TileGrid:
    bitmap, palette = sheets[goal // 8]
    return TileGrid(bitmap, pixel_shader=palette, tile_width=9, default_tile=goal % 8, x=x, y=y)
