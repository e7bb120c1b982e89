"""The captions, icons and borders round the counters, and the count to the dragon's fire."""

from PIL.Image import Image

from facets.ui import icons, theme
from facets_art.draw import blank, box, paste, pixels, words
from facets_art.palette import BROWN, GREEN, GREY, ORANGE, RED, YELLOW

Box = tuple[int, int, int, int]

_FLAME = "...r... ..rr... ..ror.r .rroorr rrooyor royyyor roywyor .roywr."
_DRAGON = "w.....w w33333w 3y333y3 .33233. .33333. .w111w."
_COIN = ".3332. 343321 432121 332121 332121 232211 .1111."
_DOOR = ".3333. 3kkkk2 3kkkk2 3kkkk2 3kkkk2 3kkkk2"


def count(moves: int) -> Image:
    """To the dragon's fire."""
    plate = blank(64, 16)
    urgent = moves < 2
    box(plate, 1, 1, 33, 11, YELLOW[2] if urgent else BROWN[2], 2)
    box(plate, 2, 2, 31, 9, RED[1] if urgent else theme.NIGHT, 1)
    paste(plate, pixels(_FLAME, r=RED[2], o=ORANGE[2], y=YELLOW[2]), 3, 2)
    if not moves:
        return paste(plate, words("now"), 13, 2)
    return paste(paste(plate, words("in", theme.PALE), 11, 2), words(str(moves)), 26, 2)


def _beam(width: int) -> Image:
    beam = blank(width, 1, BROWN[1])
    return paste(paste(beam, blank(3, 1, BROWN[3]), 0, 0), blank(3, 1, BROWN[3]), width - 3, 0)


def _parts(mode: str) -> list[tuple[Image, int, int]]:
    parts = [
        (words(icons.STAR, theme.GOLD), 1, 0),
        (_beam(57), 0, 64),
        (_beam(57), 0, 81),
        (_beam(57), 0, 92),
    ]
    if mode == "classic":
        return [
            *parts,
            (pixels(_DOOR, GREY), 1, 9),
            (words("Streak", BROWN[4]), 2, 65),
            (words("x", theme.GREEN), 41, 65),
            (words("Merges", BROWN[4]), 2, 82),
            (words("Next", BROWN[4]), 5, 99),
        ]
    return [
        *parts,
        (pixels(_DRAGON, GREEN, y=YELLOW[2]), 0, 9),
        (words(icons.HEART, theme.RED), 5, 65),
        (words("Floor", BROWN[4]), 5, 82),
        (pixels(_COIN, YELLOW), 4, 94),
        (words("Next", BROWN[4]), 5, 104),
    ]


def trim(mode: str) -> tuple[Image, list[Box]]:
    """The whole column, and the boxes of it to send. None crosses from one strip to the next."""
    column = blank(64, 128, 0)
    boxes = []
    for picture, x, y in _parts(mode):
        paste(column, picture, x, y)
        left, top, right, bottom = picture.getbbox() or (0, 0, 0, 0)
        for start in range((y + top) // 16 * 16, y + bottom, 16):
            boxes.append((x + left, max(y + top, start), x + right, min(y + bottom, start + 16)))
    return column, sorted(boxes, key=lambda each: each[1])
