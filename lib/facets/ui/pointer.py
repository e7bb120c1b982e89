"""An arrow at the thing that a tip is about. It stands still, so that it costs a frame nothing."""

from __future__ import annotations

from micropython import const

from facets.ui.sheets import Sheet, set_tile

if False:  # for the type checker
    from displayio import TileGrid

SIZE = const(11)
DOWN, UP, LEFT, RIGHT, CROSS, TICK, RING = range(7)  # the sheet's tiles

_ENDS = ((5, 10), (5, 0), (0, 5), (10, 5), (4, 4), (4, 4), (5, 5))  # where each is held
_OFF_SCREEN = const(-200)  # a layer that starts hidden on the screen is repainted once

sheet = Sheet("tips/pointer", SIZE, len(_ENDS) * SIZE)


def make() -> TileGrid:
    return sheet.grid(SIZE, SIZE, y=_OFF_SCREEN)


def aim(sprite: TileGrid, tile: int, x: int, y: int) -> None:
    """Put an arrow's point, or the middle of a mark, at that pixel."""
    sprite.x = x - _ENDS[tile][0]
    sprite.y = y - _ENDS[tile][1]
    set_tile(sprite, 0, tile)


def hide(sprite: TileGrid) -> None:
    sprite.y = _OFF_SCREEN
