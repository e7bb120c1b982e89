"""The stack as it drops after a clear. That is too much for displayio, so it is on a canvas."""

from __future__ import annotations

from struct import pack_into

import bitmaptools
from displayio import Bitmap
from micropython import const

from facets.games.blocks.well import HIDDEN_ROWS
from facets.games.blocks.well_grid import CELL, SKY
from facets.ui.canvas import COLOURS, Canvas

if False:  # for the type checker
    from typing import Any

    from displayio import Group

    from facets.games.blocks.well import Well
    from facets.hardware.screen import Screen

# The tiles that a drop shows: the empty cell, the blocks, the skies, and last dig's rubble.
PICTURES = (0, 1, 2, 3, 4, 5, 6, 7, SKY, SKY + 1, 12, 13, 18)
_LARGE = const(10)  # how many of them classic needs, which alone is drawn at twice the size
_BACKING_ROWS = const(4)  # empty cells in one copy; a whole column of them takes too much heap


class Drop:
    """Draws over the well that `group` shows: `height` rows, from row `top` down."""

    def __init__(self, screen: Screen, well: Well, pictures: Any, group: Group) -> None:
        self.well = well
        self.screen = screen
        self.x = group.x
        self.y = group.y
        self.size = size = CELL * group.scale
        if size != CELL:
            sprite, pictures = pictures, Bitmap(size, _LARGE * size, COLOURS)
            bitmaptools.rotozoom(  # type: ignore[call-arg]  # the stubs lack its defaults
                pictures, sprite, ox=0, oy=0, px=0, py=0, scale=group.scale
            )
        self.pictures = pictures
        self.release()
        self.top = self.height = self.last = 0

    def begin(self, rising: bytes) -> None:
        """Note what will move, and how far, while the well still has its full rows.

        Rows that are `rising` through the floor push up all the rest.
        """
        well = self.well
        self.release()
        self.cells: bytes | bytearray = (
            well.cells[: well.origin - 1 + well.height * well.stride] + rising
        )
        full = [y for y in range(well.top, well.height) if well.is_full(y)]
        self.full = sum([1 << y + HIDDEN_ROWS for y in full])  # a bit for each
        self.last = full[-1]
        lift = len(rising) // well.stride
        self.gap = len(full) - lift  # how far the first row falls
        self.first = well.top if self.gap else full[0]
        end = well.height if lift else self.last + 1
        self.end = end + lift
        self.top = max(self.first, -1)
        self.height = max(end - self.top, 0)

    def release(self) -> None:
        """The canvas and its tiles last only while a drop shows, as a save needs their heap."""
        self.canvas: Canvas | None = None
        self.tiles: Any = None
        self.cells = b""
        self.backing = self.format = b""

    def build(self) -> Canvas:
        size = self.size
        pixels = memoryview(self.pictures)
        area = size * size
        self.tiles = {tile: pixels[at * area : (at + 1) * area] for at, tile in enumerate(PICTURES)}
        self.backing = bytes(self.tiles[0]) * _BACKING_ROWS
        self.format = b"%ds" % len(self.backing)
        top = max(0, self.y + self.top * size)  # a large sky is half off the screen
        # With room under it for a whole backing, or for a row that is coming up through the floor
        canvas = Canvas(self.screen, self.x, top, size, (self.height + _BACKING_ROWS) * size, 0)
        canvas.height = self.y + (self.top + self.height) * size - top
        return canvas

    def draw(self, age: int, length: int, danger: bool) -> None:
        """Every part gathers speed, and all land together when `age` reaches `length`."""
        well = self.well
        canvas = self.canvas = self.canvas or self.build()
        size = self.size
        first = self.y - canvas.top + size  # where row 0 is in the strip, which starts a tile up
        end = (size + canvas.height) * size * 2
        whole = length * (length + 1)
        to_go = whole - age * (age + 1)
        gap = self.gap
        rows = []  # for each that shows: its first cell, and its byte in the strip
        for y in range(self.first, self.end):
            offset = (first + (y + gap) * size - gap * size * to_go // whole) * size * 2
            if self.full >> y + HIDDEN_ROWS & 1:
                gap -= 1
            elif 0 < offset < end:
                rows.append((well.origin + y * well.stride, offset))
        start = (first + max(self.top, 0) * size) * size * 2
        step = len(self.backing)
        strip, tile_format = canvas.strip, canvas.format
        tiles, cells = self.tiles, self.cells
        for x in range(well.width):
            canvas.begin(x)
            canvas.lay(tiles[SKY + danger], first - 2 * size)
            offset = start
            while offset < end:  # the lines of the empty well stand still behind the stack
                pack_into(self.format, strip, offset, self.backing)
                offset += step
            for at, offset in rows:
                block = cells[at + x]
                if block:  # as `lay`, whose calls would make a tall stack late
                    pack_into(tile_format, strip, offset, tiles[block >> 3])
            canvas.send()
        if age == length:
            self.release()
