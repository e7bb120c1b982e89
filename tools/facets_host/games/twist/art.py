"""Orbs that look the same after a quarter turn, and differ in outline, mark and colour."""

import math
from collections.abc import Callable, Sequence

from PIL.Image import Image, Resampling

from facets.ui import theme
from facets_art import palette
from facets_art.draw import (
    arrow,
    blank,
    centred,
    help_strip,
    icon_plate,
    paste,
    pixels,
    place_row,
    radial,
    tiled,
)
from facets_host.games.match.art import effects, hand, selectors

CELL = 16

Shape = Callable[[float, float], float]

# Each colour's outline, as how far a pixel is inside it, and its mark. Both are given the larger
# and the smaller of the pixel's offsets on a 16-pixel orb, so all four quarters are alike.
_OUTLINES: tuple[Shape, ...] = (
    lambda far, near: 7.1 - math.hypot(far, near),  # a ball
    lambda far, near: min(6 - far, (10.6 - far - near) * 0.9),  # a square
    lambda far, near: (7.6 - far - near) * 0.9,  # a diamond
    lambda far, near: max(3.3 - math.hypot(far - 3.4, near - 3.4), 3.2 - far),  # a clover
    lambda far, near: 7.1 - math.hypot(far, near),  # a ring
    lambda far, near: min(7 - far, 3 - near, 8.6 - far - near + near // 2),  # a cross
)
_MARKS: tuple[Callable[[float, float], bool], ...] = (
    lambda far, near: math.hypot(far, near) < 1.7,
    lambda far, near: 1.9 < far < 3.1,
    lambda far, near: far + near < 2.6,
    lambda far, near: far < 1,
    lambda far, near: False,
    lambda far, near: near < 1 and far < 3,
)
_ORANGE, _BLUE = 1, 4


def _orb(colour: int, diameter: int, shades: Sequence[int] = ()) -> Image:
    """Lit from within, since a light from one side would jump when the board lands."""
    ramp = shades or palette.JEWELS[colour]
    dark = theme.NIGHT if shades else ramp[0]

    def shade(x: float, y: float) -> int | None:
        far, near = (offset * 15 / diameter for offset in sorted((abs(x), abs(y)), reverse=True))
        depth = _OUTLINES[colour](far, near)
        if colour == _BLUE:
            depth = min(depth, (math.hypot(far, near) - 2.3) * 1.2)
        depth *= diameter / 15
        if depth < 0:
            return None
        if _MARKS[colour](far, near):
            return dark if colour == _ORANGE else theme.WHITE
        if depth < 0.9:
            return ramp[0] if shades else ramp[1]
        bright = (3.4, 3.4, 2.4, 2.0, 1.9, 2.2)[colour]
        return ramp[2] if depth < bright * diameter / 15 else ramp[3]

    return radial(diameter + diameter % 2, shade)


def _orbs(diameter: int, tile: int) -> list[Image]:
    return [centred(_orb(colour, diameter), tile, tile) for colour in range(6)]


def _grown(colour: int) -> Image:
    """With a white rim, and two shades each so that all six fit a 4-bit sheet."""
    ramp = palette.JEWELS[colour]
    return _orb(colour, 20, (theme.WHITE, theme.NIGHT, ramp[2], ramp[3]))


def _flash() -> Image:
    def shade(x: float, y: float) -> int | None:
        distance = math.hypot(x, y)
        return theme.WHITE if distance < 5.5 else palette.VIOLET[4] if distance < 7.5 else None

    return radial(CELL, shade)


def _icon() -> Image:
    icon = icon_plate(palette.VIOLET)
    for colour, x, y in ((0, 8, 2), (2, 14, 8), (3, 8, 14), (4, 2, 8)):
        paste(icon, _orb(colour, 11), x, y)
    turn = pixels("www... ..ww.. ...w.w ...www ..wwww", w=theme.GOLD)
    return paste(paste(icon, turn, 20, 3), turn.rotate(180), 2, 20)


def _row(strip: Image, colours: str, x: int, y: int, size: int) -> Image:
    orbs = _orbs(size - size // 16, size)
    return place_row(strip, [orbs["ROYGBV".index(letter)] for letter in colours], x, y, size)


def _board(angle: int) -> Image:
    board = blank(36, 36)
    for y, colours in enumerate(("RYG", "BRV", "OGB")):
        _row(board, colours, 3, 3 + 10 * y, 10)
    return board.rotate(-angle, Resampling.NEAREST)


def _help() -> Image:
    _, star, _, beam, _, _ = effects(CELL, _flash())
    swap = _row(_row(help_strip(), "RRB", 4, 2, CELL), "GYR", 4, 18, CELL)
    paste(paste(swap, hand(), 44, 23), arrow(), 61, 15)
    place_row(_row(swap, "GYB", 76, 18, CELL), [star] * 3, 76, 2, CELL)

    runs = paste(_row(help_strip(), "GGGG", 10, 4, 12), arrow(), 66, 8)
    place_row(runs, [beam] * 3, 77, 2, CELL)
    paste(_row(runs, "VVVVV", 4, 21, 12), arrow(), 66, 25)
    place_row(runs, [star] * 3, 77, 19, CELL)

    turn = place_row(help_strip(), [_board(0), _board(45), _board(90)], 0, 0, 46)
    place_row(turn, [arrow()] * 2, 36, 15, 49)
    return tiled([swap, runs, turn], 1)


# The sheets that also have a .pixels file, and the size of each one's pictures
PIXELS = {"orbs": (CELL, CELL), "tumble": (CELL, CELL), "selectors": (2 * CELL + 4, CELL + 2)}


AS_PNG = ("help", "modes")


def sheets() -> dict[str, Image]:
    from facets_host.games.twist import tumble_art  # here, as it draws with these orbs

    return tumble_art.sheets() | {
        "orbs": tiled(effects(CELL, _flash()) + _orbs(15, CELL), 6),
        "grown": tiled(map(_grown, range(6)), 6),
        "selectors": selectors(CELL + 2),
        "icon": _icon(),
        "help": _help(),
    }
