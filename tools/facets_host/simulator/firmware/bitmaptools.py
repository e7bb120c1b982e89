"""Blinka's versions work a pixel at a time and skip the firmware's checks."""

import math
from typing import Any

import numpy as np

from facets_host.simulator.checks import in_range
from facets_host.simulator.compositor import Box
from facets_host.simulator.layers import Bitmap

_Point = tuple[int, int] | None


def fill_region(dest_bitmap: Bitmap, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    x1, y1, x2, y2 = _region(dest_bitmap, x1, y1, x2, y2)
    dest_bitmap._pixels[y1:y2, x1:x2] = in_range(value, 0, dest_bitmap._bitmask, "value")
    dest_bitmap.dirty(x1, y1, x2, y2)


def blit(
    dest_bitmap: Bitmap,
    source_bitmap: Bitmap,
    x: int,
    y: int,
    *,
    x1: int = 0,
    y1: int = 0,
    x2: int | None = None,
    y2: int | None = None,
    skip_source_index: int | None = None,
    skip_dest_index: int | None = None,
) -> None:
    in_range(x, 0, dest_bitmap.width, "x")
    in_range(y, 0, dest_bitmap.height, "y")
    x1, y1, x2, y2 = _region(source_bitmap, x1, y1, x2, y2)
    _check_depths(dest_bitmap, source_bitmap)
    target = dest_bitmap._pixels[y : y + y2 - y1, x : x + x2 - x1]
    height, width = target.shape
    values = source_bitmap._pixels[y1 : y1 + height, x1 : x1 + width].copy()
    wanted = _other_than(values, skip_source_index) & _other_than(target, skip_dest_index)
    np.copyto(target, values, where=wanted)
    dest_bitmap.dirty(x, y, x + width, y + height)


def rotozoom(
    dest_bitmap: Bitmap,
    source_bitmap: Bitmap,
    *,
    ox: int | None = None,
    oy: int | None = None,
    dest_clip0: _Point = None,
    dest_clip1: _Point = None,
    px: int | None = None,
    py: int | None = None,
    source_clip0: _Point = None,
    source_clip1: _Point = None,
    angle: float = 0.0,
    scale: float = 1.0,
    skip_index: int | None = None,
) -> None:
    _check_depths(dest_bitmap, source_bitmap)
    ox, oy = _or_centre(dest_bitmap, ox, oy)
    px, py = _or_centre(source_bitmap, px, py)
    cosine, sine = math.cos(angle), math.sin(angle)

    # As in the firmware, only the box round the source's turned corners is visited.
    corners = [
        (u, v) for u in (-px, source_bitmap.width - px) for v in (-py, source_bitmap.height - py)
    ]
    xs = [int((cosine * u - sine * v) * scale + ox) for u, v in corners]
    ys = [int((sine * u + cosine * v) * scale + oy) for u, v in corners]
    x1, y1, x2, y2 = _clip(dest_bitmap, dest_clip0, dest_clip1)
    x1, x2 = max(x1, min(xs)), min(x2, max(xs) + 1)
    y1, y2 = max(y1, min(ys)), min(y2, max(ys) + 1)
    if x1 >= x2 or y1 >= y2:
        return

    across = np.arange(x1 - ox, x2 - ox)[np.newaxis, :]
    down = np.arange(y1 - oy, y2 - oy)[:, np.newaxis]
    # Rounding keeps a quarter turn exact, where the cosine comes out a hair from 0.
    u = np.round(px + (across * cosine + down * sine) / scale, 6)
    v = np.round(py + (down * cosine - across * sine) / scale, 6)
    left, top, right, bottom = _clip(source_bitmap, source_clip0, source_clip1)
    inside = (left <= u) & (u < right) & (top <= v) & (v < bottom)
    values = source_bitmap._pixels[(v * inside).astype(int), (u * inside).astype(int)]
    wanted = inside & _other_than(values, skip_index)
    np.copyto(dest_bitmap._pixels[y1:y2, x1:x2], values, where=wanted)
    dest_bitmap.dirty(x1, y1, x2, y2)


def readinto(
    bitmap: Bitmap,
    file: Any,
    bits_per_pixel: int,
    element_size: int = 1,
    reverse_pixels_in_element: bool = False,
    swap_bytes_in_element: bool = False,
    reverse_rows: bool = False,
) -> None:
    if element_size not in (1, 2, 4):
        raise ValueError(f"invalid element_size {element_size}, must be, 1, 2, or 4")
    if bits_per_pixel in (24, 32):
        raise NotImplementedError("the simulator reads pixels of up to 16 bits")
    if bits_per_pixel not in (1, 2, 4, 8, 16):
        raise ValueError(f"invalid bits_per_pixel {bits_per_pixel}")
    row_size = -(-bitmap.width * bits_per_pixel // (8 * element_size)) * element_size
    content = file.read(row_size * bitmap.height)
    if len(content) < row_size * bitmap.height:
        raise EOFError
    data: Any = np.frombuffer(content, f"<u{element_size}")
    data = (data.byteswap() if swap_bytes_in_element else data).view(np.uint8)
    if bits_per_pixel == 16:
        data = data.view("<u2")
    elif bits_per_pixel < 8:
        shifts = np.arange(0, 8, bits_per_pixel)[:: -1 if reverse_pixels_in_element else 1]
        data = data[:, np.newaxis] >> shifts & (1 << bits_per_pixel) - 1
    rows = data.reshape(bitmap.height, -1)[:: -1 if reverse_rows else 1, : bitmap.width]
    bitmap._pixels[:] = rows.astype(np.uint16) & bitmap._bitmask
    bitmap.dirty()


def _region(bitmap: Bitmap, x1: int, y1: int, x2: int | None, y2: int | None) -> Box:
    return (
        in_range(x1, 0, bitmap.width, "x1"),
        in_range(y1, 0, bitmap.height, "y1"),
        bitmap.width if x2 is None else in_range(x2, x1, bitmap.width, "x2"),
        bitmap.height if y2 is None else in_range(y2, y1, bitmap.height, "y2"),
    )


def _clip(bitmap: Bitmap, first: _Point, second: _Point) -> Box:
    size = (bitmap.width, bitmap.height)
    corners = np.sort([first or (0, 0), second or size], axis=0).clip(0, size)
    x1, y1, x2, y2 = corners.ravel().tolist()
    return x1, y1, x2, y2


def _or_centre(bitmap: Bitmap, x: int | None, y: int | None) -> tuple[int, int]:
    return (
        bitmap.width // 2 if x is None else in_range(x, -32768, 32767, "x"),
        bitmap.height // 2 if y is None else in_range(y, -32768, 32767, "y"),
    )


def _other_than(values: Any, skipped: int | None) -> Any:
    return np.True_ if skipped is None else values != skipped


def _check_depths(dest_bitmap: Bitmap, source_bitmap: Bitmap) -> None:
    if dest_bitmap.bits_per_value < source_bitmap.bits_per_value:
        raise ValueError("source palette too large")
