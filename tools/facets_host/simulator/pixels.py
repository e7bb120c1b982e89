"""Moves pixels for bitmaptools and _stage, which have checked the arguments."""

import math
import struct
from typing import Any

import numpy as np

from facets_host.simulator.compositor import Box
from facets_host.simulator.layers import Bitmap
from facets_host.standins import lines

_CLEAR = 0xF81F  # magenta, to _stage


def fill(dest: Bitmap, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    dest._pixels[y1:y2, x1:x2] = value


def line(dest: Bitmap, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    lines.plot(dest, Bitmap._write_pixel, x1, y1, x2, y2, value)


def copy(
    dest: Bitmap,
    x: int,
    y: int,
    source: Bitmap,
    left: int,
    top: int,
    width: int,
    height: int,
    skip_source: int | None,
    skip_dest: int | None,
) -> None:
    target = dest._pixels[y : y + height, x : x + width]
    values = source._pixels[top : top + height, left : left + width]
    if source is dest:
        values = values.copy()
    wanted = _other_than(values, skip_source)
    if skip_dest is not None:
        wanted = wanted & (target != skip_dest)
    np.copyto(target, values, where=wanted)


def turn(
    dest: Bitmap,
    box: Box,
    origin: tuple[int, int],
    source: Bitmap,
    window: Box,
    pivot: tuple[int, int],
    angle: float,
    scale: float,
    skip: int | None,
) -> None:
    """Fills `box` from the source's `window`, turned about `pivot`, which lands on `origin`."""
    x1, y1, x2, y2 = box
    left, top, right, bottom = window
    cosine, sine = math.cos(angle), math.sin(angle)
    across = np.arange(x1, x2)[np.newaxis, :] - origin[0]
    down = np.arange(y1, y2)[:, np.newaxis] - origin[1]
    # Rounding keeps a quarter turn exact, where the cosine comes out a hair from 0.
    u = np.round(pivot[0] + (across * cosine + down * sine) / scale, 6)
    v = np.round(pivot[1] + (down * cosine - across * sine) / scale, 6)
    inside = (left <= u) & (u < right) & (top <= v) & (v < bottom)
    values = source._pixels[(v * inside).astype(int), (u * inside).astype(int)]
    np.copyto(dest._pixels[y1:y2, x1:x2], values, where=inside & _other_than(values, skip))


def read(
    bitmap: Bitmap, file: Any, bits: int, row_size: int, swap: int, high_first: bool, upward: bool
) -> None:
    """`swap` is what each byte's place in its row is XORed with."""
    content = file.read(row_size * bitmap.height)
    if len(content) < row_size * bitmap.height:
        raise EOFError
    data: Any = np.frombuffer(content, np.uint8)
    if swap:
        data = data[np.arange(len(content)) ^ swap]
    if bits == 16:
        data = data.view("<u2")
    elif bits < 8:
        shifts = np.arange(0, 8, bits, dtype=np.uint8)[:: -1 if high_first else 1]
        by_byte = np.arange(256, dtype=np.uint8)[:, np.newaxis] >> shifts & (1 << bits) - 1
        data = by_byte.take(data, axis=0)
    rows = data.reshape(bitmap.height, -1)[:: -1 if upward else 1, : bitmap.width]
    bitmap._pixels[:] = rows.astype(np.uint16) & bitmap._bitmask


def _other_than(values: Any, skipped: int | None) -> Any:
    return True if skipped is None else values != skipped


def render(
    bus: Any, x1: int, y1: int, x2: int, y2: int, layers: list[Any], vx: int, vy: int
) -> None:
    """The first layer is on top. Tiles and pixels are both half a byte, the high half first."""
    shown = np.zeros((y2 - y1, x2 - x1), ">u2")
    for layer in reversed(layers):
        width, height, graphic, palette, grid = layer._parts
        left, top = layer._x - vx - x1, layer._y - vy - y1  # its corner, in what is shown
        part = shown[max(top, 0) : max(top + 16 * height, 0), max(left, 0) :]
        part = part[:, : max(16 * width + min(left, 0), 0)]
        if part.size:
            y = np.arange(part.shape[0])[:, np.newaxis] - min(top, 0)
            x = np.arange(part.shape[1]) - min(left, 0)
            tiles = _halves(grid, (y >> 4) * width + (x >> 4))
            values = _halves(graphic, tiles << 8 | (y & 15) << 4 | x & 15)
            colours = np.frombuffer(palette, ">u2")[values]
            np.copyto(part, colours, where=colours != _CLEAR)
    bus.send(0x2A, struct.pack(">HH", x1, x2 - 1))
    bus.send(0x2B, struct.pack(">HH", y1, y2 - 1))
    bus.send(0x2C, shown.tobytes())


def _halves(data: Any, places: Any) -> Any:
    return np.frombuffer(data, np.uint8)[places >> 1] >> (~places & 1) * 4 & 15
