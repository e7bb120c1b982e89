"""Blinka's Bitmap, Palette and TileGrid, made to refuse what the firmware refuses."""

from operator import attrgetter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from facets_host.simulator import blinka
from facets_host.standins.checks import in_range

Index = int | tuple[int, int]

_INT16 = (-32768, 32767)
_LAST_TILE = 255  # on CircuitPython 9


def _locate(index: Index, width: int, height: int) -> tuple[int, int]:
    if type(index) is int and 0 <= index < width * height:  # by far the commonest
        return index % width, index // width
    if isinstance(index, slice):
        raise NotImplementedError("Slices not supported")
    if isinstance(index, tuple | list):
        x, y = index
        return (
            in_range(x, 0, width - 1, "x", IndexError),
            in_range(y, 0, height - 1, "y", IndexError),
        )
    y, x = divmod(in_range(index, 0, width * height - 1, "index", IndexError), width)
    return x, y


class Bitmap(blinka.Bitmap):
    """Keeps its pixels in an array, which the compositor and bitmaptools work on whole."""

    # These are read for every copy, and a property written in Python is slow.
    width = property(attrgetter("_bmp_width"))
    height = property(attrgetter("_bmp_height"))
    bits_per_value = property(attrgetter("_bits_per_value"))

    def __init__(self, width: int, height: int, value_count: int) -> None:
        in_range(width, 0, 32767, "width")
        in_range(height, 0, 32767, "height")
        super().__init__(width, height, in_range(value_count, 1, 65536, "value_count"))
        kind = np.dtype("<u2" if self._bits_per_value == 16 else "u1")
        self._rows = np.zeros((height, width + -width % (4 // kind.itemsize)), kind)
        self._pixels = self._rows[:, :width]
        self._buffer = self._rows.reshape(-1).data

    def __getitem__(self, index: Index) -> int:
        return self._get_pixel(*_locate(index, self.width, self.height))

    def __setitem__(self, index: Index, value: int) -> None:
        x, y = _locate(index, self.width, self.height)
        self._pixels[y, x] = in_range(value, 0, self._bitmask, "value")
        self.dirty(x, y, x + 1, y + 1)

    def fill(self, value: int) -> None:
        self._pixels[:] = in_range(value, 0, self._bitmask, "value")
        self.dirty()

    def dirty(self, x1: int = 0, y1: int = 0, x2: int = -1, y2: int = -1) -> None:
        area = self._dirty_area
        right = self.width if x2 == -1 else x2
        bottom = self.height if y2 == -1 else y2
        # One that is never shown stays dirty all over, which Blinka is slow to find out.
        if not (area.x1 <= x1 < right <= area.x2 and area.y1 <= y1 < bottom <= area.y2):
            super().dirty(x1, y1, x2, y2)

    def put_packed(self, offset: int, data: bytes) -> None:
        """Write bytes of the firmware's 4-bit layout, which has the left pixel in the high half."""
        halves = np.stack(np.divmod(np.frombuffer(data, np.uint8), 16), axis=1).ravel()
        stride = self.width + -self.width % 8
        rows, columns = np.divmod(2 * offset + np.arange(len(halves)), stride)
        if rows[-1] >= self.height:
            raise RuntimeError("Buffer too small")
        inside = columns < self.width
        self._pixels[rows[inside], columns[inside]] = halves[inside]

    def _get_pixel(self, x: int, y: int) -> int:
        return int(self._pixels.item(y, x))

    def _write_pixel(self, x: int, y: int, value: int) -> None:
        self._pixels[y, x] = value


def buffer_of(source: Any) -> memoryview:
    """`memoryview`, which on the firmware also takes a Bitmap."""
    if not isinstance(source, Bitmap):
        return memoryview(source)
    if source.bits_per_value < 8:
        raise NotImplementedError("the simulator has no buffer for a Bitmap of under 8 bits")
    return memoryview(source._buffer)


class Palette(blinka.Palette):
    def __init__(self, color_count: int, *, dither: bool = False) -> None:
        super().__init__(in_range(color_count, 1, 32767, "color_count"), dither=dither)
        # One entry for each value of an 8-bit pixel: those past the palette are transparent.
        self._rgb565: NDArray[np.uint16] = np.zeros(max(color_count + 1, 256), np.uint16)
        self._opaque = np.arange(len(self._rgb565)) < color_count

    def __getitem__(self, index: int) -> int:
        return int(self._colors[index].rgb888)

    def _set_color(self, palette_index: int, color: int) -> None:
        super()._set_color(palette_index, color)
        rgb565 = blinka.displayio.ColorConverter._compute_rgb565(color)
        self._rgb565[palette_index % len(self)] = rgb565

    def make_transparent(self, palette_index: int) -> None:
        super().make_transparent(self._checked(palette_index))
        self._opaque[palette_index] = False

    def make_opaque(self, palette_index: int) -> None:
        super().make_opaque(self._checked(palette_index))
        self._opaque[palette_index] = True

    def is_transparent(self, palette_index: int) -> bool:
        return not self._opaque[self._checked(palette_index)]

    def _checked(self, palette_index: int) -> int:
        return in_range(palette_index, 0, len(self) - 1, "palette_index")


def _truthy(name: str) -> property:
    """Blinka wants a bool where the firmware takes any value."""
    inherited = getattr(blinka.TileGrid, name)
    return property(inherited.fget, lambda grid, value: inherited.fset(grid, bool(value)))


class TileGrid(blinka.TileGrid):
    flip_x = _truthy("flip_x")
    flip_y = _truthy("flip_y")
    transpose_xy = _truthy("transpose_xy")
    hidden = _truthy("hidden")

    def __init__(
        self,
        bitmap: Bitmap,
        *,
        pixel_shader: Any,
        width: int = 1,
        height: int = 1,
        tile_width: int | None = None,
        tile_height: int | None = None,
        default_tile: int = 0,
        x: int = 0,
        y: int = 0,
    ) -> None:
        if pixel_shader is None:
            raise TypeError("unsupported pixel_shader type")
        super().__init__(
            bitmap,
            pixel_shader=pixel_shader,
            width=in_range(width, 0, 65535, "width"),
            height=in_range(height, 0, 65535, "height"),
            tile_width=tile_width or bitmap.width,
            tile_height=tile_height or bitmap.height,
            default_tile=default_tile,
            x=in_range(x, *_INT16, "x"),
            y=in_range(y, *_INT16, "y"),
        )
        self._last_tile = min(self._tiles_in_bitmap - 1, _LAST_TILE)
        in_range(default_tile, 0, self._last_tile, "default_tile")

    def __getitem__(self, index: Index) -> int:
        x, y = _locate(index, self._width_in_tiles, self._height_in_tiles)
        return int(self._tiles[y * self._width_in_tiles + x])

    def __setitem__(self, index: Index, value: int) -> None:
        x, y = _locate(index, self._width_in_tiles, self._height_in_tiles)
        in_range(value, 0, self._last_tile, "tile")
        dirty, left, top = self._dirty_area, x * self._tile_width, y * self._tile_height
        if (
            self._partial_change
            and dirty.x1 <= left <= dirty.x2 - self._tile_width
            and dirty.y1 <= top <= dirty.y2 - self._tile_height
        ):  # The dirty area stays as it is, which Blinka is slow to find out.
            self._tiles[y * self._width_in_tiles + x] = value
            self._needs_refresh = True
        else:
            self._set_tile(x, y, value)

    def _finish_refresh(self) -> None:
        # Blinka would paint every grid a second time after a new root group.
        self._needs_refresh = False
        super()._finish_refresh()
