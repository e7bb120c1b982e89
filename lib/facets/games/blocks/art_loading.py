"""Reads the well's tiles, and converts those that a drop shows."""

from __future__ import annotations

import bitmaptools
from displayio import Bitmap

from facets.games.blocks.drop import PICTURES
from facets.games.blocks.view import Art
from facets.games.blocks.well_grid import CELL
from facets.ui.canvas import COLOURS, convert
from facets.ui.sheets import Sheet, panel_colours


def load() -> Art:
    art = Art()
    art.cells = sheet = Sheet("blocks/cells", 8 * CELL, 6 * CELL)
    source = Bitmap(CELL, len(PICTURES) * CELL, 256)
    for place, tile in enumerate(PICTURES):
        x, y = tile % 8 * CELL, tile // 8 * CELL
        bitmaptools.blit(
            source, sheet.bitmap, 0, place * CELL, x1=x, y1=y, x2=x + CELL, y2=y + CELL
        )
    art.pictures = Bitmap(CELL, source.height, COLOURS)
    convert(source, 0, panel_colours(sheet.colours, 0), art.pictures)  # magenta is black
    return art
