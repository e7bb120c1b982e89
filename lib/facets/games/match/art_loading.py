"""Reads a board's lasting pictures. Play needs none of this."""

from __future__ import annotations

from array import array

import displayio

from facets.games.match.art_view import NOTHING, OBSTACLES, SIZE, Art
from facets.ui import canvas, sheets, theme

if False:  # for the type checker
    from typing import Any

    from facets.games.match.rules import MatchRules


def load(name: str, rows: int, rules: MatchRules, atlas: Any) -> Art:
    folder = name.split("/")[0]
    art = Art()
    size = art.size = SIZE // rules.board.size
    art.atlas = atlas
    # These come before any reading, whose garbage would keep them apart.
    art.selectors = displayio.Bitmap(2 * size + 4, size + 2, canvas.COLOURS)
    art.sparks = displayio.Bitmap(28, 8, canvas.COLOURS)
    art.digits = [displayio.Bitmap(30, 9, canvas.COLOURS) for _ in range(2)]
    art.atlas.fill(sheets.panel_colour(theme.WELL))
    art.rules = rules
    art.pixels = [None] * (OBSTACLES + 4)
    art.pixels[NOTHING] = memoryview(atlas)[: size * size]
    art.pictures = bytearray(len(rules.causes))
    art.tiles = bytearray(OBSTACLES + 4)
    art.spare = list(range(1, atlas.height // size))
    art.loaded = 0
    art.missing = []
    art.header = survey("match/banners", 96, 160)
    art.sheets = []
    add(art, name, 6, rows)
    if art.spare and rows > 2:  # A game with further kinds of gem has obstacles too.
        add(art, folder + "/obstacles", 4, 1)
    for picture in range(6, 12):
        art.read(picture)
    fill(art.selectors, folder + "/selectors", 2 * size + 4)
    fill(art.sparks, "match/sparks", 28)
    fill(art.digits[0], "match/digits", 66)
    fill(art.digits[1], "match/digits", 66, 30)
    return art


def add(art: Art, name: str, columns: int, rows: int) -> None:
    start, bits, bottom_up, colours = survey(name, columns * art.size, rows * art.size)
    values = array("H", sheets.panel_colours(colours, theme.WELL))
    art.sheets.append((f"sprites/{name}.bmp", columns, rows, start, bits, bottom_up, values))


def survey(name: str, width: int, height: int) -> tuple[int, int, bool, list[int]]:
    sheets.load(name, width, 1, height - 1, 1)  # it names any fault in the file
    with open(f"sprites/{name}.bmp", "rb") as file:
        return sheets.reader().survey(file, width, height, 0)  # type: ignore[no-any-return]


def fill(bitmap: displayio.Bitmap, name: str, width: int, left: int = 0) -> None:
    (sheet,), colours = sheets.load(name, width, bitmap.height, None, 1)
    canvas.convert(sheet, left, sheets.panel_colours(colours, theme.WELL), bitmap)
