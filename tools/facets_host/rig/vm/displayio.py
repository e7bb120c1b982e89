"""displayio. Each class keeps few attributes, some packed, to weigh what the native one does.

An instance takes 16 bytes and 8 an attribute, the attributes rounded up to an even number.
"""

from array import array

import ffi  # type: ignore[import-not-found]
import framebuf  # type: ignore[import-not-found]

from facets_host.standins.checks import in_range

from . import link, protocol
from .link import trace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Native ways to fill a bitmap that allocate nothing. Loops would take most of the rig's time.
_memset = ffi.open(None).func("v", "memset", "pii")
_memcpy = ffi.open(None).func("v", "memcpy", "ppi")
_swatch = bytearray(4096)
_swatch_filler = framebuf.FrameBuffer(_swatch, len(_swatch) // 2, 1, framebuf.RGB565)

_HIDDEN = 1
_IN_GROUP = 2
_FLIP_X = 4
_FLIP_Y = 8
_TRANSPOSE = 16
_FLAG_BITS = 5
_CLEAR = 1 << 24
_HALF = 0x4000  # Two coordinates share one small integer, each offset by this.


def _pack(low: int, high: int) -> int:
    return in_range(high, 0, 0x7FFF, "size") << 15 | in_range(low, 0, 0x7FFF, "size")


def _claim(layer: "Any") -> None:
    if not isinstance(layer, _Layer):
        raise ValueError("Layer must be a Group or TileGrid subclass")
    if layer.rig_flags & _IN_GROUP:
        raise ValueError("Layer already in a group")
    layer.rig_flags |= _IN_GROUP


def show(old: "Any", new: "Any") -> None:
    """Not displayio's: what setting the display's root_group does."""
    if new is not None:
        if not isinstance(new, Group):
            raise TypeError("root_group must be of type Group")
        _claim(new)
    if old is not None:
        old.rig_flags &= ~_IN_GROUP
    trace(protocol.ROOT, 0 if new is None else new.rig_serial)


class Bitmap(array):  # type: ignore[type-arg]
    """An array, so that it has a buffer, laid out as the firmware's. 32 bytes overweight."""

    rig_serial = 0

    def __init__(self, width: int, height: int, value_count: int) -> None:
        in_range(value_count, 1, 65536, "value_count")
        power = 0
        while (value_count - 1) >> (1 << power):
            power += 1
        # The firmware allows 32767 each way, which no heap here could hold much of.
        in_range(width, 0, 8191, "width")
        in_range(height, 0, 8191, "height")
        self.rig_shape = power << 26 | height << 13 | width
        length = self.rig_stride() * height
        if power == 4:
            super().__init__("H", range(length // 2))  # type: ignore[call-arg]
        else:
            super().__init__("B", range(length))  # type: ignore[call-arg]
        self.rig_data: Any = memoryview(self)
        self.rig_fill(0)
        if link.tracing:
            self.rig_serial = link.serial()
            trace(protocol.NEW_BITMAP, self.rig_serial, width, height, 1 << power)
            link.charge(protocol.FILL, length)

    @property
    def width(self) -> int:
        return self.rig_shape & 0x1FFF

    @property
    def height(self) -> int:
        return self.rig_shape >> 13 & 0x1FFF

    @property
    def bits_per_value(self) -> int:
        return 1 << (self.rig_shape >> 26)

    def __getitem__(self, index: "Any") -> "Any":
        index = _flat(index, self.width, self.height)
        return self.rig_get(index % self.width, index // self.width)

    def __setitem__(self, index: "Any", value: "Any") -> None:
        index = _flat(index, self.width, self.height)
        in_range(value, 0, (1 << self.bits_per_value) - 1, "value")
        x, y = index % self.width, index // self.width
        self.rig_put(x, y, value)
        trace(protocol.PIXEL, self.rig_serial, x, y, value)

    def fill(self, value: int) -> None:
        self.rig_fill(in_range(value, 0, (1 << self.bits_per_value) - 1, "value"))
        link.charge(protocol.FILL, self.rig_stride() * self.height)
        self.dirty()

    def dirty(self, x1: int = 0, y1: int = 0, x2: int = -1, y2: int = -1) -> None:
        if link.tracing:
            serial = self.rig_serial
            x2 = self.width if x2 == -1 else x2
            y2 = self.height if y2 == -1 else y2
            trace(protocol.BITMAP_DIRTY, serial, x1, y1, x2, y2)
            if self.bits_per_value < 16:
                link.send(protocol.PIXELS, self, self.rig_stride() * self.height, serial)

    def rig_stride(self) -> int:
        """Bytes in a row."""
        return (((self.rig_shape & 0x1FFF) << (self.rig_shape >> 26)) + 31) // 32 * 4

    def rig_fill(self, value: int) -> None:
        bits = self.bits_per_value
        while bits < 8:
            value |= value << bits
            bits *= 2
        size = self.rig_stride() * self.height
        if bits == 8 or not value:
            _memset(self, value, size)
        elif size <= len(_swatch):
            _swatch_filler.fill(value)
            _memcpy(self, _swatch, size)
        else:
            data = self.rig_data
            for index in range(len(data)):
                data[index] = value

    def rig_get(self, x: int, y: int) -> "Any":
        bits = 1 << (self.rig_shape >> 26)
        place = y * self.rig_stride() * 8 + x * bits
        if bits == 16:
            return self.rig_data[place >> 4]
        return self.rig_data[place >> 3] >> (8 - bits - (place & 7)) & ((1 << bits) - 1)

    def rig_put(self, x: int, y: int, value: int) -> None:
        bits = 1 << (self.rig_shape >> 26)
        place = y * self.rig_stride() * 8 + x * bits
        data = self.rig_data
        if bits == 16:
            data[place >> 4] = value
            return
        shift = 8 - bits - (place & 7)
        mask = ((1 << bits) - 1) << shift
        data[place >> 3] = data[place >> 3] & ~mask | value << shift & mask


def _flat(index: "Any", width: int, height: int) -> int:
    if isinstance(index, int):
        if 0 <= index < width * height:
            return index
    else:
        x, y = index
        if 0 <= x < width and 0 <= y < height:
            return int(y * width + x)
    raise IndexError(f"index {index} out of bounds for {width}x{height}")


class Palette:
    """16 bytes and 16 a colour, like the native one; up to 32 overweight with two or fewer."""

    def __init__(self, color_count: int, *, dither: bool = False) -> None:
        self.rig_serial = link.serial()
        in_range(color_count, 1, 32767, "color_count")
        # The count, then the colours, then padding.
        self.rig_words = array("i", range(max(color_count + 1, 4 * color_count - 8)))
        self.rig_words[0] = color_count
        for index in range(color_count):
            self.rig_words[index + 1] = 0
        trace(protocol.NEW_PALETTE, self.rig_serial, color_count)

    def __len__(self) -> int:
        return self.rig_words[0]

    def __getitem__(self, index: int) -> int:
        return self.rig_words[_position(index, len(self)) + 1] & 0xFFFFFF

    def __setitem__(self, index: int, value: "Any") -> None:
        if not isinstance(value, int):
            if len(value) not in (3, 4):
                raise ValueError("color buffer must be 3 bytes (RGB) or 4 bytes (RGB + pad byte)")
            value = value[0] << 16 | value[1] << 8 | value[2]
        if not 0 <= value <= 0xFFFFFF:
            raise TypeError("color must be between 0x000000 and 0xffffff")
        if self[index] != value:
            self.rig_words[_position(index, len(self)) + 1] ^= self[index] ^ value
            trace(protocol.RECOLOUR, self.rig_serial)

    def make_transparent(self, palette_index: int) -> None:
        self.rig_words[self._word(palette_index)] |= _CLEAR
        trace(protocol.TRANSPARENT, self.rig_serial, palette_index, 1)

    def make_opaque(self, palette_index: int) -> None:
        self.rig_words[self._word(palette_index)] &= ~_CLEAR
        trace(protocol.TRANSPARENT, self.rig_serial, palette_index, 0)

    def is_transparent(self, palette_index: int) -> bool:
        return bool(self.rig_words[self._word(palette_index)] & _CLEAR)

    def _word(self, index: int) -> int:
        return in_range(index, 0, len(self) - 1, "palette_index") + 1


class Colorspace:
    RGB565_SWAPPED = "RGB565_SWAPPED"


class ColorConverter:
    """For pixels that are already in the panel's format."""

    def __init__(self, *, input_colorspace: str, dither: bool = False) -> None:
        self.rig_serial = link.serial()
        self.rig_clear = False
        self.rig_colorspace = input_colorspace
        trace(protocol.NEW_CONVERTER, self.rig_serial)

    def make_transparent(self, color: int) -> None:
        if self.rig_clear:
            raise RuntimeError("Only one color can be transparent at a time")
        self.rig_clear = True
        trace(protocol.TRANSPARENT, self.rig_serial, color, 1)


def _position(index: int, length: int) -> int:
    if not -length <= index < length:
        raise IndexError("index out of range")
    return index % length


class _Layer:
    rig_serial: int
    rig_flags: int
    rig_place: int

    def rig_move(self, x: int, y: int) -> None:
        in_range(x, -_HALF, _HALF - 1, "x")
        in_range(y, -_HALF, _HALF - 1, "y")
        self.rig_place = (y + _HALF) << 15 | (x + _HALF)
        trace(protocol.MOVE, self.rig_serial, x, y)

    def rig_flag(self, flag: int, on: bool) -> None:
        self.rig_flags = self.rig_flags | flag if on else self.rig_flags & ~flag

    @property
    def x(self) -> int:
        return (self.rig_place & 0x7FFF) - _HALF

    @x.setter
    def x(self, x: int) -> None:
        self.rig_move(x, (self.rig_place >> 15) - _HALF)

    @property
    def y(self) -> int:
        return (self.rig_place >> 15) - _HALF

    @y.setter
    def y(self, y: int) -> None:
        self.rig_move((self.rig_place & 0x7FFF) - _HALF, y)

    @property
    def hidden(self) -> bool:
        return bool(self.rig_flags & _HIDDEN)

    @hidden.setter
    def hidden(self, hidden: bool) -> None:
        self.rig_flag(_HIDDEN, hidden)
        trace(protocol.HIDE, self.rig_serial, 1 if hidden else 0)


def _orientation(flag: int) -> "Any":
    def get(grid: "TileGrid") -> bool:
        return bool(grid.rig_flags & flag)

    def put(grid: "TileGrid", on: bool) -> None:
        grid.rig_flag(flag, on)
        trace(protocol.ORIENT, grid.rig_serial, grid.flip_x, grid.flip_y, grid.transpose_xy)

    return property(get, put)


class TileGrid(_Layer):
    """96 bytes and a byte a tile, like the native one; 16 overweight with two to four tiles."""

    flip_x = _orientation(_FLIP_X)
    flip_y = _orientation(_FLIP_Y)
    transpose_xy = _orientation(_TRANSPOSE)

    def __init__(
        self,
        bitmap: Bitmap,
        *,
        pixel_shader: "Palette | ColorConverter",
        width: int = 1,
        height: int = 1,
        tile_width: int = 0,
        tile_height: int = 0,
        default_tile: int = 0,
        x: int = 0,
        y: int = 0,
    ) -> None:
        if not isinstance(bitmap, Bitmap):
            raise TypeError("unsupported bitmap type")
        tile_width = tile_width or bitmap.width
        tile_height = tile_height or bitmap.height
        if bitmap.width % tile_width:
            raise ValueError("Tile width must exactly divide bitmap width")
        if bitmap.height % tile_height:
            raise ValueError("Tile height must exactly divide bitmap height")
        self.rig_serial = link.serial()
        self.rig_flags = 0
        self.rig_size = _pack(width, height)
        self.rig_tile_size = _pack(tile_width, tile_height)
        self.rig_bitmap = bitmap
        sheet_tiles = self._sheet_tiles()
        # 9.2 cuts a larger index down to a byte and shows the wrong tile.
        in_range(default_tile, 0, min(sheet_tiles - 1, 255), "default_tile")
        count = width * height
        if count == 1:
            self.rig_tiles: Any = default_tile
            self.rig_padding = None
        else:
            # 10 spends two bytes a tile on a sheet of more than 255.
            self.rig_tiles = bytearray(count * 2 if sheet_tiles > 255 else count)
            for index in range(count):
                self.rig_tiles[index] = default_tile
        trace(protocol.NEW_GRID, self.rig_serial, width, height, tile_width, tile_height)
        trace(protocol.TILE, self.rig_serial, -1, default_tile)
        self.pixel_shader = pixel_shader
        self.rig_move(x, y)
        if type(self) is not TileGrid:
            self.rig_subclass = bytearray(16)

    @property
    def width(self) -> int:
        return self.rig_size & 0x7FFF

    @property
    def height(self) -> int:
        return self.rig_size >> 15

    @property
    def tile_width(self) -> int:
        return self.rig_tile_size & 0x7FFF

    @property
    def tile_height(self) -> int:
        return self.rig_tile_size >> 15

    @property
    def bitmap(self) -> Bitmap:
        return self.rig_bitmap

    @bitmap.setter
    def bitmap(self, bitmap: Bitmap) -> None:
        if bitmap.width != self.rig_bitmap.width or bitmap.height != self.rig_bitmap.height:
            raise ValueError("New bitmap must be same size as old bitmap")
        self.rig_bitmap = bitmap
        self.pixel_shader = self.rig_shader

    @property
    def pixel_shader(self) -> "Palette | ColorConverter":
        return self.rig_shader

    @pixel_shader.setter
    def pixel_shader(self, shader: "Palette | ColorConverter") -> None:
        bitmap = self.rig_bitmap
        if not (isinstance(shader, Palette) or isinstance(shader, ColorConverter)):
            raise TypeError("unsupported pixel_shader type")
        if link.tracing and isinstance(shader, ColorConverter) and shader.rig_clear:
            size = bitmap.rig_stride() * bitmap.height  # which `dirty` does not send in 16 bits
            link.send(protocol.PIXELS, bitmap, size, bitmap.rig_serial)
        self.rig_shader = shader
        trace(protocol.SOURCE, self.rig_serial, bitmap.rig_serial, shader.rig_serial)

    def __getitem__(self, index: "Any") -> "Any":
        index = _flat(index, self.rig_size & 0x7FFF, self.rig_size >> 15)
        return self.rig_tiles if isinstance(self.rig_tiles, int) else self.rig_tiles[index]

    def __setitem__(self, index: "Any", value: int) -> None:
        index = _flat(index, self.rig_size & 0x7FFF, self.rig_size >> 15)
        if in_range(value, 0, 255, "tile") >= self._sheet_tiles():
            raise ValueError("Tile index out of bounds")
        if isinstance(self.rig_tiles, int):
            self.rig_tiles = value
        else:
            self.rig_tiles[index] = value
        trace(protocol.TILE, self.rig_serial, index, value)

    def _sheet_tiles(self) -> int:
        sheet, tile = self.rig_bitmap.rig_shape, self.rig_tile_size
        return (sheet & 0x1FFF) // (tile & 0x7FFF) * ((sheet >> 13 & 0x1FFF) // (tile >> 15))


class Group(_Layer):
    """80 bytes and a list of layers, like the native one."""

    def __init__(self, *, scale: int = 1, x: int = 0, y: int = 0) -> None:
        self.rig_serial = link.serial()
        self.rig_flags = 0
        self.rig_layers: list[Any] = []
        trace(protocol.NEW_GROUP, self.rig_serial)
        self.rig_move(x, y)
        self.rig_scale(scale)
        if type(self) is not Group:
            self.rig_subclass = bytearray(16)  # A subclass wraps a second object round the first.

    def rig_scale(self, scale: int) -> None:
        in_range(scale, 1, 32767, "scale")
        self.rig_flags = scale << _FLAG_BITS | self.rig_flags & ((1 << _FLAG_BITS) - 1)
        trace(protocol.SCALE, self.rig_serial, scale)

    @property
    def scale(self) -> int:
        return self.rig_flags >> _FLAG_BITS

    @scale.setter
    def scale(self, scale: int) -> None:
        self.rig_scale(scale)

    def append(self, layer: "Any") -> None:
        Group.insert(self, len(self.rig_layers), layer)

    def insert(self, index: int, layer: "Any") -> None:
        if index != len(self.rig_layers):
            index = _position(index, len(self.rig_layers))
        _claim(layer)
        self.rig_layers.insert(index, layer)
        trace(protocol.INSERT, self.rig_serial, index, layer.rig_serial)

    def index(self, layer: "Any") -> int:
        return self.rig_layers.index(layer)

    def pop(self, i: int = -1) -> "Any":
        i = _position(i, len(self.rig_layers))
        layer = self.rig_layers.pop(i)
        layer.rig_flags &= ~_IN_GROUP
        trace(protocol.REMOVE, self.rig_serial, i)
        return layer

    def remove(self, layer: "Any") -> None:
        Group.pop(self, self.rig_layers.index(layer))

    def __contains__(self, item: "Any") -> bool:
        return item in self.rig_layers

    def __len__(self) -> int:
        return len(self.rig_layers)

    def __getitem__(self, index: int) -> "Any":
        return self.rig_layers[_position(index, len(self.rig_layers))]

    def __setitem__(self, index: int, value: "Any") -> None:
        index = _position(index, len(self.rig_layers))
        Group.insert(self, index + 1, value)
        Group.pop(self, index)

    def __delitem__(self, index: int) -> None:
        Group.pop(self, index)
