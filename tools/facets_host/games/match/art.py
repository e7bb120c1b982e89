"""What Gems and Twist share: sparks, the hand, digits, banners, and ways to draw effects."""

import math

from PIL.Image import Image

from facets.ui import theme
from facets_art import palette
from facets_art.draw import (
    blank,
    box,
    centred,
    font_sheet,
    outlined,
    paste,
    pixels,
    radial,
    silhouette,
    tiled,
)

BANNERS = (
    *("RESHUFFLE", "MOVES USED", "LEVEL WON!", "TIME'S UP!"),
    *("SPARKLING!", "BRILLIANT!", "DAZZLING!", "LEGENDARY!"),
)
_HAND = """
    ..ww.....
    ..w4.....
    ..w4.....
    ..w4w4...
    ..w4w4w4.
    w.wwwwww4
    w4wwwwww4
    .wwwwww44
    ..wwww443
    ...44433.
    ...bbbbb.
"""
_DIGITS = """
    .ww.  .ww.  www.  www.  w..w  wwww  .ww.  wwww  .ww.  .ww.
    w..w  www.  ...w  ...w  w..w  w...  w...  ...w  w..w  w..w
    w..w  .ww.  ...w  ...w  w..w  www.  www.  ...w  w..w  w..w
    w..w  .ww.  .ww.  .ww.  wwww  ...w  w..w  ..w.  .ww.  .www
    4..4  .44.  4...  ...4  ...4  ...4  4..4  .4..  4..4  ...4
    3..3  .33.  3...  ...3  ...3  ...3  3..3  .3..  3..3  ...3
    .22.  2222  2222  222.  ...2  222.  .22.  .2..  .22.  .22.
"""


def effects(size: int, prism: Image) -> list[Image]:
    """The first row of a board's sheet, in the order of art_view.py."""
    reach = size / 2

    def star(x: float, y: float) -> int | None:
        spread = math.sqrt(abs(x) / reach) + math.sqrt(abs(y) / reach)
        return theme.WHITE if spread < 1.08 else palette.YELLOW[3] if spread < 1.26 else None

    def ring(x: float, y: float) -> int | None:
        gap = min(abs(x), abs(y)) < 1 or not reach - 2 < math.hypot(x, y) < reach - 0.6
        return None if gap else palette.BLUE[4]

    def beam(_: float, y: float) -> int | None:
        shades = (theme.WHITE, theme.WHITE, palette.BLUE[3], palette.BLUE[1])
        return shades[int(abs(y))] if abs(y) < len(shades) else None

    def fire(x: float, y: float) -> int | None:
        depth = math.hypot(x, y) / (reach - 0.3 + 0.9 * math.cos(8 * math.atan2(y, x)))
        shades = (
            theme.WHITE,
            palette.YELLOW[3],
            palette.YELLOW[2],
            palette.ORANGE[2],
            palette.RED[2],
        )
        return shades[int(depth * len(shades))] if depth < 1 else None

    rules = (star, ring, beam, lambda x, y: beam(y, x), fire)
    return [prism, *(radial(size, rule) for rule in rules)]


def selectors(size: int) -> Image:
    """White corners for the cursor, and a whole hot frame for a picked gem."""
    cursor = blank(size, size)
    corner = pixels(".wwwwk wwwwwk wwkkkk wwk... wwk... kkk...")
    for _ in range(4):
        cursor = paste(cursor, corner, 0, 0).rotate(90)
    hot = blank(size, size)
    box(hot, 0, 0, size, size, palette.ORANGE[2], 2)
    box(hot, 1, 1, size - 2, size - 2, palette.YELLOW[3], 1)
    hot.paste((0, 0, 0, 0), (2, 2, size - 2, size - 2))
    return tiled([cursor, hot], 2)


def hand() -> Image:
    return outlined(pixels(_HAND, palette.GREY, b=palette.BLUE[2]))


def _digits() -> Image:
    columns = zip(*(line.split() for line in _DIGITS.strip().splitlines()), strict=True)
    digits = [outlined(pixels(" ".join(rows), palette.YELLOW), corners=True) for rows in columns]
    return tiled([*digits, blank(6, 9)], 11)


def _sparks() -> Image:
    ramps = (*palette.JEWELS, palette.GREY)
    big = [pixels(".33. 3w32 3322 .22.", ramp) for ramp in ramps]
    small = [centred(pixels("33 32", ramp), 4, 4) for ramp in ramps]
    return tiled(big + small, len(ramps))


def _glint() -> Image:
    """A twinkle at three sizes."""
    sizes = (
        ".4. 4w4 .4.",
        "..4.. ..w.. 4www4 ..w.. ..4..",
        "...4... ...w... ..4w4.. 4wwwww4 ..4w4.. ...w... ...4...",
    )
    return tiled([centred(pixels(art, palette.YELLOW), 7, 7) for art in sizes], 3)


def _banner(text: str) -> Image:
    """It is opaque and has four colours, since it is read into the fullest heap."""
    plate = blank(96, 20, theme.NIGHT)
    box(plate, 1, 1, 94, 18, theme.GOLD, 2)
    box(plate, 2, 2, 92, 16, theme.HEADER, 1)
    sheet = font_sheet("bold", theme.GOLD)
    line, x = blank(96, 9), 0
    for letter in text:
        row, column = divmod(ord(letter) - 32, 16)
        glyph = sheet.crop((9 * column, 9 * row, 9 * column + 9, 9 * row + 9))
        paste(line, glyph, x, 0)
        x += (glyph.getbbox() or (0, 0, 3, 0))[2] + 1
    left = (97 - x) // 2
    paste(plate, silhouette(line, theme.NIGHT), left + 1, 6)
    paste(plate, line, left, 5)
    return paste(plate, silhouette(line.crop((0, 0, 96, 3)), theme.WHITE), left, 5)


# The sheets that also have a .pixels file, and the size of each one's pictures
PIXELS = {"sparks": (28, 8), "digits": (6, 9)}


def sheets() -> dict[str, Image]:
    return {
        "hand": hand(),
        "digits": _digits(),
        "sparks": _sparks(),
        "glint": _glint(),
        "banners": tiled(map(_banner, BANNERS), 1),
    }
