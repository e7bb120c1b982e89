"""The results: stars, a cup, a flag, the bar and confetti."""

import math

from PIL import ImageDraw
from PIL.Image import Image

from facets.ui import theme
from facets_art.draw import blank, box, centred, outlined, pixels, rgba, silhouette, tiled
from facets_art.palette import BLUE, GREEN, RED, VIOLET, YELLOW, Ramp

_SIZE = 20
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
_FLAG = """
    43...............
    32wwwhhh...hhhwww
    32wwwhhhwwwhhhwww
    32wwwhhhwwwhhhwww
    32hhhwwwwwwwwwhhh
    32hhhwwwhhhwwwhhh
    32hhhwwwhhhwwwhhh
    32wwwhhhhhhhhhwww
    32wwwhhhwwwhhhwww
    32wwwhhhwwwhhhwww
    32......www......
    32...............
    32...............
    32...............
    21...............
    21...............
    10...............
"""


def _star(ramp: Ramp) -> Image:
    """Cut like a gem: each point has a lit side and a shaded one."""
    star = blank(17, 17)
    pen = ImageDraw.Draw(star)

    def corner(at: int) -> tuple[float, float]:
        reach = 4.1 if at % 2 else 8.7
        return 8.5 + reach * math.sin(at * math.pi / 5), 9.2 - reach * math.cos(at * math.pi / 5)

    for at, shade in (
        (3, 1),
        (4, 2),
        (5, 1),
        (6, 3),
        (2, 1),
        (7, 2),
        (1, 3),
        (8, 4),
        (0, 2),
        (9, 4),
    ):
        pen.polygon([(8.5, 9.2), corner(at), corner(at + 1)], rgba(ramp[shade]))
    return star


def _bar(filled: int) -> Image:
    tile = blank(4, 4, theme.NIGHT)
    for y, shade in enumerate((3, 2, 2, 1)):
        if filled:
            box(tile, 0, y, filled, 1, YELLOW[shade])
    return tile


def sheets() -> dict[str, Image]:
    dark = (theme.WELL, theme.WELL, theme.HEADER, theme.HEADER, theme.EDGE)
    prizes = (
        _star(dark),
        _star(YELLOW),
        silhouette(_star(YELLOW), theme.WHITE),
        pixels(_CUP, YELLOW, e=theme.EDGE, h=theme.HEADER),
        pixels(_FLAG, YELLOW, h=theme.HEADER),
    )
    confetti = [pixels("33.. 322. .222 ..22", ramp) for ramp in (RED, GREEN, BLUE, VIOLET, YELLOW)]
    return {
        "prizes": tiled([centred(outlined(each), _SIZE, _SIZE) for each in prizes], len(prizes)),
        "bits": tiled([*map(_bar, range(5)), *confetti], 10),
    }
