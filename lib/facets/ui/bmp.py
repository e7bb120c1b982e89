"""Reads indexed BMP files. Problems raise ValueError.

This is the quick way, for a file laid out as ours are. ui/bmp_unusual.py looks over any other.
"""

from __future__ import annotations

import struct
from array import array

import bitmaptools
import displayio

if False:  # for the type checker
    from typing import Any


def load(
    name: str, width: int, height: int, strip: int | None, bands: int
) -> tuple[list[displayio.Bitmap], list[int]]:
    """`read` sprites/<name>.bmp. A problem comes with the file's path."""
    path = f"sprites/{name}.bmp"
    try:
        with open(path, "rb") as file:
            return read(file, width, height, strip, bands)
    except OSError:
        raise ValueError(f"{path} is missing")
    except ValueError as error:
        raise ValueError(f"{path} {error}")


def one_bit(name: str, width: int, height: int) -> displayio.Bitmap:
    """A font's sheet, with 1 for its light pixels, however its palette was saved."""
    (source,), colours = load(name, width, height, None, 1)
    ink = [int(colour >> 8 & 255 >= 128) for colour in colours]
    if ink == [0, 1]:
        return source
    from facets.ui.bmp_unusual import one_bit

    return one_bit(source, ink)


def read(
    file: Any, width: int, height: int, strip: int | None, bands: int
) -> tuple[list[displayio.Bitmap], list[int]]:
    """The pixels, cut into `bands` from the top down, and their colours.

    With `strip`, they are one picture from a stack of that size.
    """
    start, bits, bottom_up, colours = survey(file, width, height, strip)
    values = max(len(colours), 2)
    bitmaps = [displayio.Bitmap(width, height // bands, values) for _ in range(bands)]
    file.seek(start)
    for bitmap in reversed(bitmaps) if bottom_up else bitmaps:
        bitmaptools.readinto(
            bitmap,
            file,
            bits,
            element_size=4,
            reverse_pixels_in_element=bits < 8,
            reverse_rows=bottom_up,
        )
    return bitmaps, colours


def survey(
    file: Any, width: int, height: int, strip: int | None
) -> tuple[int, int, bool, list[int]]:
    """Where the pixels start, their bits, whether the bottom row is first, and the colours."""
    header = file.read(54) + bytes(54)
    start, size, columns, rows, _, bits, kind, _, _, _, count = struct.unpack_from(
        b"<IIiiHHIIiiI", header, 10
    )
    stride = (width * bits + 31) // 32 * 4
    below = rows - height * (1 + (strip or 0))  # those rows come first
    if (
        (header[:2], size, columns, kind, start) == (b"BM", 40, width, 0, 54 + 4 * count)
        and bits in (1, 4, 8)
        and 0 < count <= min(1 << bits, 64)
        and (below == 0 if strip is None else below >= 0)
        and file.seek(0, 2) >= start + rows * stride
    ):
        file.seek(54)
        colours = list(array("I", file.read(4 * count)))
        if max(colours) <= 0xFFFFFF:
            return start + below * stride, bits, True, colours
    from facets.ui.bmp_unusual import survey

    return survey(file, width, height, strip)
