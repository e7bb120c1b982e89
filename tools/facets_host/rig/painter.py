"""Follows a traced program's display objects, and works out what each refresh would repaint.

The rules are those of the firmware's displayio, quirks included.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from facets_host.rig import costs
from facets_host.rig.vm import protocol


class Box(NamedTuple):
    x1: int
    y1: int
    x2: int
    y2: int

    @property
    def size(self) -> int:
        return (self.x2 - self.x1) * (self.y2 - self.y1)

    def around(self, other: "Box | None") -> "Box":
        if other is None:
            return self
        return Box(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))

    def within(self, other: "Box") -> "Box | None":
        x1, y1, x2, y2 = self
        left, top, right, bottom = other
        if x1 >= right or left >= x2 or y1 >= bottom or top >= y2 or x1 >= x2 or y1 >= y2:
            return None
        return Box(max(x1, left), max(y1, top), min(x2, right), min(y2, bottom))


SCREEN = Box(0, 0, 160, 128)


@dataclass(frozen=True)
class Repaint:
    """One dirty rectangle, and the work of filling it."""

    box: Box
    transparent: int  # pixels looked through
    covered: int  # pixels of lower layers passed over
    converted: int  # pixels that came through a ColorConverter
    chunks: int
    layers: int
    bare: int  # pixels that lie in no layer's box, and so cost only the wire

    @property
    def bus_us(self) -> float:
        return self.box.size * costs.BUS_PIXEL

    @property
    def drawing_us(self) -> float:
        return (
            (self.box.size - self.bare) * (costs.PIXEL - costs.BUS_PIXEL)
            + self.transparent * costs.TRANSPARENT_PIXEL
            + self.covered * costs.COVERED_PIXEL
            + self.converted * costs.CONVERTED_PIXEL
            + self.chunks * (costs.CHUNK + self.layers * costs.LAYER)
        )


class Paintable(Protocol):
    box: Box
    hidden: bool

    @property
    def converts(self) -> bool: ...

    def opacity(self, part: Box) -> NDArray[np.bool_]: ...


class Bitmap:
    def __init__(self, width: int, height: int, bits: int) -> None:
        self.bits = bits
        self.version = 0
        self.pixels = np.zeros((height, width), np.uint16)
        self.dirty: Box | None = Box(0, 0, width, height)

    def load(self, data: bytes) -> None:
        self.version += 1
        height, width = self.pixels.shape
        if self.bits == 16:
            self.pixels[:] = np.frombuffer(data, "<u2").reshape(height, -1)[:, :width]
        elif self.pixels.size:
            rows = np.frombuffer(data, np.uint8).reshape(height, -1, 1)
            shifts = np.arange(8 - self.bits, -1, -self.bits, dtype=np.uint8)
            self.pixels[:] = (rows >> shifts & (1 << self.bits) - 1).reshape(height, -1)[:, :width]


class Palette:
    def __init__(self, count: int, converts: bool = False) -> None:
        self.converts = converts  # A ColorConverter is like a palette of every colour.
        self.opaque = np.arange(count + 1) < count  # The last stands for any index too large.
        self.dirty = False
        self.version = 0


class Layer:
    x = y = 0
    hidden = hidden_by_parent = False


class Grid(Layer):
    bitmap: Bitmap
    palette: Palette

    def __init__(self, width: int, height: int, tile_width: int, tile_height: int) -> None:
        self.tiles = np.zeros((height, width), np.int32)
        self.tile_width, self.tile_height = tile_width, tile_height
        self.width, self.height = width * tile_width, height * tile_height
        self.flip_x = self.flip_y = self.transposed = False
        self.moved = self.changed = self.erased = False
        self.dirty: Box | None = None  # in the grid's own pixels
        self.previous: Box | None = None
        self._mask_of: object = None
        self.box = SCREEN
        self.scale = 1

    @property
    def converts(self) -> bool:
        return self.palette.converts

    def place(self, x: int, y: int, scale: int) -> None:
        width, height = (self.height, self.width) if self.transposed else (self.width, self.height)
        x, y = x + self.x * scale, y + self.y * scale
        self.box, self.scale = Box(x, y, x + width * scale, y + height * scale), scale

    def set_tile(self, index: int, tile: int) -> None:
        if index < 0:
            self.tiles[:] = tile
            return
        row, column = divmod(index, self.tiles.shape[1])
        self.tiles[row, column] = tile
        x, y = column * self.tile_width, row * self.tile_height
        self.dirty = Box(x, y, x + self.tile_width, y + self.tile_height).around(self.dirty)

    def orient(self, flip_x: bool, flip_y: bool, transposed: bool) -> None:
        if transposed != self.transposed and self.width != self.height:
            self.moved = True
        elif (flip_x, flip_y, transposed) != (self.flip_x, self.flip_y, self.transposed):
            self.changed = True
        self.flip_x, self.flip_y, self.transposed = flip_x, flip_y, transposed

    def dirty_boxes(self) -> list[Box]:
        if self.erased:
            return []
        if self.hidden or self.hidden_by_parent:
            self.erased = True
            return [self.previous] if self.previous else []
        if self.moved and self.previous:
            both = self.box.around(self.previous)
            return (
                [both] if both.size <= 2 * self.width * self.height else [self.box, self.previous]
            )
        if self.bitmap.dirty and self.bitmap.pixels.shape == (self.tile_height, self.tile_width):
            self.dirty = self.bitmap.dirty
        elif self.bitmap.dirty:
            self.changed = True
        if self.changed or self.palette.dirty or not self.previous:
            return [self.box]
        return [self._on_screen(self.dirty)] if self.dirty else []

    def finish(self) -> None:
        if self.previous and (self.hidden or self.hidden_by_parent):
            self.previous = None
        elif self.moved or not self.previous:
            self.previous = self.box
        self.moved = self.changed = self.palette.dirty = False
        self.dirty = self.bitmap.dirty = None

    def opacity(self, part: Box) -> NDArray[np.bool_]:
        """Which pixels of `part`, a box on the screen, this grid fills."""
        look = (self.tiles.tobytes(), self.flip_x, self.flip_y, self.transposed, self.scale)
        sources = (self.bitmap, self.bitmap.version, self.palette, self.palette.version)
        if self._mask_of != (look, sources):
            self._mask_of, self._mask = (look, sources), self._whole_mask()
        x, y = self.box.x1, self.box.y1
        return self._mask[part.y1 - y : part.y2 - y, part.x1 - x : part.x2 - x]

    def _whole_mask(self) -> NDArray[np.bool_]:
        xs = np.arange(self.box.x2 - self.box.x1)[None, :] // self.scale
        ys = np.arange(self.box.y2 - self.box.y1)[:, None] // self.scale
        if self.transposed:
            xs, ys = ys, xs
        if self.flip_x:
            xs = self.width - 1 - xs
        if self.flip_y:
            ys = self.height - 1 - ys
        tiles = self.tiles[ys // self.tile_height, xs // self.tile_width]
        rows, columns = np.divmod(tiles, self.bitmap.pixels.shape[1] // self.tile_width)
        values = self.bitmap.pixels[
            rows * self.tile_height + ys % self.tile_height,
            columns * self.tile_width + xs % self.tile_width,
        ]
        opaque: NDArray[np.bool_] = self.palette.opaque.take(values, mode="clip")
        return opaque

    def _on_screen(self, box: Box) -> Box:
        x1, y1, x2, y2 = box
        if self.flip_x:
            x1, x2 = self.width - x2, self.width - x1
        if self.flip_y:
            y1, y2 = self.height - y2, self.height - y1
        if self.transposed:
            x1, y1, x2, y2 = y1, x1, y2, x2
        left, top, scale = self.box.x1, self.box.y1, self.scale
        return Box(left + x1 * scale, top + y1 * scale, left + x2 * scale, top + y2 * scale)


class Group(Layer):
    def __init__(self) -> None:
        self.layers: list[Grid | Group] = []
        self.scale = 1
        self.vacated: Box | None = None

    def walk(self, shown_only: bool = False) -> Iterator["Grid | Group"]:
        """This group and all in it, from the top layer down."""
        yield self
        if not (shown_only and self.hidden):
            for layer in reversed(self.layers):
                yield from layer.walk(shown_only) if isinstance(layer, Group) else (layer,)

    def place(self, x: int, y: int, scale: int) -> None:
        for layer in self.layers:
            layer.place(x + self.x * scale, y + self.y * scale, scale * self.scale)

    def remove(self, index: int) -> None:
        for layer in _walk(self.layers.pop(index)):
            box = layer.previous if isinstance(layer, Grid) else layer.vacated
            if box:
                self.vacated = box.around(self.vacated)


def _walk(layer: Grid | Group) -> Iterator[Grid | Group]:
    return layer.walk() if isinstance(layer, Group) else iter([layer])


def _mark_moved(layer: Grid | Group) -> None:
    for inner in _walk(layer):
        if isinstance(inner, Grid):
            inner.moved = True


def _hide(layer: Grid | Group, flag: str, hidden: bool) -> None:
    """Set `hidden` or `hidden_by_parent`. A grid is dirtied even if that changes nothing."""
    before = layer.hidden or layer.hidden_by_parent
    setattr(layer, flag, hidden)
    if isinstance(layer, Grid):
        layer.erased = False
        layer.changed |= not hidden
    elif before != (layer.hidden or layer.hidden_by_parent):
        for inner in layer.layers:
            _hide(inner, "hidden_by_parent", hidden)


class Painter:
    def __init__(self) -> None:
        self._objects: dict[int, Any] = {0: None}
        self._root: Group | None = None
        self._whole_screen = True
        self.layer_count = 0

    def load_pixels(self, serial: int, data: bytes) -> None:
        self._objects[serial].load(data)

    def apply(self, code: int, serial: int, a: int, b: int, c: int, d: int) -> None:
        """Carry out one traced operation."""
        objects = self._objects
        target: Any = objects.get(serial)
        match code:
            case protocol.TILE:
                target.set_tile(a, b)
            case protocol.MOVE if (target.x, target.y) != (a, b):
                target.x, target.y = a, b
                _mark_moved(target)
            case protocol.HIDE:
                _hide(target, "hidden", bool(a))
            case protocol.SCALE if target.scale != a:
                target.scale = a
                _mark_moved(target)
            case protocol.ORIENT:
                target.orient(bool(a), bool(b), bool(c))
            case protocol.SOURCE:
                target.bitmap, target.palette, target.changed = objects[a], objects[b], True
            case protocol.INSERT:
                target.layers.insert(a, objects[b])
                _mark_moved(objects[b])
                _hide(objects[b], "hidden_by_parent", target.hidden or target.hidden_by_parent)
            case protocol.REMOVE:
                target.remove(a)
            case protocol.RECOLOUR:
                target.dirty = True
            case protocol.TRANSPARENT:
                target.opaque[a], target.dirty = not b, True
                target.version += 1
            case protocol.PIXEL:
                target.pixels[b, a] = c
                target.version += 1
                target.dirty = Box(a, b, a + 1, b + 1).around(target.dirty)
            case protocol.BITMAP_DIRTY if a < c and b < d:
                target.dirty = Box(a, b, c, d).around(target.dirty)
            case protocol.ROOT:
                self._root, self._whole_screen = target, True
                if target is not None:
                    _mark_moved(target)
            case protocol.NEW_BITMAP:
                objects[serial] = Bitmap(a, b, c)
            case protocol.NEW_PALETTE:
                objects[serial] = Palette(a)
            case protocol.NEW_CONVERTER:
                objects[serial] = Palette(1 << 16, converts=True)
            case protocol.NEW_GRID:
                objects[serial] = Grid(a, b, c, d)
            case protocol.NEW_GROUP:
                objects[serial] = Group()

    def refresh(self) -> list[Repaint]:
        root = self._root or Group()
        root.place(0, 0, 1)
        layers = list(root.walk())
        self.layer_count = len(layers)
        boxes = [SCREEN] if self._whole_screen else []
        for layer in () if self._whole_screen else layers:
            if isinstance(layer, Grid):
                boxes += layer.dirty_boxes()
            elif layer.vacated:
                boxes.append(layer.vacated)
        grids = [layer for layer in root.walk(True) if isinstance(layer, Grid)] if boxes else []
        repaints = [fill(box, grids) for box in map(SCREEN.within, boxes) if box]
        for layer in layers:
            if isinstance(layer, Grid):
                layer.finish()
            else:
                layer.vacated = None
        self._whole_screen = False
        return repaints


def fill(box: Box, grids: Sequence[Paintable]) -> Repaint:
    """Paint `box` from the top layer down. A chunk stops at a layer that alone completes it."""
    width, height = box.x2 - box.x1, box.y2 - box.y1
    rows = max(1, costs.CHUNK_PIXELS // width)
    starts = np.arange(0, height, rows)
    filled = np.zeros((height, width), bool)
    bare = np.ones((height, width), bool)
    unfinished = np.ones(height, bool)
    transparent = covered = converted = 0
    for grid in grids:
        part = None if grid.hidden else grid.box.within(box)
        if part is None:
            continue
        ys = slice(part.y1 - box.y1, part.y2 - box.y1)
        done = filled[ys, part.x1 - box.x1 : part.x2 - box.x1]
        bare[ys, part.x1 - box.x1 : part.x2 - box.x1] = False
        opaque = grid.opacity(part)
        holes = (~opaque & ~done).sum(axis=1)
        covered += int(done.sum(axis=1)[unfinished[ys]].sum())
        transparent += int(holes[unfinished[ys]].sum())
        if grid.converts:
            converted += int((opaque & ~done).sum())
        done |= opaque
        if part.x2 - part.x1 == width:
            complete = np.zeros(height, bool)
            complete[ys] = holes == 0
            unfinished &= ~np.logical_and.reduceat(complete, starts).repeat(rows)[:height]
            if not unfinished.any():
                break
    return Repaint(box, transparent, covered, converted, len(starts), len(grids), int(bare.sum()))
