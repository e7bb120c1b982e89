"""bitmaptools. Pixels are really written, but for rotozoom's into a 16-bit bitmap.

Those can only be meant for the bus, where nothing looks at them, and they would take most of
the rig's time.
"""

import math

from . import link, protocol
from .link import within

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .displayio import Bitmap

_row = bytearray(4096)
_ONE = 4096  # rotozoom works in fixed point, since floats allocate on this VM


def readinto(
    bitmap: "Bitmap",
    file: "Any",
    bits_per_pixel: int,
    element_size: int = 1,
    reverse_pixels_in_element: bool = False,
    swap_bytes_in_element: bool = False,
    reverse_rows: bool = False,
) -> None:
    if element_size not in (1, 2, 4):
        raise ValueError("invalid element_size, must be 1, 2, or 4")
    if bits_per_pixel not in (1, 2, 4, 8, 16):
        raise ValueError("the rig reads 1, 2, 4, 8 or 16 bits a pixel")
    bits, width, height = bits_per_pixel, bitmap.width, bitmap.height
    size = (width * bits + element_size * 8 - 1) // (element_size * 8) * element_size
    swap = element_size - 1 if swap_bytes_in_element else 0
    same_layout = bits == bitmap.bits_per_value and (
        bits == 8 or (bits < 8 and reverse_pixels_in_element)
    )
    data, stride = bitmap.rig_data, bitmap.rig_stride()
    for line in range(height):
        if file.rig_read(_row, size) != size:
            raise EOFError
        y = height - 1 - line if reverse_rows else line
        if same_layout:
            for index in range(size):
                data[y * stride + index] = _row[index ^ swap]
            continue
        for x in range(width):
            place = x * bits
            value = _row[place >> 3 ^ swap]
            if bits == 16:
                value |= _row[((place >> 3) + 1) ^ swap] << 8
            elif reverse_pixels_in_element:
                value >>= 8 - bits - (place & 7)
            else:
                value >>= place & 7
            bitmap.rig_put(x, y, value & ((1 << bits) - 1))
    link.charge(protocol.READINTO, width * height)
    bitmap.dirty()


def fill_region(dest_bitmap: "Bitmap", x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    within(value, 0, (1 << dest_bitmap.bits_per_value) - 1, "value")
    left, right = within(min(x1, x2), 0, dest_bitmap.width, "x"), max(x1, x2)
    top, bottom = within(min(y1, y2), 0, dest_bitmap.height, "y"), max(y1, y2)
    within(right, 0, dest_bitmap.width, "x")
    within(bottom, 0, dest_bitmap.height, "y")
    for y in range(top, bottom):
        for x in range(left, right):
            dest_bitmap.rig_put(x, y, value)
    link.charge(protocol.FILL_REGION, (right - left) * (bottom - top))
    dest_bitmap.dirty(left, top, right, bottom)


def blit(
    dest_bitmap: "Bitmap",
    source_bitmap: "Bitmap",
    x: int,
    y: int,
    *,
    x1: int = 0,
    y1: int = 0,
    x2: "int | None" = None,
    y2: "int | None" = None,
    skip_source_index: "int | None" = None,
    skip_dest_index: "int | None" = None,
) -> None:
    dest, source = dest_bitmap, source_bitmap
    if dest.bits_per_value < source.bits_per_value:
        raise ValueError("source palette too large")
    within(x, 0, dest.width, "x")
    within(y, 0, dest.height, "y")
    within(x1, 0, source.width, "x1")
    within(y1, 0, source.height, "y1")
    x2 = source.width if x2 is None else within(x2, 0, source.width, "x2")
    y2 = source.height if y2 is None else within(y2, 0, source.height, "y2")
    left, top = min(x1, x2), min(y1, y2)
    width, height = min(abs(x2 - x1), dest.width - x), min(abs(y2 - y1), dest.height - y)
    bits = dest.bits_per_value
    plain = skip_source_index is None and skip_dest_index is None and dest is not source
    if plain and bits == source.bits_per_value >= 8:  # ten times as fast as the general way
        to, to_stride = dest.rig_data, dest.rig_stride() * 8 // bits
        of, of_stride = source.rig_data, source.rig_stride() * 8 // bits
        for row in range(height):
            start = (y + row) * to_stride + x
            offset = (top + row) * of_stride + left - start
            for index in range(start, start + width):
                to[index] = of[index + offset]
    else:
        for line in range(height):
            row = height - 1 - line if y > top else line  # for a bitmap copied onto itself
            for place in range(width):
                column = width - 1 - place if x > left else place
                value = source.rig_get(left + column, top + row)
                if value != skip_source_index and (
                    skip_dest_index is None or dest.rig_get(x + column, y + row) != skip_dest_index
                ):
                    dest.rig_put(x + column, y + row, value)
    link.charge(protocol.COPY, abs(x2 - x1) * abs(y2 - y1))
    dest.dirty(x, y, x + width, y + height)


def rotozoom(
    dest_bitmap: "Bitmap",
    source_bitmap: "Bitmap",
    *,
    ox: "int | None" = None,
    oy: "int | None" = None,
    dest_clip0: "Any" = None,
    dest_clip1: "Any" = None,
    px: "int | None" = None,
    py: "int | None" = None,
    source_clip0: "Any" = None,
    source_clip1: "Any" = None,
    angle: float = 0.0,
    scale: float = 1.0,
    skip_index: "int | None" = None,
) -> None:
    dest, source = dest_bitmap, source_bitmap
    if dest.bits_per_value < source.bits_per_value:
        raise ValueError("source palette too large")
    ox = dest.width // 2 if ox is None else within(ox, -32768, 32767, "ox")
    oy = dest.height // 2 if oy is None else within(oy, -32768, 32767, "oy")
    px = source.width // 2 if px is None else within(px, -32768, 32767, "px")
    py = source.height // 2 if py is None else within(py, -32768, 32767, "py")
    link.discount(True)
    sine, cosine = math.sin(angle) * _ONE, math.cos(angle) * _ONE
    out_sine, out_cosine = round(sine * scale), round(cosine * scale)
    in_sine, in_cosine = round(sine / scale), round(cosine / scale)
    link.discount(False)

    # The firmware scans the box round the turned source, cut to the destination's clip.
    left = top = 1 << 20
    right = bottom = -left
    for corner in range(4):
        u, v = (corner & 1) * source.width - px, (corner >> 1) * source.height - py
        x = ox + (out_cosine * u - out_sine * v) // _ONE
        y = oy + (out_sine * u + out_cosine * v) // _ONE
        left, right = min(left, x), max(right, x + 1)
        top, bottom = min(top, y), max(bottom, y + 1)
    left = max(left, _clip(dest_clip0, 0, 0, dest.width))
    top = max(top, _clip(dest_clip0, 1, 0, dest.height))
    right = max(left, min(right, _clip(dest_clip1, 0, dest.width, dest.width)))
    bottom = max(top, min(bottom, _clip(dest_clip1, 1, dest.height, dest.height)))

    if dest.bits_per_value < 16:
        u1, v1 = _clip(source_clip0, 0, 0, source.width), _clip(source_clip0, 1, 0, source.height)
        u2 = _clip(source_clip1, 0, source.width, source.width)
        v2 = _clip(source_clip1, 1, source.height, source.height)
        for y in range(top, bottom):
            for x in range(left, right):
                u = px + ((x - ox) * in_cosine + (y - oy) * in_sine) // _ONE
                v = py + ((y - oy) * in_cosine - (x - ox) * in_sine) // _ONE
                if u1 <= u < u2 and v1 <= v < v2 and source.rig_get(u, v) != skip_index:
                    dest.rig_put(x, y, source.rig_get(u, v))
    link.charge(protocol.COPY, (right - left) * (bottom - top))
    dest.dirty(left, top, right, bottom)


def _clip(point: "Any", axis: int, default: int, limit: int) -> int:
    return default if point is None else max(0, min(int(point[axis]), limit))
