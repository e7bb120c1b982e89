"""Rush: the mounds with each field's tell, the shovels, and its page of help."""

from PIL.Image import Image

from facets.ui import icons, theme
from facets_art.draw import blank, box, paste, pixels, rgba, tiled, words
from facets_art.palette import BLUE, RED, YELLOW
from facets_host.games.rainbow.art import _GRASS, _art, _ground, _mound, _strip

# What stands on any mound. None is light on dark, as every tell is.
_TRIMMINGS = (("g.g .g.", 3, 3), ("11 10", 4, 10), ("g.g .g. .0.", 11, 12))
# Each field's tell, and its place in each look. It has the same pixels wherever it stands.
_TELLS = (
    (
        ".sssssss. swwwwwwws swlbbbbws swbbbbbws swbbbbbws swwwwwwws .sssssss.",
        ((6, 4), (1, 3), (4, 2)),
    ),
    ("ssssss.. swwwwsww swwwws.. swwwws.. swwwwsww ssssss..", ((7, 8), (6, 6), (1, 8))),
    ("sssssss swwswws swsswss", ((4, 8), (7, 7), (3, 10))),
    ("sss. wwls lbls lbbs", ((10, 8), (7, 10), (2, 8))),
    (".w. wwl .ls", ((9, 8), (8, 11), (3, 9))),
)
_SHOVEL = """
    .rrrrr..
    .r...r..
    ..rrr...
    ...4....
    ...4....
    ...4....
    .ww3ll..
    .wwlll..
    .wwllb..
    .wlllb..
    ..llb...
"""
_BROKEN = """
    ........
    ........
    ........
    ........
    ....2...
    ...2....
    .bb2bb..
    .b..bb..
    .bb..b..
    .bbb.b..
    ..bb....
"""


def _look(look: int, field: int | None = None) -> Image:
    art, x, y = _TRIMMINGS[look]
    tile = paste(_mound(16), _art(art), x, y)
    if field is not None:
        art, places = _TELLS[field]
        paste(tile, _art(art), *places[look])
    return tile


def _strips_tiles() -> list[Image]:
    """The marks of a field to come, in play and cleared, and the lawn's colours. Then shovels."""
    marks, shovels = blank(16, 16, theme.PANEL), blank(16, 16, theme.PANEL)
    for at, colour in enumerate(_GRASS):
        marks.putpixel((12 + at, 0), rgba(colour))
    for at, colour in enumerate((BLUE[1], theme.WHITE, YELLOW[2])):
        box(marks, 4 * at, 1, 3, 2, colour)
    return [marks, paste(paste(shovels, _art(_SHOVEL), 0, 0), _art(_BROKEN), 8, 0)]


def _help() -> Image:
    shovel = _art(_SHOVEL).resize((16, 22), 0)
    return _strip(
        (_look(0).resize((32, 32), 0), 2, 2),
        (words(icons.TICK, theme.WHITE), 3, 1),
        (_look(0, 0).resize((32, 32), 0), 38, 2),
        (pixels("r...r .r.r. ..r.. .r.r. r...r", r=RED[3]), 40, 4),
        *((shovel, x, 7) for x in (76, 93)),
        (_art(_BROKEN).resize((16, 22), 0), 110, 7),
    )


def sheets() -> dict[str, Image]:
    """The tiles are large.bmp's from the flag on, with the strip's in place of flag and dust."""
    good = [_look(look) for look in range(3)]
    bad = [_look(look, field) for field in range(len(_TELLS)) for look in range(3)]
    marks, shovels = _strips_tiles()
    grass, exposed, _, rising, flowers = _ground(16)[11:]
    tiles = [shovels, grass, exposed, marks, rising, flowers, *good, *bad]
    return {"rush": tiled(tiles, len(tiles)), "help7": _help()}
