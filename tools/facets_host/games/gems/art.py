"""The six cuts of gem and their special forms, and the help pictures."""

import math
from collections.abc import Sequence

from PIL.Image import Image, Transpose

from facets.ui import icons, theme
from facets_art import palette
from facets_art.draw import (
    arrow,
    blank,
    box,
    help_strip,
    icon_plate,
    outlined,
    paste,
    pixels,
    place_row,
    radial,
    tiled,
    words,
)
from facets_host.games.gems.obstacle_art import crate, hole, relic, small_ones
from facets_host.games.match.art import effects, hand, selectors

CELL = 14
RED, ORANGE, YELLOW, GREEN, BLUE, VIOLET = range(6)

# Side by side: red, orange, yellow, green, blue, violet.
_CUTS = """
    ............  .....43.....  .....w3.....  ...444443...  ............  .....43.....
    .4444444443.  ...444332...  ....4432....  ..44w33332..  ..44w44332..  .....42.....
    .4w44444431.  .444w433222.  ...444322...  ..4w333321..  .44w4333222.  ....4w21....
    .4433333221.  .44w3333211.  ..44w43222..  ..43322211..  444433332221  ....4321....
    .4433222211.  .4433322211.  .44w4432222.  ..43222211..  333244422110  ...4w3221...
    .4432222211.  .3333222211.  444444322222  ..43222211..  .3323332110.  ...433221...
    .3332222211.  .3332222211.  333332111110  ..43222211..  ..32333210..  ..44332211..
    .3332222211.  .3332222211.  .3333211110.  ..33222211..  ...223210...  ..43322211..
    .3322222211.  .2222222100.  ..33321110..  ..33222211..  ....2321....  .4432222211.
    .3211111101.  .2221111000.  ...332110...  ..32111101..  ....2310....  .4322222221.
    .2111111100.  ...211100...  ....3210....  ..21111100..  .....20.....  432111111110
    ............  .....10.....  .....20.....  ...100000...  ............  211111111000
"""
_ROW_MARK = """
    ..w0......0w..
    .ww0......0ww.
    wwww444444wwww
    wwww444444wwww
    .ww0......0ww.
    ..w0......0w..
"""
_BLAST_MARK = """
    .0ww0.
    00ww00
    wwwwww
    wwwwww
    00ww00
    .0ww0.
"""
_ICE = """
    .444444444443.
    4ww4443333w332
    4w4......w..32
    44......w...32
    44..........32
    43..........32
    43..........32
    43..........32
    43..........32
    43..........22
    43.........w22
    33........w.22
    33333222222222
    .222222222222.
"""
_SMALL = """
    .......  ...3...  ...3...  ..333..  .......  ...3...
    4444443  .44332.  ..432..  .43321.  .44332.  ...3...
    4333321  4433221  .44322.  .43221.  4433221  ..432..
    4322221  3332221  4443222  .43221.  3323210  ..421..
    3322221  3322211  .33111.  .33221.  .32310.  .43221.
    3222211  .22110.  ..311..  .32211.  ..221..  .32221.
    2111111  ...1...  ...1...  ..111..  ...1...  3211110
"""


def _side_by_side(art: str, ramps: Sequence[palette.Ramp] = palette.JEWELS) -> list[Image]:
    columns = zip(*(line.split() for line in art.strip().splitlines()), strict=True)
    return [
        outlined(pixels(" ".join(rows), ramp)) for rows, ramp in zip(columns, ramps, strict=True)
    ]


def _gem(colour: int) -> Image:
    return _side_by_side(_CUTS)[colour]


def _row_gem(colour: int) -> Image:
    return paste(_gem(colour), pixels(_ROW_MARK, palette.JEWELS[colour]), 0, 4)


def _column_gem(colour: int) -> Image:
    mark = pixels(_ROW_MARK, palette.JEWELS[colour]).transpose(Transpose.TRANSPOSE)
    return paste(_gem(colour), mark, 4, 0)


def _blast_gem(colour: int) -> Image:
    """Aglow to its corners, with a white-hot core."""
    ramp = palette.JEWELS[colour]

    def glow(x: float, y: float) -> int | None:
        off = abs(abs(x) - abs(y))
        return ramp[4] if off < 1 else ramp[3] if off < 2 else ramp[2] if off < 3 else None

    return paste(paste(radial(CELL, glow), _gem(colour), 0, 0), pixels(_BLAST_MARK, ramp), 4, 4)


def _iced_gem(colour: int) -> Image:
    frozen = blank(CELL, CELL)
    box(frozen, 1, 1, 12, 12, palette.BLUE[3])
    paste(frozen, _gem(colour), 0, 0)
    return paste(frozen, pixels(_ICE, (0, 0, palette.BLUE[3], palette.BLUE[4], theme.WHITE)), 0, 0)


def _prism() -> Image:
    def wheel(x: float, y: float) -> int | None:
        distance = math.hypot(x, y)
        if distance > 7:
            return None
        if distance < 2.2 or (distance > 6 and x + y < 3):
            return theme.WHITE
        if distance > 6:
            return palette.BLUE[4]
        ramp = palette.JEWELS[int((math.atan2(y, x) / math.pi + 1) * 3) % 6]
        return ramp[3] if distance < 3.6 else ramp[2]

    return radial(CELL, wheel)


def _goal_icons() -> Image:
    """In two shades and white, so that the sheet has 16 colours and takes half the heap."""
    ramps = [(ramp[1], ramp[1], ramp[2], ramp[2], theme.WHITE) for ramp in palette.JEWELS]
    frost = (*palette.BLUE[:3], palette.BLUE[2], palette.BLUE[4])
    ice = outlined(pixels("wwwww44 w44w443 w4w4443 ww44433 w444w33 444w333 4333333", frost))
    star = "...4... ..443.. 4443322 .43322. ..322.. .32.21. .2...1."
    return tiled([*_side_by_side(_SMALL, ramps), ice, outlined(pixels(star, ramps[2]))], 8)


def _icon() -> Image:
    icon = icon_plate(palette.RED)
    for colour, x, y in ((GREEN, 12, 2), (RED, 2, 3), (BLUE, 7, 12)):
        paste(icon, _gem(colour), x, y)
    return icon


def _gems(strip: Image, colours: str, x: int, y: int) -> Image:
    gems = [None if letter == "." else _gem("ROYGBV".index(letter)) for letter in colours]
    return place_row(strip, gems, x, y, CELL)


def _help() -> Image:
    star = effects(CELL, _prism())[1]
    swap = _gems(_gems(help_strip(), "RRB", 8, 3), "GYR", 8, 18)
    paste(paste(swap, selectors(16).crop((16, 0, 32, 16)), 35, 17), hand(), 45, 22)
    _gems(paste(swap, arrow(), 61, 15), "GYB", 78, 18)
    place_row(swap, [star] * 3, 78, 3, CELL)

    combo = help_strip()
    for wave, colours in enumerate(("RRR", "GGG", "VVV")):
        place_row(
            combo, [_side_by_side(_SMALL)["ROYGBV".index(c)] for c in colours], 6 + 44 * wave, 7, 9
        )
        paste(combo, words(f"{30 * (wave + 1)}", theme.GOLD), 14 + 44 * wave, 20)
    place_row(combo, [arrow()] * 2, 38, 15, 44)

    specials = _gems(help_strip(), "GGGG", 16, 3)
    place_row(specials, [_row_gem(GREEN), _column_gem(GREEN)], 89, 3, 16)
    small = _side_by_side(_SMALL)[RED]
    for x, y in ((0, 0), (1, 0), (2, 0), (0, 1), (0, 2)):
        paste(specials, small.resize((6, 6), 0), 35 + 6 * x, 17 + 6 * y)
    paste(specials, _blast_gem(RED), 97, 20)
    paste(paste(specials, arrow(), 77, 8), arrow(), 77, 24)

    prisms = paste(paste(_gems(help_strip(), "YYYYY", 10, 3), arrow(), 86, 8), _prism(), 100, 3)
    place_row(prisms, [_prism(), None, _blast_gem(VIOLET)], 24, 20, CELL)
    paste(paste(prisms, words("+"), 42, 22), words("= !!!", theme.GOLD), 76, 22)

    journey = place_row(help_strip(), [_iced_gem(ORANGE), _gem(ORANGE), _gem(ORANGE)], 8, 11, CELL)
    paste(paste(journey, arrow(), 58, 15), _goal_icons().crop((54, 0, 63, 9)), 76, 7)
    paste(journey, words(icons.TICK, theme.GREEN), 90, 7)
    paste(journey, words(icons.STAR * 3, theme.GOLD), 77, 20)
    return tiled([swap, combo, specials, prisms, journey], 1)


def _help_with_obstacles() -> dict[str, Image]:
    crates = _gems(help_strip(), "GGG", 8, 3)
    place_row(crates, [crate(1), crate(2), hole()], 8, 18, CELL)
    place_row(paste(crates, arrow(), 61, 15), [None, crate(1), hole()], 78, 18, CELL)

    relics = _gems(paste(help_strip(), relic(), 22, 3), "BBB", 8, 18)
    paste(paste(relics, arrow(), 61, 15), relic(), 82, 18)
    paste(relics, words(icons.TICK, theme.GREEN), 100, 20)
    return {"help6": crates, "help7": relics}


# The sheets that also have a .pixels file, and the size of each one's pictures
PIXELS = {"gems": (CELL, CELL), "obstacles": (CELL, CELL), "selectors": (2 * CELL + 4, CELL + 2)}


AS_PNG = ("help", "modes")


def sheets() -> dict[str, Image]:
    kinds = (_gem, _row_gem, _column_gem, _blast_gem, _iced_gem)
    gems = [kind(colour) for kind in kinds for colour in range(6)]
    return {
        "gems": tiled(effects(CELL, _prism()) + gems, 6),
        "obstacles": tiled([relic(), hole(), crate(1), crate(2)], 4),
        "obstacle_goals": tiled(small_ones(), 2),
        "selectors": selectors(CELL + 2),
        "goals": _goal_icons(),
        "icon": _icon(),
        "help": _help(),
    } | _help_with_obstacles()
