"""Rainbow: mounds in two sizes, five marked balls, the sky and its hill, and the blue screen."""

import math
from collections.abc import Sequence

from PIL import ImageDraw, ImageOps
from PIL.Image import Image

from facets.ui import icons, theme
from facets_art.draw import (
    blank,
    box,
    centred,
    help_strip,
    icon_plate,
    outlined,
    paste,
    pixels,
    radial,
    rgba,
    tiled,
    words,
)
from facets_art.palette import BLUE, BROWN, GREEN, GREY, RED, VIOLET, YELLOW

_RAMPS = (RED, YELLOW, GREEN, BLUE, VIOLET)
_GRASS = (0x185038, 0x206840, GREEN[3])
_SOIL = 0x201420
_DUSK = (0x182058, 0x283080, 0x484098, 0x7858A8)
_INKS = (BLUE[3], GREEN[3], RED[3], VIOLET[3], YELLOW[2], theme.WHITE, theme.WHITE, theme.WHITE)
_LEGEND = {"b": BLUE[1], "l": BLUE[3], "g": GREEN[3], "r": RED[3], "y": YELLOW[2], "s": _SOIL}

# A heart, a star, a tree, a drop and a moon tell the balls apart without their colours.
_MARKS = (
    ".ww..ww. wwwwwwww wwwwwwww wwwwwwww .wwwwww. ..wwww.. ...ww...",
    "...00... ...00... 00000000 .000000. ..0000.. .000000. .00..00.",
    "...ww... ..wwww.. ..wwww.. .wwwwww. wwwwwwww ...ww... ...ww...",
    "...0.. ..00.. .0000. .0000. 000000 0w0000 00w000 .0000.",
    "..www... .www.... www..... www..... www..... wwww...w .wwwwww. ..wwww..",
)
_MOUNDS = {
    16: """
        .....3443.....
        ...33444332...
        ..3344333322..
        .233433332221.
        .233333232221.
        22333232222121
        22232222221211
        12222221221111
        .112212111111.
        ...11111111...
    """,
    12: """
        ...3443...
        ..344332..
        .23433221.
        .23332221.
        2232222121
        1222212111
        .11111111.
    """,
}
_FLAG = "wrrr... wrrrrr. wrrrrrr wrrrrr. wrrr... w...... w......"
_MONITOR = """
    wwwwwwwwww
    wbbbbbbbbw
    wbbwbbwbbw
    wbbbbbbbbw
    wbbbwwbbbw
    wbbwbbwbbw
    wwwwwwwwww
    ....ll....
    ..wwwwww..
"""
# What stands on a classic mound, and where. A bad one has the corner of a screen as well.
_TRIMMINGS = (("g.g .g.", 4, 2), ("ww 44", 9, 8), (".y. y4y .y.", 3, 6))
_CORNERS = (("lls bls bbs", 10, 8), ("sll slb .sb", 3, 8), ("ss. lls bls", 9, 5))


def _art(art: str) -> Image:
    return pixels(art, BROWN, **_LEGEND)


def _grass(size: int) -> Image:
    tile = blank(size, size, _GRASS[1])
    for x, y in ((1, 1), (size - 5, size // 2), (size // 4, size - 3)):
        paste(tile, pixels("0.0 .0.", _GRASS), x, y)
    return tile


def _mound(size: int, sunk: int = 0) -> Image:
    heap = _art(_MOUNDS[size])
    heap = outlined(heap.crop((0, 0, heap.width, heap.height - sunk)), BROWN[0])
    tile = _grass(size)
    box(tile, 1, size - 4, size - 1, 4, _GRASS[0], 2)
    return paste(tile, heap, 0, size - 1 - heap.height)


def _dug(size: int, count: int) -> Image:
    tile = blank(size, size, BROWN[0])
    box(tile, 0, 0, size - 1, size - 1, _SOIL)
    if count:
        digit = words(str(count), _INKS[count - 1])
        for x in (0, 1):  # twice, for weight
            paste(tile, digit, (size - 7) // 2 + x, (size - 10) // 2)
    return tile


def _flagged(size: int) -> Image:
    flag = _art(_FLAG + " w......" * ((size - 10) // 2))
    return paste(_mound(size, size // 4), outlined(flag, _SOIL), size // 2 - 4, 0)


def _dust(size: int) -> Image:
    tile = _dug(size, 0)
    for shade, lift in ((2, 0), (3, 1)):
        for x, y, width in ((0, 4, 5), (7, 6, 4), (5, 0, 4), (3, 8, 3), (5, 5, 2), (1, 1, 2)):
            left, top, across = (round(n * size / 12) for n in (x, y, width))
            box(tile, left, top, across - lift, across - lift, BROWN[shade], across // 2)
    return tile


def _classic(look: int, bad: bool) -> Image:
    tile = _mound(16)
    for art, x, y in (_TRIMMINGS[look], *([_CORNERS[look]] if bad else [])):
        paste(tile, _art(art), x, y)
    return tile


def _ground(size: int) -> list[Image]:
    """In the order of field.py, then of field_view.py."""
    flowers = paste(_grass(size), _art(".w. wyw .w."), 3, 4)
    paste(flowers, _art(".r. ryr .r."), size - 5, size - 5)
    exposed = centred(outlined(_art(_MONITOR), _SOIL), size, size)
    return [
        *(_dug(size, count) for count in range(9)),
        _mound(size),
        _flagged(size),
        _grass(size),
        paste(_mound(size, size // 3), exposed, 0, 0),
        _dust(size),
        _mound(size, size // 3),
        flowers,
    ]


def _ball(index: int) -> Image:
    ramp = _RAMPS[index]

    def shade(x: float, y: float) -> int | None:
        if math.hypot(x, y) > 7:
            return None
        lit = math.hypot(x + 1.6, y + 1.8)
        return ramp[1] if lit > 7.3 else ramp[3] if math.hypot(x - 1, y - 1) > 7 else ramp[2]

    ball = paste(radial(14, shade), centred(pixels(_MARKS[index], ramp), 14, 14), 0, 0)
    return outlined(paste(ball, pixels(".w w."), 2, 2))


def _socket() -> Image:
    def shade(x: float, y: float) -> int | None:
        if math.hypot(x, y) > 6.4:
            return None
        return theme.HEADER if math.hypot(x + 0.8, y + 0.8) > 6.4 else theme.NIGHT

    return radial(16, shade)


def _arc(picture: Image, centre_x: int, base: int, width: int, height: int, band: int) -> None:
    """Five bands, the outermost `width` and `height` from the centre."""
    for y in range(min(base, picture.height)):
        for x in range(min(picture.width, centre_x + width)):
            across, up = x + 0.5 - centre_x, base - y - 0.5
            depth = (1 - math.hypot(across / width, up / height)) * (width + height) / 2
            if 0 <= depth < 5 * band:
                light = band > 3 and depth % band < 1.4
                picture.putpixel((x, y), rgba(_RAMPS[int(depth // band)][3 if light else 2]))


def _dusk() -> Image:
    """Six slices of sky: plain, three with stars, and a larger star in two."""
    sky = blank(24, 72)
    for y in range(72):
        for x in range(24):
            level = (y + (3 if (x + y) % 2 else 0)) // 19
            sky.putpixel((x, y), rgba(_DUSK[level]))
    for x, y in ((5, 9), (10, 30), (13, 17), (6, 44)):
        sky.putpixel((x, y), rgba(BLUE[3]))
    return paste(sky, pixels("..b.. ..w.. bwwwb ..w.. ..b..", b=BLUE[3]), 17, 21)


def _hill() -> Image:
    """The left half: the sea, and a hill with two and a half slots."""
    hill = blank(80, 26, _DUSK[1])
    box(hill, 0, 0, 80, 1, _DUSK[2])
    for x, y, width in ((3, 3, 7), (17, 2, 5), (9, 6, 9), (30, 4, 6), (46, 2, 8), (68, 3, 5)):
        box(hill, x, y, width, 1, _DUSK[3])
    pen = ImageDraw.Draw(hill)
    for drop, colour in enumerate((GREEN[2], _GRASS[1])):
        pen.ellipse((-50, 6 + drop, 209, 60), rgba(colour))
    for x, y in ((4, 21), (14, 17), (20, 22), (45, 22), (67, 23)):
        paste(hill, pixels("0.0 .0.", _GRASS), x, y)
    paste(hill, _art(".w. wyw .w."), 9, 19)
    for x in (27, 49, 71):
        box(hill, x, 18, 18, 5, _GRASS[0], 2)
        paste(hill, _slot(), x, 11)
    box(hill, 0, 24, 80, 2, theme.NIGHT)
    return hill


def _slot() -> Image:
    return outlined(
        pixels(
            """
            ...4444444444...
            .44000000000044.
            4400000000000044
            3440000000000443
            2334444444444332
            .12233333333221.
            ...1122222211...
            ..222333333222..
            """,
            (theme.NIGHT, *GREY),
        )
    )


def _cursor(size: int) -> Image:
    corner = pixels("wwwwk wwwwk wwkk. wwk.. kk..." if size > 14 else "wwwk wkk. wk.. k...")
    quarter = paste(blank(size, size), corner, 0, 0)
    paste(quarter, ImageOps.mirror(quarter), 0, 0)
    return paste(blank(18, 18), paste(quarter, ImageOps.flip(quarter), 0, 0), 0, 0)


def _bits() -> list[Image]:
    """A crumb, a glint, and the strip's two counters: flags to plant and balls to find."""
    return [
        centred(picture, 8, 8)
        for picture in (
            outlined(_art("43 32"), BROWN[0]),
            _art("..y.. ..w.. ywwwy ..w.. ..y.."),
            _art(_FLAG + " w......"),
            _art("........ ..3443.. .344332. .343322. 23332221 22222211 .111111. ........"),
        )
    ]


def _face(winking: bool) -> Image:
    face = blank(32, 32)
    box(face, 12, 24, 8, 5, GREY[2])
    box(face, 7, 28, 18, 3, GREY[4], 1)
    box(face, 0, 0, 32, 26, GREY[2], 3)
    box(face, 0, 0, 31, 25, GREY[4], 3)
    box(face, 3, 3, 26, 19, BLUE[0], 2)
    cross = pixels("w...w .w.w. ..w.. .w.w. w...w")
    if winking:
        box(face, 9, 6, 3, 5, theme.WHITE)
        paste(face, pixels(".www. w...w"), 19, 8)
        mouth = pixels("w..........w .w........w. ..wwwwwwww.. .....rrr.... .....rrr....", r=RED[3])
    else:
        paste(paste(face, cross, 8, 6), cross, 19, 6)
        mouth = pixels("............ ...wwwwww... .ww......ww. w..........w")
    return paste(face, mouth, 10, 14)


def _icon() -> Image:
    inside = blank(24, 24)
    _arc(inside, 12, 14, 12, 13, 2)
    paste(inside, outlined(_art(_MOUNDS[16]), BROWN[0]), 4, 12)
    return paste(icon_plate(BLUE), inside, 2, 2)


def _strip(*parts: tuple[Image, int, int]) -> Image:
    strip = help_strip()
    for picture, x, y in parts:
        paste(strip, picture, x, y)
    return strip


def _help(balls: Sequence[Image]) -> list[Image]:
    large, small = _ground(16), _ground(12)
    arrow = words(icons.RIGHT, theme.GOLD)

    def patch(rows: str) -> Image:
        tiles = (small["012345678mf".index(mark)] for mark in rows.replace(" ", ""))
        return tiled(tiles, len(rows.split()[0]))

    def doubled(picture: Image) -> Image:
        return picture.resize((32, 32), 0)

    bow = blank(64, 32)
    _arc(bow, 32, 32, 30, 30, 3)
    slots = [(_slot(), 11 + 22 * slot, 23) for slot in range(5)]
    return [
        _strip(
            (large[9], 8, 18), (balls[0], 8, 2), (large[9], 24, 18), (arrow, 47, 14), (bow, 58, 2)
        ),
        _strip(
            (doubled(_classic(0, False)), 4, 2),
            (words(icons.TICK, theme.GREEN), 39, 13),
            (doubled(_classic(0, True)), 52, 2),
            (arrow, 86, 13),
            (_face(False), 94, 2),
        ),
        _strip(
            *slots,
            *((balls[slot], 12 + 22 * slot, 13) for slot in (0, 1, 4)),
            (balls[2], 56, 1),
            (words(icons.DOWN, theme.GOLD), 61, 16),
        ),
        _strip((patch("001f211mmm 00112f2mmm 0000112mmm"), 4, 0)),
        _strip(
            (patch("1fm 11m 01m"), 14, 0),
            (_cursor(14), 25, 11),
            (words(icons.A + icons.RIGHT, theme.GOLD), 55, 13),
            (patch("1f1 112 011"), 78, 0),
        ),
        _strip(
            (balls[2], 14, 1),
            (words("is next to"), 34, 4),
            (balls[0], 97, 1),
            (balls[3], 14, 19),
            (words("is at an end"), 34, 22),
        ),
    ]


AS_PNG = ("help", "modes")


def sheets() -> dict[str, Image]:
    balls = [_ball(index) for index in range(5)]
    classic = [_classic(look, bad) for bad in (False, True) for look in range(3)]
    return {
        "large": tiled(_ground(16) + classic, 1),
        "small": tiled(_ground(12), 1),
        "balls": tiled([_socket(), *balls, blank(16, 16)], 1),
        "dusk": _dusk(),
        "hill": _hill(),
        "cursor": tiled((_cursor(18), _cursor(14)), 2),
        "bits": tiled(_bits(), 1),
        "face": tiled((_face(False), _face(True)), 1),
        "plan": pixels("g33g 3321 2211 gggg", BROWN, g=_GRASS[1]),
        "icon": _icon(),
        "help": tiled(_help(balls), 1),
    }
