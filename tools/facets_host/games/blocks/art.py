"""Blocks: cells of six pixels, the names of clears, the countdown, endings, icon and help."""

from PIL.Image import Image

from facets.ui import icons, theme
from facets_art import palette
from facets_art.draw import (
    blank,
    box,
    font_sheet,
    help_strip,
    icon_plate,
    outlined,
    paste,
    pixels,
    silhouette,
    tiled,
    words,
)
from facets_host.games.blocks.probe import LETTERS

CELL = 6
RAMPS = {
    "I": palette.CYAN,
    "O": palette.YELLOW,
    "T": palette.VIOLET,
    "S": palette.GREEN,
    "Z": palette.RED,
    "J": palette.BLUE,
    "L": palette.ORANGE,
}
# Each colour has its own face, so that pieces differ in grey too.
_FACES = {
    "I": "444431 4w3321 433221 432221 322221 111110",
    "O": "444431 422221 420041 420441 324441 111110",
    "T": "444431 422221 42ww11 42ww11 321111 111110",
    "S": "444431 422141 421421 414221 342221 111110",
    "Z": "444431 402221 430221 423021 322301 111110",
    "J": "444431 411111 444431 411111 333331 111110",
    "L": "444431 403031 423231 403031 323231 111110",
}
_MIXED = dict(zip("IOTSZJL", "ZSOJTLI", strict=True))  # in classic, any kind has any colour
_RUBBLE = {"/": ("S", palette.GREY), "%": ("Z", palette.GREY), "$": ("O", palette.YELLOW)}
_GHOST = "222222 2....2 2....2 2....2 2....2 222222"
_GRID = 0x1C2448
_SHRINKING = (
    "wwwwww wwwwww wwwwww wwwwww wwwwww wwwwww",
    ".4444. 4wwww4 4wwww4 4wwww4 4wwww4 .4444.",
    "...... ..44.. .4ww4. .4ww4. ..44.. ......",
    "...... ...... ..33.. ..33.. ...... ......",
)
_TRAILS = (
    "121121 121121 122221 222222 232232 232232",
    "010010 010010 010010 110011 111111 121121",
    "...... .0.... .0..0. .0..0. .0..0. 00..00",
)
_TRAIL_RAMP = (0x282C70, 0x404898, 0x6870C8, theme.PALE)
_WALLS = (
    "....32 " * 6,
    "21.... " * 6,
    "....32 .....1 " + "...... " * 4,
    "222222 111111 " + "...... " * 4,
    "21.... 1..... " + "...... " * 4,
)


def _block(kind: str, ramp: palette.Ramp | None = None) -> Image:
    return pixels(_FACES[kind], ramp or RAMPS[kind])


def _on_empty(picture: Image | None = None) -> Image:
    cell = blank(CELL, CELL, theme.WELL)
    box(cell, 5, 0, 1, 6, _GRID)
    box(cell, 0, 5, 6, 1, _GRID)
    return paste(cell, picture, 0, 0) if picture else cell


def _ghost(kind: str) -> Image:
    ramp = RAMPS[kind]
    return _on_empty(pixels(_GHOST, (0, 0, ramp[1])))


def _sky(line: int) -> Image:
    cell = blank(CELL, CELL, theme.NIGHT)
    box(cell, 1, 5, 4, 1, line)
    return cell


def _cells() -> Image:
    """Eight tiles a row, in the order that well_grid.py names."""
    clear = blank(CELL, CELL)
    tiles = [_on_empty(), *(_block(kind) for kind in LETTERS[1:])]
    for metal in (palette.GREY, palette.YELLOW):
        tiles += [clear, *(_block(kind, metal) for kind in LETTERS[1:])]
    tiles += [clear, *(_ghost(kind) for kind in LETTERS[1:])]
    tiles += [_sky(theme.HEADER), _sky(theme.RED)]
    tiles += [pixels(wall, (0, theme.EDGE, theme.DIM, theme.PALE)) for wall in _WALLS]
    tiles.append(clear)
    tiles += [_on_empty(pixels(stage, palette.CYAN)) for stage in _SHRINKING]
    tiles += [_on_empty(pixels(trail, _TRAIL_RAMP)) for trail in _TRAILS]
    return tiled(tiles, 8)


def _tight(text: str, colour: int, font: str = "small") -> Image:
    """Capitals with one pixel between them, whatever their widths."""
    sheet = font_sheet(font, colour)
    width, height, first = (6, 10, 0) if font == "small" else (9, 9, 32)
    line = blank(width * len(text) + 8, height)
    x = 0
    for character in text:
        row, column = divmod(ord(character) - first, 16)
        glyph = sheet.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))
        left, _, right, _ = glyph.getbbox() or (0, 0, 2, 0)
        paste(line, glyph, x - left, 0)
        x += right - left + 1
    return line.crop(line.getbbox())


def _tag(text: str, colour: int) -> Image:
    tag = blank(46, 9, theme.NIGHT)
    box(tag, 0, 0, 46, 9, colour, 1)
    name = _tight(text, theme.NIGHT)
    # The game writes a combo's number beside the word.
    return paste(tag, name, 2 if text == "COMBO" else (47 - name.width) // 2, 1)


_TAGS = (
    "SINGLE", "DOUBLE", "TRIPLE", "QUAD", "MINI", "T-SPIN", "B2B", "COMBO", "PERFECT", "LEVEL UP",
)  # fmt: skip


def _plate(text: str, width: int, height: int, ramp: palette.Ramp) -> Image:
    plate = blank(width, height)
    radius = height // 2 if width == height else 3
    box(plate, 0, 0, width, height, theme.NIGHT, radius)
    box(plate, 1, 1, width - 2, height - 2, ramp[0], radius - 1)
    box(plate, 1, 1, width - 3, height - 3, ramp[3], radius - 1)
    box(plate, 2, 2, width - 4, height - 4, ramp[1], radius - 2)
    name = _tight(text, theme.WHITE, "bold")
    x, y = (width - name.width) // 2, (height - name.height) // 2
    paste(plate, silhouette(name, ramp[0]), x + 1, y + 1)
    return paste(plate, name, x, y)


def _board(text: str, mixed: bool = False) -> Image:
    """Capitals are blocks, small letters their ghosts, `*` a flash and `|` a trail.

    `/` and `%` are rubble, and `$` is its gold.
    """

    def cell(mark: str) -> Image:
        if mark in RAMPS:
            return _block(_MIXED[mark] if mixed else mark)
        if mark.upper() in RAMPS:
            return _ghost(mark.upper())
        if mark in _RUBBLE:
            return _block(*_RUBBLE[mark])
        if mark == "*":
            return _on_empty(pixels(_SHRINKING[1], palette.CYAN))
        if mark == "|":
            return _on_empty(pixels(_TRAILS[1], _TRAIL_RAMP))
        return _on_empty() if mark == "." else blank(CELL, CELL)

    rows = text.split()
    return tiled([cell(mark) for row in rows for mark in row], len(rows[0]))


def _icon() -> Image:
    return paste(icon_plate(palette.CYAN), _board("_TTT L_T_ L_OO LLOO"), 2, 2)


def _strip(*parts: Image) -> Image:
    """Pictures side by side, evenly spaced."""
    strip = help_strip()
    gap = (strip.width - sum(part.width for part in parts)) // (len(parts) + 1)
    x = (strip.width - sum(part.width + gap for part in parts) + gap) // 2
    for part in parts:
        paste(strip, part, x, (strip.height - part.height) // 2)
        x += part.width + gap
    return strip


def _well(text: str, mixed: bool = False) -> Image:
    return outlined(_board(text, mixed), theme.EDGE, corners=True)


def _help() -> Image:
    then = words(icons.RIGHT, theme.GOLD)
    tags = [
        _tag("B2B", palette.ORANGE[3]),
        _tag("COMBO", palette.GREEN[3]),
        _tag("PERFECT", theme.GOLD),
    ]
    paste(tags[1], words("3", theme.NIGHT), 39, 0)
    goals = [
        paste(blank(38, 27), _plate(number, 38, 16, ramp), 0, 0)
        for number, ramp in (("15", palette.BLUE), ("40", palette.GREEN), ("2:00", palette.RED))
    ]
    for goal, unit in zip(goals, ("LEVELS", "LINES", "TIME"), strict=True):
        name = _tight(unit, theme.PALE)
        paste(goal, name, (38 - name.width) // 2, 19)
    pages = (
        _strip(
            _well("..TTT. ...T.. ...... JJ...L JSS.LL"),
            then,
            _well("...... ...... ...... ****** ******"),
        ),
        _strip(
            _board("_T_ TT_ _T_"),
            words(icons.B, theme.PALE),
            _well(".T... TTT.. ..... .t.OO tttOO"),
            words(icons.A, theme.PALE),
            _board("_T_ _TT _T_"),
        ),
        _strip(
            _well("...... .IIII. ......"),
            tiled([words(f"{icons.LEFT} {icons.RIGHT}", theme.GOLD), words(icons.SELECT)], 1),
            _well("..SS.. .SS... ...... ...... OOJJJ."),
        ),
        _strip(
            _well("....... ....... LLLT... LZ.TTOO JZZTIOO"),
            words(icons.A, theme.PALE),
            _well("....... ....... LLL.... LZTTTOO JZZTIOO"),
        ),
        _strip(
            _well(".......| LLLOOJJI LSSOOJZI SSTTTJZI JJJTLLLI"),
            tiled([outlined(tag, theme.WELL) for tag in tags], 1),
        ),
        _strip(*goals),
        _strip(
            _well("..L... ..L... ..LL.. .SS... SS..OO", mixed=True),
            _well("....OO.... ....OO.... .......... J.......T. JJJIIIITTT", mixed=True),
        ),
    )
    return tiled(pages, 1)


def _later_help() -> dict[str, Image]:
    """The pages that came after help.bmp."""
    then = words(icons.RIGHT, theme.GOLD)
    levels = [_plate(text, 24, 16, palette.BLUE) for text in ("1", "15")]
    keys = [words(icon, theme.PALE) for icon in (icons.UP, icons.A, icons.B, icons.SELECT)]
    actions = [_tag(text, palette.CYAN[3]) for text in ("DROP", "TURN", "HOLD")]
    return {
        "help8": _strip(levels[0], then, levels[1], then, _plate("20", 24, 16, palette.VIOLET)),
        "help9": _strip(
            _well("..LL... ...L... ///L/// %.%%%%% /////./"),
            then,
            _well("..LL... ...L... %.%%%%% /////./ $$.$$$$"),
        ),
        "help10": _strip(*keys, then, tiled([outlined(tag, theme.WELL) for tag in actions], 1)),
    }


AS_PNG = ("help", "modes")


def sheets() -> dict[str, Image]:
    endings = (("TOP OUT", palette.RED), ("CLEAR!", palette.GREEN), ("TIME UP", palette.BLUE))
    return {
        "cells": _cells(),
        "tags": tiled([_tag(name, theme.WHITE) for name in _TAGS], 1),
        "count": tiled([_plate(digit, 20, 20, palette.ORANGE) for digit in "123"], 3),
        "endings": tiled([_plate(text, 64, 16, ramp) for text, ramp in endings], 1),
        "plan": pixels("43kk 32k0", (theme.HEADER, theme.NIGHT, *palette.GREY[:3])),
        "icon": _icon(),
        "help": _help(),
        **_later_help(),
    }
