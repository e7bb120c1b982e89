"""Fonts, logo, backdrop and frames."""

from PIL import ImageDraw
from PIL.Image import Image

from facets.ui import theme
from facets_art import palette, title
from facets_art.draw import blank, box, font_sheet, outlined, paste, pixels, rgba, silhouette, tiled

_SKY = (0x101030, 0x141438, 0x181840, 0x201848, 0x281C50, 0x302058, 0x382460)

# Each letter is one polygon on a grid 18 wide and 26 tall, less an optional hole.
_LETTERS = (
    "0,25 0,4 4,0 17,0 17,3 14,6 6,6 6,11 14,11 14,13 11,16 6,16 6,22 3,25",
    "0,25 0,6 6,0 11,0 17,6 17,25 12,25 12,19 5,19 5,25 / 6,13 6,8 8,6 9,6 11,8 11,13",
    "5,25 0,20 0,5 5,0 17,0 17,3 14,6 8,6 6,8 6,17 8,19 17,19 17,22 14,25",
    "4,25 0,21 0,4 4,0 17,0 17,2 14,5 6,5 6,10 14,10 14,12 11,15 6,15 6,20 17,20 17,22 14,25",
    "0,6 0,3 3,0 17,0 17,3 14,6 12,6 12,22 9,25 6,25 6,6",
    "0,25 0,23 3,20 10,20 11,19 11,16 10,15 4,15 0,11 0,4 4,0 17,0 17,2 14,5 7,5 6,6 6,9 7,10 "
    "13,10 17,14 17,21 13,25",
)
_GLINT = """
    ...w...
    ...w...
    ..www..
    wwwwwww
    ..www..
    ...w...
    ...w...
"""
_POINTER = """
    ....44....
    ...4322...
    ..432221..
    .43222211.
    3211111110
"""


def _letter(outline: str, ramp: palette.Ramp) -> Image:
    """Cut like a gem: a bevel lit from the top left, and slanting bands of light inside."""
    shape = blank(18, 26)
    for points, fill in zip(outline.split("/"), (rgba(ramp[2]), (0, 0, 0, 0)), strict=False):
        corners = [tuple(map(int, point.split(","))) for point in points.split()]
        ImageDraw.Draw(shape).polygon(corners, fill)
    alpha = shape.getchannel("A")
    solid = {(x, y) for x in range(18) for y in range(26) if alpha.getpixel((x, y))}
    for x, y in solid:
        if (x, y - 1) not in solid:
            shade = 4
        elif (x, y + 1) not in solid or (x + 1, y) not in solid:
            shade = 1
        elif (x - 1, y) not in solid:
            shade = 4 if y < 14 else 3
        else:
            shade = 3 if y + x // 2 < 12 or y + x // 2 == 14 else 2
        shape.putpixel((x, y), rgba(ramp[shade]))
    deep = blank(18, 29)
    for drop in (3, 2, 1):
        paste(deep, silhouette(shape, ramp[0]), 0, drop)
    return paste(deep, shape, 0, 0)


def _logo() -> Image:
    word = blank(126, 34)
    for index, (outline, ramp) in enumerate(zip(_LETTERS, palette.JEWELS, strict=True)):
        paste(word, _letter(outline, ramp), 2 + 21 * index, 4)
    logo = outlined(word, corners=True)
    for x, y in ((2, 3), (103, 1)):
        paste(logo, pixels(_GLINT), x - 1, y)
    return logo


def _backdrop() -> Image:
    """Dusk, behind a lattice of diamonds. Sixteen pixels wide, it repeats across the screen."""
    strip = blank(16, theme.HEIGHT, theme.NIGHT)
    for y in range(theme.HINTS_Y):
        for x in range(16):
            rising, falling = (x + y) // 16, (y - x + 16) // 16
            depth = (rising + falling) * (len(_SKY) - 1) // 17
            strip.putpixel((x, y), rgba(_SKY[depth + (rising + falling) % 2]))
    return strip


def _frame(onto: Image, x: int, y: int, width: int, height: int, sunken: bool = False) -> None:
    lit, shaded = (theme.HEADER, theme.EDGE) if sunken else (theme.EDGE, theme.HEADER)
    box(onto, x, y, width, height, theme.NIGHT, 2)
    box(onto, x + 1, y + 1, width - 2, height - 2, shaded, 1)
    box(onto, x + 1, y + 1, width - 3, height - 3, lit, 1)
    box(onto, x + 2, y + 2, width - 4, height - 4, theme.WELL if sunken else theme.PANEL)


def _page() -> Image:
    """Three columns of eight pixels: the left edge, the middle and the right edge."""
    page = blank(24, theme.HEIGHT, _SKY[3])
    box(page, 0, 0, 24, 17, theme.HEADER)
    box(page, 0, 0, 24, 1, theme.EDGE)
    box(page, 0, 15, 24, 2, 0x282860)
    box(page, 0, 17, 24, 1, theme.NIGHT)
    _frame(page, 3, 19, 18, 98)
    box(page, 0, theme.HINTS_Y, 24, 10, theme.NIGHT)
    stud = pixels("..4.. .432. 43221 .211. ..1..", palette.BLUE)
    return paste(paste(page, stud, 3, 6), stud, 16, 6)


def _panel(sunken: bool) -> Image:
    panel = blank(12, 12)
    _frame(panel, 0, 0, 12, 12, sunken)
    return panel


def _font(name: str) -> Image:
    glyphs = font_sheet(name)
    return paste(blank(*glyphs.size, 0x000000), glyphs, 0, 0)


AS_PNG = ("cards",)


def sheets() -> dict[str, Image]:
    return {
        "font": _font("small"),
        "bold": _font("bold"),
        "logo": _logo(),
        "backdrop": _backdrop(),
        "page": _page(),
        "panel": tiled([_panel(sunken=False), _panel(sunken=True)], 1),
        "pointer": outlined(pixels(_POINTER, palette.YELLOW)),
        **title.sheets(_logo()),
    }
