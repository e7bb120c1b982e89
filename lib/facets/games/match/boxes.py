"""What the column beside the board is made of: boxes, counters and meters."""

from __future__ import annotations

import bitmaptools
import displayio
from micropython import const

from facets.ui import theme
from facets.ui.text import Text

PANEL_X = const(2)
METER_WIDTH = const(32)
_WIDTH = const(44)  # of the column
_HEIGHT = const(5)  # of a meter


def add_box(group: displayio.Group, y: int, height: int) -> None:
    from facets.ui import widgets  # here, so that plain source can drop it during play

    group.append(widgets.panel(0, y, _WIDTH, height))


def add_counter(group: displayio.Group, y: int, caption: bytes, ink: int = theme.WHITE) -> Text:
    """It is 19 pixels tall, or 10 if the caption has no more than three letters."""
    start = len(caption)
    if start:
        title = Text(PANEL_X + 2, y, start, ink=theme.DIM)
        title.show(caption)
        group.append(title.grid)
    if start > 3:
        start = 0
        y += 9
    value = Text(PANEL_X + 2 + 6 * start, y, 6 - start, ink=ink)
    group.append(value.grid)
    return value


class Meter:
    """A bar that fills from the left. Only the pixels that change are repainted."""

    def __init__(self, group: displayio.Group, y: int, colour: int) -> None:
        self.bitmap = displayio.Bitmap(METER_WIDTH, _HEIGHT, 3)
        self.palette = displayio.Palette(3)
        self.palette[0] = theme.NIGHT
        self.recolour(colour)
        self.length = 0
        group.append(displayio.TileGrid(self.bitmap, pixel_shader=self.palette, x=PANEL_X + 4, y=y))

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
