"""Looks over a BMP file that is not laid out as ours are, or says what is wrong with it."""

from __future__ import annotations

import struct

import displayio
from micropython import const

if False:  # for the type checker
    from typing import Any

_OS2_HEADER = const(12)  # the oldest header: short sizes, and three bytes a colour
_PLAUSIBLE_COLOURS = const(64)  # a longer palette is probably padded, at 16 B of heap a colour


def survey(
    file: Any, width: int, height: int, strip: int | None
) -> tuple[int, int, bool, list[int]]:
    """As `bmp.survey`."""
    file.seek(0)
    header = file.read(54)
    if len(header) < 54 or not header.startswith(b"BM"):
        raise ValueError("is not a BMP file")
    start, size = struct.unpack_from(b"<II", header, 10)
    kind = count = 0
    if size == _OS2_HEADER:
        columns, rows, _, bits = struct.unpack_from(b"<HHHH", header, 18)
    else:
        columns, rows, _, bits, kind, _, _, _, count = struct.unpack_from(b"<iiHHIIiiI", header, 18)
    if bits > 8:
        raise ValueError("is true colour. Save it indexed, or run: facets convert")
    if kind:
        raise ValueError("is compressed. Save it without RLE, or run: facets convert")
    top = (strip or 0) * height
    fits = abs(rows) == height if strip is None else abs(rows) >= top + height
    if columns != width or not fits:
        raise ValueError(f"is {columns}x{abs(rows)}, but must be {width}x{top + height}")
    stride = (width * bits + 31) // 32 * 4
    entry = 3 if size == _OS2_HEADER else 4
    count = min(count or 256, 1 << bits, (start - 14 - size) // entry)
    if bits not in (1, 4, 8) or count < 1:
        raise ValueError("has a damaged header")
    if file.seek(0, 2) < start + abs(rows) * stride:
        raise ValueError("is cut short")

    bottom_up = rows > 0
    start += (rows - top - height if bottom_up else top) * stride
    if count > _PLAUSIBLE_COLOURS:
        file.seek(start)
        highest = 0
        for _ in range(height):
            highest = max(highest, max(file.read(stride)))
        count = min(count, 1 + highest)
    file.seek(14 + size)
    data = file.read(count * entry)
    colours = []
    for at in range(0, len(data), entry):  # a comprehension would take more of the small stack
        colours.append(data[at + 2] << 16 | data[at + 1] << 8 | data[at])
    return start, bits, bottom_up, colours


def one_bit(source: displayio.Bitmap, ink: list[int]) -> displayio.Bitmap:
    """A font with other colours than black and then white. `ink` has a bit for each."""
    ink += [0] * (256 - len(ink))
    bitmap = displayio.Bitmap(source.width, source.height, 2)
    for index in range(source.width * source.height):
        bitmap[index] = ink[source[index]]
    return bitmap
