"""What the awards' pictures are painted on, and small things that several of them have."""

from collections.abc import Callable, Iterable, Sequence

import numpy as np
from PIL.Image import Image

from facets.ui import theme
from facets_art.draw import outlined, paste, pixels, tiled
from facets_art.paint import Mask, Painting, grown

SIZE = 20


class Badge(Painting):
    def __init__(self) -> None:
        super().__init__(SIZE, SIZE)

    def flat(self, mask: Mask, colour: int) -> None:
        """One colour, with an outline."""
        self.fill(grown(mask), theme.NIGHT)
        self.fill(mask, colour)

    def lit(self, mask: Mask, ramp: Sequence[int], depth: int = 1) -> None:
        self.solid(mask, ramp, depth, theme.NIGHT)

    def dot(self, x: int, y: int, colour: int = theme.WHITE) -> None:
        self.fill(self.box(x, y, 1, 1), colour)

    def ball(self, x: float, y: float, radius: float, ramp: Sequence[int]) -> None:
        mask = self.disc(x, y, radius)
        self.fill(grown(mask), theme.NIGHT)
        light = self.away(x - radius * 0.35, y - radius * 0.4) / radius
        self.shade(mask, ramp[1:], 0.95 - light * 0.72, 0)
        self.dot(round(x - radius * 0.4), round(y - radius * 0.4))

    def block(self, x: int, y: int, size: int, ramp: Sequence[int]) -> None:
        """A bevelled square."""
        self.fill(self.box(x - 1, y - 1, size + 2, size + 2), theme.NIGHT)
        self.fill(self.box(x, y, size, size), ramp[1])
        self.fill(self.box(x, y, size - 1, size - 1), ramp[3])
        self.fill(self.box(x + 1, y + 1, size - 2, size - 2), ramp[2])
        self.dot(x, y, ramp[4])

    def glint(self, x: int, y: int, reach: int = 1, colour: int = theme.WHITE) -> None:
        dx, dy = np.abs(self.x - x), np.abs(self.y - y)
        self.fill((dx * dy == 0) & (dx + dy <= reach), colour)
        self.dot(x, y)

    def stamp(self, x: int, y: int, /, art: str, ramp: Sequence[int] = (), **legend: int) -> None:
        """Pixel art from that corner, with an outline round it."""
        picture = paste(self.image(), outlined(pixels(art, ramp, **legend)), x - 1, y - 1)
        self.rgba = np.array(picture, np.int64)


def sheet(painters: Iterable[Callable[[Badge], None]]) -> Image:
    """A stack of pictures, one by each painter."""
    pictures = []
    for painter in painters:
        badge = Badge()
        painter(badge)
        pictures.append(badge.image())
    return tiled(pictures, 1)
