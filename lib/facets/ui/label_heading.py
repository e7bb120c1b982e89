"""Headings as adafruit_display_text labels, in our own font.

The library holds 12 KB of heap, which no game can spare. So it draws the titles until a game
is loaded, and then headings.Heading takes over, pixel for pixel.
"""

import adafruit_display_text
from adafruit_display_text import LabelBase
from adafruit_display_text.label import Label
from fontio import Glyph

from facets.loader import dismantle, forget
from facets.ui import headings, theme
from facets.ui.headings import CELL


class BoldFont:
    """As much of a font as a label uses."""

    ascent = CELL
    descent = 0

    def get_bounding_box(self) -> tuple[int, int]:
        return CELL, CELL

    def get_glyph(self, codepoint: int) -> Glyph:
        tile = headings.tile_of(codepoint)
        return Glyph(headings.bitmap, tile, CELL, CELL, 0, 0, headings.advance(tile), 0)


class LabelHeading(Label):
    def __init__(self, text: str, centre_x: int, top: int, colour: int = theme.WHITE) -> None:
        super().__init__(BoldFont(), color=colour, base_alignment=True, y=top + CELL)
        self.show(text, centre_x)

    def show(self, text: str, centre_x: int) -> None:
        self.text = text.upper()
        self.x = centre_x - headings.width(text) // 2

    @staticmethod
    def retire() -> None:
        """Give the library's heap to a game."""
        forget("adafruit_display_text.label", "adafruit_display_text")
        for part in (LabelHeading, BoldFont, Label, LabelBase, adafruit_display_text):
            dismantle(part)
