"""The well as displayio has it: a grid of tiles from cells.bmp, and the sprites over it."""

from __future__ import annotations

import displayio
from micropython import const

from facets.games.blocks.pieces import CELL_X, CELL_Y

if False:  # for the type checker
    from facets.games.blocks.well import Well
    from facets.ui.sheets import Sheet

CELL = 6

# Tiles in cells.bmp, eight a row. A block's is its colour, `block >> 3`, alone or added to these.
GREY = 8
GOLD = 16
GHOST = 24
# The rest stand by themselves.
SKY = 32  # the row above the well; the next tile is the same in danger
_WALLS = const(34)  # left, right, then the floor's left corner, middle and right corner
BLANK = 39
FLASH = 40  # then three of a block shrinking away
TRAIL = 44  # three, ever fainter

_OFF_SCREEN = const(-200)  # a layer that starts hidden on the screen is repainted once


class Cells:
    """Four sprites of one cell, which repaint half of what a 4x4 grid would."""

    def __init__(self, sheet: Sheet) -> None:
        self.group = displayio.Group()
        self.sprites = [sheet.grid(CELL, CELL, y=_OFF_SCREEN) for _ in range(4)]
        self.drawn = -1
        for sprite in self.sprites:
            self.group.append(sprite)

    def show(self, tile: int, shape: int, x: int, y: int) -> None:
        drawn = ((tile * 128 + shape) * 64 + x) * 64 + y
        if drawn != self.drawn:
            self.drawn = drawn
            for sprite in self.sprites:
                sprite.x = (x + CELL_X[shape]) * CELL
                sprite.y = (y + CELL_Y[shape]) * CELL
                if sprite[0] != tile:
                    sprite[0] = tile
                shape += 1


class WellGrid:
    """One row of sky, the walls and the floor surround the cells. The sky's row is -1."""

    def __init__(self, well: Well, sheet: Sheet) -> None:
        self.well = well
        self.danger = False  # which sky to paint
        stride = well.stride
        self.grid = grid = sheet.grid(CELL, CELL, stride, well.height + 2, -CELL, -CELL)
        floor = (well.height + 1) * stride
        for at in range(0, floor, stride):
            grid[at] = _WALLS
            grid[at + stride - 1] = _WALLS + 1
        for x in range(stride):
            grid[floor + x] = _WALLS + 2 + (x > 0) + (x == stride - 1)

    def paint(self, x: int, y: int, tile: int) -> None:
        if y < 0:
            if y < -1:
                return
            tile = tile or SKY + self.danger
        at = (y + 1) * self.well.stride + x + 1
        if self.grid[at] != tile:
            self.grid[at] = tile

    def paint_row(self, y: int, drawn_over: bool = False) -> None:
        """As the well has it. If `drawn_over`, displayio repaints even the tiles that are right."""
        well = self.well
        cells = well.cells
        grid = self.grid
        empty = SKY + self.danger if y < 0 else 0
        first = (y + 1) * well.stride + 1
        offset = well.origin + y * well.stride - first
        for at in range(first, first + well.width):
            tile = cells[at + offset] >> 3 or empty
            if drawn_over or grid[at] != tile:
                grid[at] = tile
