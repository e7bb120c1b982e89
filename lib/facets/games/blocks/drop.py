"""The stack as it drops after a clear. That is too much for displayio, so it is on a canvas."""

from __future__ import annotations

from struct import pack_into

import bitmaptools
from displayio import Bitmap
from micropython import const

from facets.games.blocks.well_grid import CELL, SKY
from facets.ui.canvas import COLOURS, Canvas, convert
from facets.ui.sheets import panel_colours

if False:  # for the type checker
    from typing import Any

    from displayio import Group

    from facets.games.blocks.well import Well
    from facets.hardware.screen import Screen
    from facets.ui.sheets import Sheet

_GROUND = const(0x000000)  # displayio's, where an edited tile is see-through
_SKIES = const(8)  # in the pictures, after the empty cell and the seven blocks
_PICTURES = const(10)
_BACKING_ROWS = const(4)  # empty cells in one copy; a whole column of them takes too much heap


def load_pictures(sheet: Sheet) -> Bitmap:
    """The tiles that a drop shows, one under another, in the panel's colours."""
    source = Bitmap(CELL, _PICTURES * CELL, 256)
    for place in range(_PICTURES):
        tile = place if place < _SKIES else SKY + place - _SKIES
        x, y = tile % 8 * CELL, tile // 8 * CELL
        bitmaptools.blit(
            source, sheet.bitmap, 0, place * CELL, x1=x, y1=y, x2=x + CELL, y2=y + CELL
        )
    pictures = Bitmap(CELL, _PICTURES * CELL, COLOURS)
    convert(source, 0, panel_colours(sheet.colours, _GROUND), pictures)
    return pictures


class Drop:
    """Draws over the well that `group` shows: `height` rows, from row `top` down."""

    def __init__(self, screen: Screen, well: Well, pictures: Any, group: Group) -> None:
        self.well = well
        self.y = group.y
        self.size = size = CELL * group.scale
        if size != CELL:
            sprite, pictures = pictures, Bitmap(size, _PICTURES * size, COLOURS)
            bitmaptools.rotozoom(  # type: ignore[call-arg]  # the stubs lack its defaults
                pictures, sprite, ox=0, oy=0, px=0, py=0, scale=group.scale
            )
        pixels = memoryview(pictures)
        area = size * size
        self.tiles = [pixels[at : at + area] for at in range(0, len(pixels), area)]
        self.backing = bytes(self.tiles[0]) * _BACKING_ROWS
        self.format = b"%ds" % len(self.backing)  # a module with no constant object can leak
        rows = 1 + well.height + -well.height % _BACKING_ROWS  # sky, and room for whole backings
        self.canvas = Canvas(screen, group.x, 0, size, rows * size, _GROUND)
        self.top = self.height = 0

    def begin(self) -> None:
        """Note what will fall, and how far, while the well still has its full rows."""
        well = self.well
        self.cells = bytes(well.cells)
        # For each row: its y, the full rows under it, its first cell, and its byte in the strip.
        self.rows = []
        gap = well.count_full()
        y = well.top
        while gap:
            if well.is_full(y):
                gap -= 1
            else:
                self.rows.append([y, gap, well.origin + y * well.stride, 0])
            y += 1
        self.top = max(well.top, -1)
        self.height = max(y - self.top, 0)
        canvas = self.canvas
        canvas.top = max(0, self.y + self.top * self.size)  # a large sky is half off the screen
        canvas.height = self.y + y * self.size - canvas.top

    def draw(self, age: int, length: int, danger: bool) -> None:
        """Every part gathers speed, and all land together when `age` reaches `length`."""
        well = self.well
        canvas = self.canvas
        size = self.size
        first = self.y - canvas.top + size  # where row 0 is in the strip, which starts a tile up
        whole = length * (length + 1)
        to_go = whole - age * (age + 1)
        for row in self.rows:
            y, gap, _, _ = row
            row[3] = (first + (y + gap) * size - gap * size * to_go // whole) * size * 2
        start = (first + max(self.top, 0) * size) * size * 2
        end = (size + canvas.height) * size * 2
        step = len(self.backing)
        strip, tile_format = canvas.strip, canvas.format
        tiles, cells = self.tiles, self.cells
        for x in range(well.width):
            canvas.begin(x)
            canvas.lay(tiles[_SKIES + danger], first - 2 * size)
            offset = start
            while offset < end:  # the lines of the empty well stand still behind the stack
                pack_into(self.format, strip, offset, self.backing)
                offset += step
            for _, _, at, offset in self.rows:
                block = cells[at + x]
                if block and offset > 0:  # as `lay`, whose calls would make a tall stack late
                    pack_into(tile_format, strip, offset, tiles[block >> 3])
            canvas.send()
