"""What tumble adds to Twist's pictures: walls, stones, and its pages of help."""

from PIL.Image import Image, Resampling

from facets.ui import icons, theme
from facets_art.draw import (
    arrow,
    blank,
    box,
    centred,
    help_strip,
    paste,
    pixels,
    tiled,
    words,
)
from facets_art.palette import JEWELS
from facets_host.games.twist.art import CELL, _orb

STEEL = (0x082030, 0x184858, 0x287078, 0x48A0A0, 0x98E0D0)
ROCK = (0x282030, 0x585060, 0x888088, 0xB0A8A8, 0xE0D8D0)
_DOT = 0x303868

# It fills its cell, so that walls which touch make one shape.
_WALL = """
    4444444444444443
    4333333333333321
    4343222222224321
    4331222222223111
    4322222222222211
    4322211111222211
    4322122222322211
    4322122222322211
    4322122222322211
    4322122222322211
    4322233333222211
    4322222222222211
    4343222222224311
    4331222222223111
    3211111111111111
    1000000000000000
"""
_STONE = """
    ................
    .....000000.....
    ...0034443300...
    ..034444333320..
    .03444333333220.
    .03433311332220.
    0334331223222210
    0333331233222210
    0333333332222110
    0231133222112110
    0231232221221110
    .02233222122110.
    .01222222111110.
    ..011211111110..
    ...0011111100...
    .....000000.....
"""
_SMALL_ORBS = (
    "..222.. .23332. 233w332 23www32 233w332 .23332. ..222..",
    "2222222 2333332 2300032 2303032 2300032 2333332 2222222",
    "...2... ..232.. .23w32. 23www32 .23w32. ..232.. ...2...",
    ".22.22. 2332332 2333332 .23w32. 2333332 2332332 .22.22.",
    "..222.. .23332. 23...32 23...32 23...32 .23332. ..222..",
    "..232.. ..232.. 222w222 33www33 222w222 ..232.. ..232..",
)


def wall() -> Image:
    tile = pixels(_WALL, STEEL)
    box(tile, CELL - 1, 1, 1, CELL - 1, STEEL[0])
    return tile


def stone() -> Image:
    return pixels(_STONE, ROCK)


def _gap() -> Image:
    tile = blank(CELL, CELL)
    box(tile, 7, 7, 2, 2, _DOT)
    return tile


def small_board(rows: str, cell: int) -> Image:
    """In a thin frame."""
    lines = rows.split()
    board = blank(cell * len(lines[0]) + 2, cell * len(lines) + 2, theme.EDGE)
    box(board, 1, 1, board.width - 2, board.height - 2, theme.WELL)
    for y, line in enumerate(lines):
        for x, mark in enumerate(line):
            paste(board, _small(mark, cell), 1 + x * cell, 1 + y * cell)
    return board


def _small(mark: str, cell: int) -> Image:
    if mark == "#":
        tile = blank(cell, cell, STEEL[0])
        box(tile, 0, 0, cell - 1, cell - 1, STEEL[4])
        box(tile, 1, 1, cell - 2, cell - 2, STEEL[2])
        box(tile, 3, 3, cell - 6, cell - 6, STEEL[1])
        return tile
    if mark == "@":
        return stone().resize((cell, cell), Resampling.NEAREST)
    if mark == ".":
        return centred(blank(1, 1, _DOT), cell, cell)
    colour = "ROYGBV".index(mark)
    small = pixels(_SMALL_ORBS[colour], JEWELS[colour]) if cell < 10 else _orb(colour, cell - 1)
    return centred(small, cell, cell)


def _steps(*boards: str, captions: tuple[str, ...]) -> Image:
    """Boards side by side, with what leads from each to the next."""
    strip = help_strip()
    pictures = [small_board(rows, 32 // len(rows.split())) for rows in boards]
    pitch = 47 if len(boards) == 3 else 70
    left = (128 - pitch * (len(boards) - 1) - pictures[0].width) // 2
    for at, picture in enumerate(pictures):
        paste(strip, picture, left + at * pitch, 18 - picture.height // 2)
    for at, caption in enumerate(captions):
        middle = left + at * pitch + (pitch + pictures[0].width) // 2
        paste(strip, arrow(), middle - 3, 21 if caption else 15)
        if caption:
            paste(strip, words(caption), middle - 3 * len(caption) + 1, 8)
    return strip


def _par() -> Image:
    strip = paste(help_strip(), small_board("... G.. RGR", 10), 3, 2)
    for row, (count, caption) in enumerate(((3, "Par"), (2, "Par + 2"), (1, "Any win"))):
        paste(strip, words(icons.STAR * 3, theme.HEADER), 48, 2 + 11 * row)
        paste(strip, words(icons.STAR * count, theme.GOLD), 48, 2 + 11 * row)
        paste(strip, words(caption, theme.PALE), 73, 2 + 11 * row)
    return strip


def sheets() -> dict[str, Image]:
    pages = {
        "help4": _steps(
            ".... .... G... R.RR",
            "RG.. .... R... R...",
            ".... R... R... RG..",
            captions=(icons.B, ""),
        ),
        "help5": _steps(
            ".Y.. .#.. ...B @..B",
            "@... ..#Y .... BB..",
            ".... ..#. @... BB.Y",
            captions=(icons.B, ""),
        ),
        "help6": _par(),
    }
    return pages | {"tumble": tiled([stone(), _gap(), blank(CELL, CELL), wall()], 1)}
