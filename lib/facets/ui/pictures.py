"""Sheets that need more than loading: the large pictures and the fonts."""

from __future__ import annotations

import displayio

from facets.ui.sheets import Sheet, load, make_palette

LARGE_WIDTH = 128
LARGE_HEIGHT = 36
_BANDS = 6


def large_picture(
    name: str, x: int, y: int, strip: int | None = None, ground: int | None = None
) -> displayio.Group:
    """The logo or a help picture. It comes in bands, as a full heap has no 5 KB gap for it."""
    bitmaps, colours = load(name, LARGE_WIDTH, LARGE_HEIGHT, strip, _BANDS)
    palette = make_palette(colours, ground)
    group = displayio.Group(x=x, y=y)
    for band, bitmap in enumerate(bitmaps):
        group.append(displayio.TileGrid(bitmap, pixel_shader=palette, y=band * bitmap.height))
    return group


def one_bit(name: str, width: int, height: int) -> displayio.Bitmap:
    """A font's sheet, with 1 for its light pixels, however its palette was saved."""
    sheet = Sheet(name, width, height)
    is_ink = [int(colour >> 8 & 255 >= 128) for colour in sheet.colours]
    if is_ink == [0, 1]:
        return sheet.bitmap
    is_ink += [0] * (256 - len(is_ink))
    bitmap = displayio.Bitmap(width, height, 2)
    for index in range(width * height):
        bitmap[index] = is_ink[sheet.bitmap[index]]
    return bitmap
