"""A bar that fills, and can mark the piece that it is about to lose or gain."""

from __future__ import annotations

import bitmaptools
from displayio import Bitmap, TileGrid
from micropython import const

from facets.ui import theme
from facets.ui.sheets import Sheet, make_palette, set_tile

if False:  # for the type checker
    from displayio import Group

_SIZE = const(8)  # of a tile. The sheet has a row of fillings for each colour.
_WIDTH = const(48)
_OFF_SCREEN = const(-200)

sheet = Sheet("slide/meters", 72, 18)


class Meter:
    def __init__(self, group: Group, x: int, y: int) -> None:
        self.grid = sheet.grid(_SIZE, 6, _WIDTH // _SIZE, x=x, y=y)
        self.mark = Bitmap(_WIDTH, 4, 3)
        palette = make_palette([theme.CLEAR, theme.GOLD, theme.WHITE], None)
        group.append(self.grid)
        self.layer = TileGrid(self.mark, pixel_shader=palette, x=x, y=_OFF_SCREEN)
        group.append(self.layer)

    def show(self, row: int, amount: int, full: int, change: int = 0) -> None:
        """`row` is 0 for red, 1 for blue or 2 for green."""
        before = (min(amount, full) * _WIDTH + full - 1) // full
        after = ((amount + change) * _WIDTH + full - 1) // full
        for index in range(_WIDTH // _SIZE):
            pixels = before - index * _SIZE
            pixels = 0 if pixels < 0 else pixels if pixels < _SIZE else _SIZE
            set_tile(self.grid, index, row * (_SIZE + 1) + pixels)
        self.layer.y = self.grid.y + 1 if change else _OFF_SCREEN
        self.mark.fill(0)
        if change < 0:  # which shows even if it is less than a pixel
            bitmaptools.fill_region(self.mark, min(after, before - 1), 0, before, 4, 1)
        elif change and after > before:
            bitmaptools.fill_region(self.mark, before, 0, after, 4, 2)
