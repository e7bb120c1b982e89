"""What every page of a level map is drawn with: its road, its stops and its stamps.

page = Page("gems", 1, colours)     # up to 12 of its own
...                                 # paint the land, as on any Painting
page.solid(page.road(3), ramp)
...                                 # and what stands on it
sheet = page.sheet(light, dark, marker)

Its name and stops are that line of games/GAME/worlds.txt. Sheets named map1 and on become map.raw.
"""

from collections.abc import Sequence

import numpy as np
from PIL.Image import Image, fromarray

from facets.ui import theme
from facets_art.draw import blank, outlined, paste, pixels, words
from facets_art.paint import Mask, Painting, Point, channels, points, smoothed
from facets_host import paths

SCENE = (44, 60)  # the size of the scenery beside the board
WIDTH = 160
HEIGHT = 80
_STAMPS = 16  # rows, under the picture

_PLATE = """
    ..kkkkkkkkkkk..
    .kwwwwwwwwwwwk.
    kwwwwwwwwwwww0k
    kwwwwwwwwwwww0k
    kwwwwwwwwwwww0k
    kwwwwwwwwwwww0k
    kwwwwwwwwwwww0k
    kwwwwwwwwwwww0k
    kwwwwwwwwwww00k
    .k00000000000k.
    ..kkkkkkkkkkk..
"""
_LOCKED = """
    ..kkkkkkkkkkk..
    .k11111111111k.
    k1111100011111k
    k1111011101111k
    k1111011101111k
    k1110000000111k
    k111000k000111k
    k111000k000111k
    k1110000000111k
    .k11111111111k.
    ..kkkkkkkkkkk..
"""
_STAR = "..g.. ggggg .ggg. .ggg. .g.g."
_MARKER = """
    ..kkkkkkk..
    ..kwwwwwk..
    ..kw000wk..
    kkkw000wkkk
    kwww000wwwk
    kw0000000wk
    .kw00000wk.
    ..kw000wk..
    ...kw0wk...
    ....kwk....
    .....k.....
"""


def stand(scene: Painting, picture: Image, feet: str) -> None:
    """One at each "x,y", by the middle of its foot, from the back to the front."""
    for x, y in sorted(points(feet), key=lambda point: point[1]):
        scene.paste(picture, x, y - picture.height + picture.height // 2 + 1)


class Page(Painting):
    """It may also use theme.NIGHT, WHITE and GOLD. Any other colour becomes the nearest."""

    def __init__(self, game: str, number: int, colours: Sequence[int]) -> None:
        super().__init__(WIDTH, HEIGHT)
        self.colours = [*dict.fromkeys((theme.NIGHT, theme.WHITE, theme.GOLD, *colours))]
        if len(self.colours) > 15:  # one more is the clear one
            raise ValueError(f"{len(self.colours)} colours, and a page may have 15")
        lines = (paths.PACKAGE / f"games/{game}/worlds.txt").read_text().splitlines()
        self.name, _, stops = lines[number - 1].partition(":")
        self.stops = points(stops)
        inside = [9 <= x <= 150 and 16 <= y <= 68 for x, y in self.stops]
        if len(self.name) > 19 or inside != [True] * 12:
            raise ValueError("a world has a name of 19 letters, and 12 stops from 9,16 to 150,68")

    def course(self, end: Point | None = None) -> list[Point]:
        """Through the stops, from the left edge to the right one or to `end`."""
        stops = np.array([(-8, self.stops[0][1]), *self.stops, end or (168, self.stops[-1][1])])
        # Smoothing cuts corners, so each is first pushed out.
        stops[1:-1] += (2 * stops[1:-1] - stops[:-2] - stops[2:]) / 6
        return smoothed(stops.tolist(), 2)

    def road(self, radius: float, end: Point | None = None) -> Mask:
        return self.stroke(self.course(end), radius)

    def stand(self, picture: Image, feet: str) -> None:
        stand(self, picture, feet)

    def sheet(self, light: int, dark: int, marker: int) -> Image:
        """With a blank plate at each stop, and the stamps. The colours are for those."""
        for x, y in self.stops:
            self.paste(pixels(_PLATE, [light]), x, y)
        sheet = paste(blank(WIDTH, HEIGHT + _STAMPS), self.image(), 0, 0)
        for digit in range(10):
            paste(sheet, words(str(digit), theme.NIGHT).crop((0, 1, 5, 8)), 5 * digit, HEIGHT)
        star = outlined(pixels(_STAR, g=theme.GOLD), corners=True)
        for at in range(3):
            paste(sheet, star, 6 * at, HEIGHT + 8)
        paste(sheet, pixels(_LOCKED, [light, dark]), 60, HEIGHT)
        paste(sheet, pixels(_MARKER, [marker]), 80, HEIGHT)
        rgba = np.array(sheet, np.int64)
        allowed = channels(self.colours)
        rgba[..., :3] = allowed[((rgba[..., None, :3] - allowed) ** 2).sum(axis=3).argmin(axis=2)]
        sheet = fromarray(rgba.astype(np.uint8))
        places = bytes([int(part) for stop in self.stops for part in stop])
        sheet.info["heading"] = self.name.ljust(20).encode("ascii") + places
        return sheet
