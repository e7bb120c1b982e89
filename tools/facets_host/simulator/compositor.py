"""Works out the pixels of an area, as Blinka's per-pixel loop does but many times faster."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from facets_host.simulator import blinka
from facets_host.simulator.layers import Palette, TileGrid

Box = tuple[int, int, int, int]  # left, top, right, bottom; the last two are just outside
Pixels = NDArray[np.uint16]  # RGB565, indexed [y, x]
Mask = NDArray[np.bool_]


def compose(group: Any, box: Box, ground: Pixels | None = None) -> Pixels:
    """What no layer covers is black, or as in `ground`."""
    left, top, right, bottom = box
    canvas = np.zeros((bottom - top, right - left), np.uint16) if ground is None else ground.copy()
    for grid in layers(group):
        if found := sample(grid, box):
            (x1, y1, x2, y2), colours, opaque = found
            np.copyto(canvas[y1 - top : y2 - top, x1 - left : x2 - left], colours, where=opaque)
    return canvas


def layers(group: Any) -> Iterator[TileGrid]:
    """Yields the TileGrids that show, bottom first."""
    if group is None or group._hidden_group:
        return
    for layer in group._layers:
        if not isinstance(layer, TileGrid):
            yield from layers(layer)
        elif not (layer._hidden_tilegrid or layer._hidden_by_parent):
            yield layer


def sample(grid: TileGrid, box: Box) -> tuple[Box, Pixels, Mask] | None:
    """Returns the part of `box` that a grid covers, its colours there, and which are opaque."""
    area = grid._current_area
    x1, x2 = max(box[0], area.x1), min(box[2], area.x2)
    y1, y2 = max(box[1], area.y1), min(box[3], area.y2)
    if x1 >= x2 or y1 >= y2:
        return None
    scale = grid._absolute_transform.scale
    across = (np.arange(x1 - area.x1, x2 - area.x1) // scale)[np.newaxis, :]
    down = (np.arange(y1 - area.y1, y2 - area.y1) // scale)[:, np.newaxis]
    if grid._transpose_xy:
        across, down = down, across
    if grid._flip_x:
        across = grid._pixel_width - 1 - across
    if grid._flip_y:
        down = grid._pixel_height - 1 - down
    width, height = grid._tile_width, grid._tile_height
    tiles = np.frombuffer(grid._tiles, np.uint8).astype(np.intp).reshape(grid.height, grid.width)
    row, column = np.divmod(tiles[down // height, across // width], grid._bitmap_width_in_tiles)
    values = grid._bitmap._pixels[row * height + down % height, column * width + across % width]
    return (x1, y1, x2, y2), *_shade(grid._pixel_shader, values)


def _shade(shader: Any, values: Pixels) -> tuple[Pixels, Mask]:
    if isinstance(shader, Palette):
        return shader._rgb565.take(values, mode="clip"), shader._opaque.take(values, mode="clip")
    if shader._input_colorspace == blinka.displayio.Colorspace.RGB565_SWAPPED:
        return values.astype(np.uint16).byteswap(), values != shader._transparent_color
    distinct, places = np.unique(values, return_inverse=True)
    outputs = [blinka.structs.OutputPixelStruct(opaque=True) for _ in distinct]
    for value, output in zip(distinct.tolist(), outputs, strict=True):
        shader._convert(shader._output_colorspace, blinka.structs.InputPixelStruct(value), output)
    places = places.reshape(values.shape)
    colours = np.array([output.pixel for output in outputs], np.uint16)
    return colours[places], np.array([output.opaque for output in outputs])[places]
