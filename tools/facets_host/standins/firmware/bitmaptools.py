"""The checks, the areas and the cost of each call. `_machine.pixels` moves the pixels."""

import math

from facets_host.standins.checks import in_range

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from facets_host.simulator.layers import Bitmap
    from facets_host.simulator.machine import Machine

_machine: "Machine"


def fill_region(dest_bitmap: "Bitmap", x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    x2 = _end(x1, x2, dest_bitmap.width, "x")
    y2 = _end(y1, y2, dest_bitmap.height, "y")
    in_range(value, 0, (1 << dest_bitmap.bits_per_value) - 1, "value")
    _machine.pixels.fill(dest_bitmap, x1, y1, x2, y2, value)
    _machine.charge("fill_region", (x2 - x1) * (y2 - y1))
    dest_bitmap.dirty(x1, y1, x2, y2)


def draw_line(dest_bitmap: "Bitmap", x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    """Either end may lie outside the bitmap."""
    dest = dest_bitmap
    in_range(value, 0, (1 << dest.bits_per_value) - 1, "value")
    _machine.pixels.line(dest, x1, y1, x2, y2, value)
    _machine.charge("draw_line", max(abs(x2 - x1), abs(y2 - y1)) + 1)
    left, right = max(0, min(x1, x2)), min(dest.width, max(x1, x2) + 1)
    top, bottom = max(0, min(y1, y2)), min(dest.height, max(y1, y2) + 1)
    if left < right and top < bottom:
        dest.dirty(left, top, right, bottom)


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
    _check_depths(dest, source)
    across = _end(x1, x2, source.width, "x") - x1
    down = _end(y1, y2, source.height, "y") - y1
    width = min(across, dest.width - in_range(x, 0, dest.width, "x"))
    height = min(down, dest.height - in_range(y, 0, dest.height, "y"))
    _machine.pixels.copy(
        dest, x, y, source, x1, y1, width, height, skip_source_index, skip_dest_index
    )
    _charge_copy(dest, across * down)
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
    _check_depths(dest, source)
    ox, oy = _or_middle(ox, dest.width, "ox"), _or_middle(oy, dest.height, "oy")
    px, py = _or_middle(px, source.width, "px"), _or_middle(py, source.height, "py")
    _machine.discount(True)
    # The firmware visits only the box round the source's turned corners. A comprehension
    # here would have the VM allocate on entry, for the variables that it shares.
    cosine, sine = math.cos(angle), math.sin(angle)
    xs, ys = [], []
    for u in (-px, source.width - px):
        for v in (-py, source.height - py):
            xs.append(int((cosine * u - sine * v) * scale + ox))
            ys.append(int((sine * u + cosine * v) * scale + oy))
    x1, y1, x2, y2 = _clip(dest, dest_clip0, dest_clip1)
    x1, y1 = max(x1, min(xs)), max(y1, min(ys))
    x2, y2 = max(x1, min(x2, max(xs) + 1)), max(y1, min(y2, max(ys) + 1))
    box, window = (x1, y1, x2, y2), _clip(source, source_clip0, source_clip1)
    _machine.pixels.turn(dest, box, (ox, oy), source, window, (px, py), angle, scale, skip_index)
    _machine.discount(False)
    _charge_copy(dest, (x2 - x1) * (y2 - y1))
    if x1 < x2 and y1 < y2:
        dest.dirty(x1, y1, x2, y2)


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
        raise ValueError(f"invalid element_size {element_size}, must be, 1, 2, or 4")
    if bits_per_pixel in (24, 32):
        raise NotImplementedError("the stand-in reads pixels of up to 16 bits")
    if bits_per_pixel not in (1, 2, 4, 8, 16):
        raise ValueError(f"invalid bits_per_pixel {bits_per_pixel}")
    row_size = -(-bitmap.width * bits_per_pixel // (8 * element_size)) * element_size
    swap = element_size - 1 if swap_bytes_in_element else 0
    _machine.pixels.read(
        bitmap, file, bits_per_pixel, row_size, swap, reverse_pixels_in_element, reverse_rows
    )
    _machine.charge("readinto", bitmap.width * bitmap.height)
    bitmap.dirty()


def _charge_copy(dest: "Bitmap", pixels: int) -> None:
    _machine.charge("copy 16-bit pixels" if dest.bits_per_value == 16 else "copy pixels", pixels)


def _end(start: int, end: "int | None", size: int, name: str) -> int:
    """Checks both ends of a span, and returns the second."""
    in_range(start, 0, size, name)
    return size if end is None else in_range(end, start, size, name)


def _or_middle(value: "int | None", size: int, name: str) -> int:
    return size // 2 if value is None else in_range(value, -32768, 32767, name)


def _clip(bitmap: "Bitmap", first: "Any", second: "Any") -> "tuple[int, int, int, int]":
    width, height = bitmap.width, bitmap.height
    points = (first or (0, 0), second or (width, height))
    x1, x2 = sorted([max(0, min(int(x), width)) for x, _ in points])
    y1, y2 = sorted([max(0, min(int(y), height)) for _, y in points])
    return x1, y1, x2, y2


def _check_depths(dest: "Bitmap", source: "Bitmap") -> None:
    if dest.bits_per_value < source.bits_per_value:
        raise ValueError("source palette too large")
