"""Paints scenes. A shape is a mask, and its shading is a level from 0 to 1 along a ramp."""

import itertools
import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image as Images
from PIL import ImageDraw
from PIL.Image import Image

from facets.ui import theme

Mask = NDArray[np.bool_]
Point = Sequence[float]
Field = Any  # a number, or one for each pixel

_BAYER = (np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) + 0.5) / 16


def channels(colours: Any) -> NDArray[np.int64]:
    return np.asarray(colours, np.int64)[..., None] >> (16, 8, 0) & 255


def mix(first: int, second: int, share: float) -> int:
    red, green, blue = (channels(first) * (1 - share) + channels(second) * share).astype(int)
    return int(red << 16 | green << 8 | blue) & 0xF8FCF8


def finer(ramp: Sequence[int]) -> list[int]:
    """With a colour between each two."""
    pairs = [(first, mix(first, second, 0.5)) for first, second in itertools.pairwise(ramp)]
    return [*itertools.chain(*pairs), ramp[-1]]


def points(text: str) -> list[Point]:
    """From "0,0 4,2.5"."""
    return [tuple(map(float, point.split(","))) for point in text.split()]


def smoothed(path: Sequence[Point], times: int = 3) -> list[Point]:
    """Its corners cut off, again and again. The ends stay."""
    line = np.array(path, float)
    for _ in range(times):
        cuts = np.stack([line[:-1] * 0.75 + line[1:] * 0.25, line[:-1] * 0.25 + line[1:] * 0.75], 1)
        line = np.concatenate([line[:1], cuts.reshape(-1, line.shape[1]), line[-1:]])
    return [tuple(point) for point in line.tolist()]


def placed(
    path: Sequence[Point], x: float, y: float, size: float, degrees: float = 0
) -> list[Point]:
    """Enlarged, turned clockwise about the origin, and moved there."""
    cos, sin = size * math.cos(math.radians(degrees)), size * math.sin(math.radians(degrees))
    return [(x + u * cos - v * sin, y + u * sin + v * cos) for u, v in path]


def moved(mask: NDArray[Any], dx: int, dy: int) -> NDArray[Any]:
    reach = max(abs(dx), abs(dy))
    height, width = mask.shape
    return np.pad(mask, reach)[reach - dy :, reach - dx :][:height, :width]


def grown(mask: Mask, corners: bool = False) -> Mask:
    across = mask | moved(mask, 1, 0) | moved(mask, -1, 0)
    source = across if corners else mask
    larger: Mask = across | moved(source, 0, 1) | moved(source, 0, -1)
    return larger


class Painting:
    def __init__(self, width: int = theme.WIDTH, height: int = theme.HEIGHT) -> None:
        self.rgba = np.zeros((height, width, 4), np.int64)
        self.y, self.x = np.mgrid[:height, :width].astype(float)
        self.all = np.ones((height, width), bool)
        self._noise = _BAYER[self.y.astype(int) % 4, self.x.astype(int) % 4] - 0.5

    def image(self) -> Image:
        """In colours that the panel can show."""
        return Images.fromarray((self.rgba & (0xF8, 0xFC, 0xF8, 0xFF)).astype(np.uint8))

    # Shapes

    def away(self, x: float, y: float, squash: float = 1) -> Field:
        return np.hypot(self.x - x, (self.y - y) * squash)

    def angle(self, x: float, y: float) -> Field:
        return np.arctan2(self.y - y, self.x - x)

    def disc(self, x: float, y: float, radius: float, tall: float | None = None) -> Mask:
        inside: Mask = self.away(x, y, radius / (tall or radius)) < radius + 0.01
        return inside

    def box(self, x: float, y: float, width: float, height: float) -> Mask:
        inside: Mask = (self.x >= x) & (self.x < x + width) & (self.y >= y) & (self.y < y + height)
        return inside

    def polygon(self, corners: Sequence[Point] | str) -> Mask:
        corners = points(corners) if isinstance(corners, str) else corners
        shape = Images.new("1", self.all.shape[::-1])
        ImageDraw.Draw(shape).polygon([(round(x + 1e-6), round(y + 1e-6)) for x, y in corners], 1)
        return np.array(shape)

    def stroke(self, path: Sequence[Point] | str, radius: float = 0.55) -> Mask:
        """A point may have a radius of its own as a third number."""
        path = points(path) if isinstance(path, str) else path
        mask = ~self.all
        for start, end in itertools.pairwise(path):
            dx, dy, along = self.from_line(start, end)
            first, last = (point[2] if len(point) > 2 else radius for point in (start, end))
            mask |= np.hypot(dx, dy) < first + (last - first) * along + 0.001
        return mask

    def from_line(self, start: Point, end: Point) -> tuple[Field, Field, Field]:
        """Each pixel's offset from the nearest point of a line, and how far along that is."""
        u, v, x, y = end[0] - start[0], end[1] - start[1], self.x - start[0], self.y - start[1]
        along = np.clip((x * u + y * v) / (u * u + v * v + 1e-9), 0, 1)
        return x - along * u, y - along * v, along

    # Paint

    def fill(self, mask: Mask, colour: int) -> None:
        self.rgba[mask] = (*channels(colour), 255)

    def _steps(self, level: Field, count: int, dither: float) -> NDArray[np.int64]:
        steps = np.floor(level * count + 0.5001 + dither * self._noise)
        return np.asarray(np.clip(steps, 0, count), np.int64)

    def shade(self, mask: Mask, ramp: Sequence[int], level: Field, dither: float = 0.6) -> None:
        self.rgba[mask, :3] = channels(ramp)[self._steps(level, len(ramp) - 1, dither)][mask]
        self.rgba[mask, 3] = 255

    def glow(self, level: Field, colour: int, most: float = 0.6, steps: int = 4) -> None:
        """Light or shadow over what is painted already."""
        share = (self._steps(level, steps, 0.6) * int(256 * most) // steps)[..., None]
        self.rgba[..., :3] += (channels(colour) - self.rgba[..., :3]) * share // 256

    def solid(
        self, mask: Mask, ramp: Sequence[int], depth: int = 3, edge: int | None = None
    ) -> None:
        """Rounded to that depth, lit from the top left, and outlined in the ramp's darkest."""
        lit = np.zeros(mask.shape)
        for step in range(1, depth + 1):
            for dx, dy in ((step, step), (0, step), (step, 0)):
                lit += 1.0 * moved(mask, -dx, -dy) - moved(mask, dx, dy)
        self.fill(grown(mask), ramp[0] if edge is None else edge)
        self.shade(mask, ramp[1:], 0.4 + lit / depth / 4.6, 0.25)

    def paste(
        self, picture: Image, x: float, y: float, degrees: float = 0, size: float = 1
    ) -> None:
        """By its centre."""
        if degrees or size != 1:
            large = [round(side * size * 4) for side in picture.size]
            picture = picture.resize((large[0], large[1]), Images.Resampling.NEAREST)
            picture = picture.rotate(-degrees, expand=True)
            picture = picture.resize(
                (picture.width // 4, picture.height // 4), Images.Resampling.NEAREST
            )
        layer = Images.new("RGBA", self.all.shape[::-1])
        layer.paste(picture, (round(x) - picture.width // 2, round(y) - picture.height // 2))
        over = np.array(layer)
        self.rgba[over[..., 3] > 0] = over[over[..., 3] > 0]
