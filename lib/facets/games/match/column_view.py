"""The board's gems, as one opaque TileGrid a column.

A column's tiles are slices two pixels tall. So gems fall smoothly by changing tiles, with no
sprites over a background, and only the part that moves is repainted.

The sheet is six pictures wide. Its first row holds the prism and the effects below, the next
the plain gems, and then there is a row for each further kind.
"""

from __future__ import annotations

import displayio
from micropython import const

from facets.games.match import timing
from facets.games.match.board import COLOURLESS, COLOURS
from facets.ui import theme

if False:  # for the type checker
    from facets.games.match.board import Board
    from facets.ui.sheets import Sheet

LEFT = 46
TOP = 3
SIZE = 112
_SLICE = const(2)

# Pictures, each named by the tile of its top slice
PRISM_PICTURE = 0
STAR = 1
RING = 2
ROW_BEAM = 3
COLUMN_BEAM = 4
FIRE = 5
NOTHING = -1
_BLANK_SLICE = const(3)  # the top of ROW_BEAM is clear
_OFF_SCREEN = const(-200)  # a layer that starts hidden on the screen is repainted once


class Columns:
    def __init__(self, board: Board, sheet: Sheet) -> None:
        self.board = board
        self.sheet = sheet
        self.cell_size = SIZE // board.size
        self.slices = self.cell_size // _SLICE
        self.group = displayio.Group()
        palette = sheet.palette_on(theme.WELL)
        self._grids = []
        for x in range(board.size):
            left = LEFT + x * self.cell_size
            grid = sheet.grid(
                self.cell_size, _SLICE, 1, SIZE // _SLICE, left, TOP, _BLANK_SLICE, palette
            )
            self._grids.append(grid)
            self.group.append(grid)

    def left_of(self, cell: int) -> int:
        return LEFT + cell % self.board.stride * self.cell_size

    def top_of(self, cell: int) -> int:
        return TOP + (cell // self.board.stride - 1) * self.cell_size

    def picture_of(self, cell: int) -> int:
        colour = self.board.colours[cell]
        if colour == COLOURLESS:
            return PRISM_PICTURE
        return (self.board.kinds[cell] + 1) * self.slices * COLOURS + colour

    def sprite(self) -> displayio.TileGrid:
        """A see-through gem, to be given a picture by `paint`, and a place."""
        return self.sheet.grid(self.cell_size, _SLICE, 1, self.slices, y=_OFF_SCREEN)

    def paint(self, grid: displayio.TileGrid, first: int, picture: int) -> None:
        step = COLOURS
        if picture == NOTHING:
            picture = _BLANK_SLICE
            step = 0
        for at in range(first, first + self.slices):
            grid[at] = picture
            picture += step

    def show(self, cell: int, picture: int) -> None:
        stride = self.board.stride
        self.paint(self._grids[cell % stride], (cell // stride - 1) * self.slices, picture)

    def show_gem(self, cell: int) -> None:
        self.show(cell, self.picture_of(cell))

    def show_column(self, x: int) -> None:
        cell = x
        for y in range(self.board.size):
            cell += self.board.stride
            self.paint(self._grids[x], y * self.slices, self.picture_of(cell))

    def fill_column(self, x: int, picture: int) -> None:
        for y in range(self.board.size):
            self.paint(self._grids[x], y * self.slices, picture)

    def show_falling(self, x: int, rows: int, fallen: int, hop: int) -> None:
        """The top `rows` of a column, each gem still above its cell by its drop less `fallen`.

        The gems that fell furthest are lifted by `hop` too. Both are in slices.
        """
        grid = self._grids[x]
        drops = self.board.drops
        stride = self.board.stride
        slices = self.slices
        furthest = drops[stride + x]
        at = rows * slices  # painting goes upwards from here
        for row in range(rows, 0, -1):
            cell = row * stride + x
            lift = drops[cell] * slices - fallen
            if lift <= 0:
                lift = hop if drops[cell] == furthest else 0
            bottom = row * slices - lift
            while at > bottom and at > 0:
                at -= 1
                grid[at] = _BLANK_SLICE
            tile = self.picture_of(cell) + slices * COLOURS
            top = bottom - slices if bottom > slices else 0
            while at > top:
                at -= 1
                tile -= COLOURS
                grid[at] = tile

    def in_slices(self, sixteenths: int) -> int:
        return sixteenths * self.slices // timing.CELL
