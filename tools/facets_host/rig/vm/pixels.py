"""What simulator/pixels.py does, without NumPy and without allocating.

Lines, turns and see-through copies leave a 16-bit bitmap alone. They are meant for the bus, where
nothing looks at them, and they are slow.
"""

import math

from facets_host.standins import lines

from . import link, protocol

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .displayio import Bitmap

_row = bytearray(4096)
_ONE = 4096  # `turn` works in fixed point, since floats allocate on this VM


def fill(dest: "Bitmap", x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    for y in range(y1, y2):
        for x in range(x1, x2):
            dest.rig_put(x, y, value)


def line(dest: "Bitmap", x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    if dest.bits_per_value < 16:
        lines.plot(dest, type(dest).rig_put, x1, y1, x2, y2, value)


def copy(
    dest: "Bitmap",
    x: int,
    y: int,
    source: "Bitmap",
    left: int,
    top: int,
    width: int,
    height: int,
    skip_source: "int | None",
    skip_dest: "int | None",
) -> None:
    bits = dest.bits_per_value
    if bits == 16 and skip_source is not None:
        return
    plain = skip_source is None and skip_dest is None and dest is not source
    if plain and bits == source.bits_per_value >= 8:  # ten times as fast as the general way
        to, to_stride = dest.rig_data, dest.rig_stride() * 8 // bits
        of, of_stride = source.rig_data, source.rig_stride() * 8 // bits
        for row in range(height):
            start = (y + row) * to_stride + x
            offset = (top + row) * of_stride + left - start
            for index in range(start, start + width):
                to[index] = of[index + offset]
        return
    for line in range(height):
        row = height - 1 - line if y > top else line  # for a bitmap copied onto itself
        for place in range(width):
            column = width - 1 - place if x > left else place
            value = source.rig_get(left + column, top + row)
            if value != skip_source and (
                skip_dest is None or dest.rig_get(x + column, y + row) != skip_dest
            ):
                dest.rig_put(x + column, y + row, value)


def turn(
    dest: "Bitmap",
    box: "Any",
    origin: "Any",
    source: "Bitmap",
    window: "Any",
    pivot: "Any",
    angle: float,
    scale: float,
    skip: "int | None",
) -> None:
    if dest.bits_per_value == 16:
        return
    sine, cosine = round(math.sin(angle) * _ONE / scale), round(math.cos(angle) * _ONE / scale)
    left, top, right, bottom = window
    for y in range(box[1], box[3]):
        for x in range(box[0], box[2]):
            across, down = x - origin[0], y - origin[1]
            u = pivot[0] + (across * cosine + down * sine) // _ONE
            v = pivot[1] + (down * cosine - across * sine) // _ONE
            if left <= u < right and top <= v < bottom and source.rig_get(u, v) != skip:
                dest.rig_put(x, y, source.rig_get(u, v))


def read(
    bitmap: "Bitmap", file: "Any", bits: int, size: int, swap: int, high_first: bool, upward: bool
) -> None:
    same_layout = bits == bitmap.bits_per_value and (bits == 8 or (bits < 8 and high_first))
    data, stride, height = bitmap.rig_data, bitmap.rig_stride(), bitmap.height
    for line in range(height):
        if file.rig_read(_row, size) != size:
            raise EOFError
        y = height - 1 - line if upward else line
        if same_layout:
            for index in range(size):
                data[y * stride + index] = _row[index ^ swap]
            continue
        for x in range(bitmap.width):
            place = x * bits
            value = _row[place >> 3 ^ swap]
            if bits == 16:
                value |= _row[((place >> 3) + 1) ^ swap] << 8
            elif high_first:
                value >>= 8 - bits - (place & 7)
            else:
                value >>= place & 7
            bitmap.rig_put(x, y, value & ((1 << bits) - 1))


def render(bus: "Any", x1: int, y1: int, x2: int, y2: int, layers: "Any", vx: int, vy: int) -> None:
    link.charge(protocol.SEND, 2 * (x2 - x1) * (y2 - y1))
