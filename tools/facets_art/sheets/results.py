"""The results: stars, a cup, the bar and confetti."""

import math

from PIL import ImageDraw
from PIL.Image import Image

from facets.ui import theme
from facets_art.draw import blank, box, centred, outlined, paste, pixels, rgba, silhouette, tiled
from facets_art.palette import BLUE, GREEN, RED, VIOLET, YELLOW, Ramp

_CUP = """
    ...44444444443...
    .224w433332221.2.
    2..4w433322221..2
    2..4w433222211..2
    2..44333222211..2
    .2.34332222211.2.
    ..22333222211222.
    ....3332222110...
    .....32222110....
    ......122110.....
    .......3210......
    .......3210......
    ......332210.....
    ....433222211....
    ....eeeeeeehh....
    ....ee4332ehh....
    ....hhhhhhhhh....
"""


def _star(ramp: Ramp, size: int) -> Image:
    """Cut like a gem: each point has a lit side and a shaded one."""
    star = blank(size, size)
    pen = ImageDraw.Draw(star)
    middle = (size / 2, size * 0.54)

    def corner(at: int) -> tuple[float, float]:
        reach, angle = size * (0.24 if at % 2 else 0.51), at * math.pi / 5
        return middle[0] + reach * math.sin(angle), middle[1] - reach * math.cos(angle)

    shades = (2, 3, 1, 1, 2, 1, 3, 2, 4, 4)
    for at in (3, 4, 5, 6, 2, 7, 1, 8, 0, 9):
        pen.polygon([middle, corner(at), corner(at + 1)], rgba(ramp[shades[at]]))
    return star


def _large_cup() -> Image:
    cup = blank(29, 29)
    pen = ImageDraw.Draw(cup)
    for left in (0, 19):
        pen.ellipse((left, 2, left + 9, 13), outline=rgba(YELLOW[1 if left else 2]), width=2)
    widths = [10] * 2 + [9] * 7 + [8, 8, 7, 7, 6, 5, 4, 2, 2, 2, 2, 3, 5, 6]
    for y, half in enumerate(widths):
        for x in range(-half, half + 1):
            light = (3, 4, 4, 3, 3, 2, 2, 2, 1, 1, 0)[(x + half) * 10 // (2 * half)]
            cup.putpixel(
                (14 + x, y), rgba(YELLOW[max(0, light + (y == 0 and light < 4) - (y == 2))])
            )
    box(cup, 6, 23, 17, 6, theme.HEADER)
    box(cup, 6, 23, 16, 5, theme.EDGE)
    box(cup, 10, 25, 9, 2, YELLOW[2])
    return paste(cup, pixels("..w.. wwwww .www. .w.w."), 12, 6)


def _bar(filled: int) -> Image:
    tile = blank(4, 4, theme.NIGHT)
    for y, shade in enumerate((3, 2, 2, 1)):
        if filled:
            box(tile, 0, y, filled, 1, YELLOW[shade])
    return tile


def sheets() -> dict[str, Image]:
    dark = (theme.WELL, theme.WELL, theme.HEADER, theme.HEADER, theme.EDGE)
    large = (_star(dark, 29), _star(YELLOW, 29), silhouette(_star(YELLOW, 29), theme.WHITE))
    small = (_star(dark, 17), _star(YELLOW, 17), pixels(_CUP, YELLOW, e=theme.EDGE, h=theme.HEADER))
    confetti = [pixels("33.. 322. .222 ..22", ramp) for ramp in (RED, GREEN, BLUE, VIOLET, YELLOW)]
    return {
        "prizes": tiled([centred(outlined(each), 32, 32) for each in (*large, _large_cup())], 4),
        "small": tiled([centred(outlined(each), 20, 20) for each in small], 3),
        "bits": tiled([*map(_bar, range(5)), *confetti], 10),
    }
