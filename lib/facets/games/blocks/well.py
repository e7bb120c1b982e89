"""The well: a grid of any size, whose walls and floor are filled cells."""

from array import array

from micropython import const

from facets.games.blocks.pieces import CELL_X, CELL_Y

WALL = 8  # a block of no kind
HIDDEN_ROWS = 6  # free rows above row 0, where pieces appear and kick

# Deep enough for any kick. An index above the hidden rows is negative and wraps round to
# the floor, which so serves as the ceiling too.
_FLOOR_ROWS = const(4)
_EMPTY = b"\x00"
_OFFSETS: "dict[int, array[int]]" = {}  # of the shapes' cells. Kept, for a quicker change of mode


class Well:
    SAVED = ("top", "cells")

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.top = height  # the highest row that holds a block
        self.stride = stride = width + 2
        self.origin = origin = HIDDEN_ROWS * stride + 1  # x, y is at origin + y * stride + x
        wall = bytes((WALL,))
        row = wall + _EMPTY * width + wall
        self.cells = bytearray(row * (HIDDEN_ROWS + height) + wall * (stride * _FLOOR_ROWS))
        if stride not in _OFFSETS:
            _OFFSETS.clear()
            _OFFSETS[stride] = array("H", [origin + y * stride + x for x, y in zip(CELL_X, CELL_Y)])
        self.offsets = _OFFSETS[stride]

    def fits(self, shape: int, x: int, y: int) -> bool:
        """The one collision test, for shifting, falling, turning and appearing."""
        cells = self.cells
        offsets = self.offsets
        corner = y * self.stride + x
        return not (
            cells[corner + offsets[shape]]
            or cells[corner + offsets[shape + 1]]
            or cells[corner + offsets[shape + 2]]
            or cells[corner + offsets[shape + 3]]
        )

    def get(self, x: int, y: int) -> int:
        return self.cells[self.origin + y * self.stride + x]

    def put(self, x: int, y: int, block: int) -> None:
        self.cells[self.origin + y * self.stride + x] = block
        if y < self.top:
            self.top = y

    def is_full(self, y: int) -> bool:
        start = self.origin + y * self.stride
        return self.cells.find(_EMPTY, start, start + self.width) < 0

    def count_full(self) -> int:
        count = 0
        for y in range(self.top, self.height):
            if self.is_full(y):
                count += 1
        return count

    def remove_full(self) -> None:
        """Take out the full rows, and drop the rest."""
        cells = self.cells
        gap = 0  # in cells: how far the row in hand drops
        for y in range(self.height - 1, self.top - 1, -1):
            full = self.is_full(y)
            if full or gap:
                start = self.origin + y * self.stride
                for at in range(start, start + self.width):
                    if not full:
                        cells[at + gap] = cells[at]
                    cells[at] = 0
            if full:
                gap += self.stride
        self.top += gap // self.stride
