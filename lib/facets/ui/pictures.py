"""The large pictures: the logo, and those of the help."""

from __future__ import annotations

import displayio
from micropython import const

from facets.ui.bmp import load
from facets.ui.bmp import one_bit as one_bit  # games may import it from here
from facets.ui.scene import make_palette

if False:  # for the type checker
    from typing import Any

LARGE_WIDTH = 128
LARGE_HEIGHT = 36
_COUNT = const(9)


def large_picture(
    name: str, x: int, y: int, strip: int | None = None, ground: int | None = None, read: Any = load
) -> displayio.Group:
    """The logo or a help picture. It comes in bands, which fit the small gaps of a full heap."""
    bitmaps, colours = read(name, LARGE_WIDTH, LARGE_HEIGHT, strip, _COUNT)
    palette = make_palette(colours, ground)
    group = displayio.Group(x=x, y=y)
    for index, bitmap in enumerate(bitmaps):
        group.append(displayio.TileGrid(bitmap, pixel_shader=palette, y=index * bitmap.height))
    return group
