"""Reads a board's pictures from a sheet that has no up-to-date .pixels file."""

from __future__ import annotations

from array import array

import bitmaptools
import displayio

from facets.ui import theme
from facets.ui.sheets import panel_colours

if False:  # for the type checker
    from collections.abc import Callable
    from typing import Any


def reader(path: str, layout: tuple[Any, ...], colours: list[int]) -> Callable[[int, Any], None]:
    values = array("H", panel_colours(colours, theme.WELL))

    def read(tile: int, pixels: Any) -> None:
        """A gem takes 4 ms. It goes a line at a time, as garbage would soon cost a collection."""
        width, height, tile_width, tile_height, start, bits, bottom_up = layout
        row, left = divmod(tile, width // tile_width)
        left *= tile_width * bits
        offset = left % 8 // bits
        line: Any = displayio.Bitmap(offset + tile_width, 1, 256)
        indices = memoryview(line)[offset : offset + tile_width]
        last = len(values) - 1
        stride = (width * bits + 31) // 32 * 4
        at = 0
        with open(path, "rb") as file:
            for y in range(row * tile_height, (row + 1) * tile_height):
                file.seek(start + (height - 1 - y if bottom_up else y) * stride + left // 8)
                bitmaptools.readinto(line, file, bits, reverse_pixels_in_element=bits < 8)
                for index in indices:
                    pixels[at] = values[index if index < last else last]
                    at += 1

    return read
