"""The bar in a box beside the board."""

from __future__ import annotations

import bitmaptools
import displayio
from micropython import const

from facets.ui import theme

METER_WIDTH = const(32)
_HEIGHT = const(5)


class Meter:
    """A bar that fills from the left. Only the pixels that change are repainted."""

    def __init__(self, group: displayio.Group, y: int, colour: int) -> None:
        self.bitmap = displayio.Bitmap(METER_WIDTH, _HEIGHT, 3)
        self.palette = displayio.Palette(3)
        self.palette[0] = theme.NIGHT
        self.recolour(colour)
        self.length = 0
        group.append(displayio.TileGrid(self.bitmap, pixel_shader=self.palette, x=6, y=y))

    def recolour(self, colour: int) -> None:
        self.palette[1] = colour
        self.palette[2] = (colour >> 1 & 0x7F7F7F) + (colour >> 3 & 0x1F1F1F)  # its shadow

    def show(self, length: int) -> None:
        before = self.length
        self.length = length
        if length < before:
            bitmaptools.fill_region(self.bitmap, length, 0, before, _HEIGHT, 0)
        elif length > before:
            bitmaptools.fill_region(self.bitmap, before, 0, length, _HEIGHT - 2, 1)
            bitmaptools.fill_region(self.bitmap, before, _HEIGHT - 2, length, _HEIGHT, 2)
