"""Our bold capitals as a font for adafruit_display_text.

Its label holds 12 KB of heap, which no game can spare, so only the main menu uses it.
"""

from fontio import Glyph

from facets.ui import headings
from facets.ui.headings import CELL


class BoldFont:
    ascent = CELL
    descent = 0

    def get_bounding_box(self) -> tuple[int, int]:
        return CELL, CELL

    def get_glyph(self, codepoint: int) -> Glyph:
        tile = headings.tile_of(codepoint)
        return Glyph(headings.bitmap, tile, CELL, CELL, 0, 0, headings.advance(tile), 0)
