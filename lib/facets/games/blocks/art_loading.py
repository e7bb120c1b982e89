"""Reads the well's tiles, and converts those that a drop shows."""

from __future__ import annotations

import bitmaptools
from displayio import Bitmap

from facets.games.blocks.drop import PICTURES
from facets.games.blocks.view import Art
from facets.games.blocks.well_grid import CELL
from facets.ui.canvas import COLOURS
from facets.ui.sheets import Sheet, panel_colours

if False:  # for the type checker
    from typing import Any


def load() -> Art:
    art = Art()
    art.cells = sheet = Sheet("blocks/cells", 8 * CELL, 6 * CELL)
    source: Any = Bitmap(CELL, len(PICTURES) * CELL, COLOURS)
    for place, tile in enumerate(PICTURES):
        x, y = tile % 8 * CELL, tile // 8 * CELL
        bitmaptools.blit(
            source, sheet.bitmap, 0, place * CELL, x1=x, y1=y, x2=x + CELL, y2=y + CELL
        )
    colours = panel_colours(sheet.colours, 0)  # magenta is black
    last = len(colours) - 1
    pixels = memoryview(source)
    for at, index in enumerate(pixels):
        pixels[at] = colours[index if index < last else last]
    art.pictures = source
    return art
