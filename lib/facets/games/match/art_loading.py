"""Reads a board's lasting pictures, and makes the atlas and the canvas. Play needs none of this."""

from __future__ import annotations

import gc
from array import array

import displayio

from facets.games.match.art_view import LEFT, NOTHING, SIZE, TOP, Art
from facets.ui import canvas, sheets, theme

if False:  # for the type checker
    from typing import Any

    from facets.games.match.game import MatchGame
    from facets.games.match.rules import MatchRules


def load_art(game: MatchGame, name: str, rows: int, ice: bool = False) -> canvas.Canvas:
    """See to the game's `art`, and return a canvas. What needs the largest gap is made first."""
    size = SIZE // game.rules.board.size
    height = (13 if ice else 7) * size
    art = game.art
    atlas: Any = (art and art.atlas) or displayio.Bitmap(size, height, canvas.COLOURS)
    strip = canvas.Canvas(game.kit.screen, LEFT, TOP, size, SIZE, theme.WELL)
    if atlas.height < height:
        art.leave_atlas()
        atlas = None
        gc.collect()  # so that the new one can take its place
        atlas = displayio.Bitmap(size, height, canvas.COLOURS)
    if not art:
        game.art = load(name, rows, game.rules, atlas)
    elif not art.atlas:
        art.atlas = atlas
        art.spare = list(range(7, atlas.height // size))
        for picture in (NOTHING, 6, 7, 8, 9, 10, 11):
            start = art.tiles[picture] * size * size
            pixels = memoryview(atlas)[start : start + size * size]
            pixels[:] = art.pixels[picture]
            art.pixels[picture] = pixels
    return strip


def load(name: str, rows: int, rules: MatchRules, atlas: Any) -> Art:
    art = Art()
    size = art.size = SIZE // rules.board.size
    art.atlas = atlas
    # These come before any reading, whose garbage would keep them apart.
    art.selectors = displayio.Bitmap(2 * size + 4, size + 2, canvas.COLOURS)
    art.sparks = displayio.Bitmap(28, 8, canvas.COLOURS)
    art.digits = [displayio.Bitmap(30, 9, canvas.COLOURS) for _ in range(2)]
    art.atlas.fill(sheets.panel_colour(theme.WELL))
    art.rules = rules
    art.pixels = [None] * (NOTHING + 1)
    art.pixels[NOTHING] = memoryview(atlas)[: size * size]
    art.pictures = bytearray(len(rules.causes))
    art.tiles = bytearray(NOTHING + 1)
    art.spare = list(range(1, atlas.height // size))
    art.loaded = 0
    art.missing = []
    art.rows = rows
    art.path = f"sprites/{name}.bmp"
    art.header = survey("match/banners", 96, 160)
    art.start, art.bits, art.bottom_up, colours = survey(name, 6 * size, rows * size)
    art.colours = array("H", sheets.panel_colours(colours, theme.WELL))
    for picture in range(6, 12):
        art.read(picture)
    fill(art.selectors, name.split("/")[0] + "/selectors", 2 * size + 4)
    fill(art.sparks, "match/sparks", 28)
    fill(art.digits[0], "match/digits", 66)
    fill(art.digits[1], "match/digits", 66, 30)
    return art


def survey(name: str, width: int, height: int) -> tuple[int, int, bool, list[int]]:
    sheets.load(name, width, 1, height - 1, 1)  # it names any fault in the file
    with open(f"sprites/{name}.bmp", "rb") as file:
        return sheets.reader().survey(file, width, height, 0)  # type: ignore[no-any-return]


def fill(bitmap: displayio.Bitmap, name: str, width: int, left: int = 0) -> None:
    (sheet,), colours = sheets.load(name, width, bitmap.height, None, 1)
    canvas.convert(sheet, left, sheets.panel_colours(colours, theme.WELL), bitmap)
