"""What tips point with, in the green of their strip."""

from PIL.Image import Image, Transpose

from facets.ui import theme
from facets_art.draw import outlined, pixels, tiled
from facets_art.palette import GREEN, RED

_ARROW = """
    ...wwg...
    ...wgg...
    ...wgg...
    ...wgd...
    wwwwggggd
    .wgggggd.
    ..wgggd..
    ...wgd...
    ....g....
"""
_CROSS = """
    .........
    .wr...wr.
    .rrr.wrr.
    ..rrrrr..
    ...rrr...
    ..wrrrr..
    .wrr.rrr.
    .rr...rr.
    .........
"""
_TICK = """
    .........
    ......wg.
    .....wgg.
    wg..wgg..
    gggwgg...
    .gggg....
    ..gg.....
    .........
    .........
"""
_RING = """
    ...wwwww...
    .ww.....ww.
    .w.......w.
    w.........w
    w.........w
    w.........w
    w.........w
    w.........w
    .w.......w.
    .ww.....ww.
    ...wwwww...
"""


def _mark(art: str) -> Image:
    return outlined(pixels(art, g=theme.GREEN, d=GREEN[2], r=RED[3]))


def sheets() -> dict[str, Image]:
    """In the order of ui/pointer.py, and of Rainbow's marks_view.py."""
    down = _mark(_ARROW)
    up = down.transpose(Transpose.FLIP_TOP_BOTTOM)
    right = down.transpose(Transpose.TRANSPOSE)
    left = right.transpose(Transpose.FLIP_LEFT_RIGHT)
    marks = (_mark(_CROSS), _mark(_TICK), pixels(_RING))
    return {"pointer": tiled((down, up, left, right), 1), "marks": tiled(marks, 1)}
