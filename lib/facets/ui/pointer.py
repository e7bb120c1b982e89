"""An arrow at the thing that a tip is about. It stands still, so that it costs a frame nothing."""

from __future__ import annotations

from micropython import const

from facets.ui.sheets import Sheet, set_tile

if False:  # for the type checker
    from displayio import TileGrid

DOWN, UP, LEFT, RIGHT = range(4)  # the sheet's tiles

_SIZE = const(11)
_POINTS = ((5, 10), (5, 0), (0, 5), (10, 5))
_OFF_SCREEN = const(-200)  # a layer that starts hidden on the screen is repainted once

sheet = Sheet("tips/pointer", _SIZE, 4 * _SIZE)


def build() -> TileGrid:
    return sheet.grid(_SIZE, _SIZE, y=_OFF_SCREEN)


def point(sprite: TileGrid, way: int, x: int, y: int) -> None:
    """Put its point at that pixel."""
    sprite.x = x - _POINTS[way][0]
    sprite.y = y - _POINTS[way][1]
    set_tile(sprite, 0, way)


def remove(sprite: TileGrid) -> None:
    sprite.y = _OFF_SCREEN
