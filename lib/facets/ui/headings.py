"""Titles and banners: adafruit_display_text labels in our own bold capitals.

A label costs about 125 B and half a millisecond a character, each time its text is set.
Make the ones that play needs beforehand, and show or hide them.
"""

from __future__ import annotations

from adafruit_display_text.label import Label
from fontio import Glyph

from facets.ui import sheets, theme

CELL = 9
_FIRST = 32  # the sheet holds the 64 characters from the space on
_COUNT = 64
_SPACE_WIDTH = 3


class _BoldFont:
    """As much of fontio.FontProtocol as a label uses. Widths are measured from the sheet."""

    ascent = CELL
    descent = 0

    def __init__(self) -> None:
        self._bitmap = sheets.one_bit("ui/bold", 16 * CELL, 4 * CELL)
        self._widths = bytearray(_COUNT)

    def get_bounding_box(self) -> tuple[int, int]:
        return CELL, CELL

    def get_glyph(self, codepoint: int) -> Glyph:
        tile = codepoint - _FIRST if 0 <= codepoint - _FIRST < _COUNT else ord("?") - _FIRST
        return Glyph(self._bitmap, tile, CELL, CELL, 0, 0, self.advance(tile), 0)

    def advance(self, tile: int) -> int:
        if not self._widths[tile]:
            self._widths[tile] = _SPACE_WIDTH
            corner = tile // 16 * CELL * 16 * CELL + tile % 16 * CELL
            for spot in range(CELL * CELL - 1, -1, -1):  # column by column, from the right
                if self._bitmap[corner + spot % CELL * 16 * CELL + spot // CELL]:
                    self._widths[tile] = spot // CELL + 1
                    break
        return self._widths[tile] + 1


_font = _BoldFont()


def heading(text: str, centre_x: int, top: int, colour: int = theme.WHITE, scale: int = 1) -> Label:
    """A line of capitals, digits and plain punctuation, 9 pixels tall and about 8 a letter."""
    label = Label(_font, text=text.upper(), color=colour, scale=scale, base_alignment=True)
    label.x = centre_x - width(text) * scale // 2
    label.y = top + CELL * scale
    return label


def retitle(label: Label, text: str, centre_x: int) -> None:
    label.text = text.upper()
    label.x = centre_x - width(text) * label.scale // 2


def width(text: str) -> int:
    total = -1
    for code in text.upper().encode():
        total += _font.advance((code - _FIRST) % _COUNT)
    return total
