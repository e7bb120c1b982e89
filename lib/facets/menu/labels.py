"""The menu program's text: adafruit_display_text labels, in our own small font.

The library takes 12 KB of heap. So a game draws its text with facets.ui instead, and the menu
keeps only the letters that a label has laid out.
"""

from collections import namedtuple

from adafruit_display_text.label import Label
from displayio import Group

from facets.ui import text

# Not fontio's own, since the Japanese and Russian firmware has no fontio.
Glyph = namedtuple("Glyph", "bitmap tile_index width height dx dy shift_x shift_y")


class SmallFont:
    """As much of a font as a label uses."""

    ascent = text.CHAR_HEIGHT
    descent = 0

    def get_bounding_box(self) -> tuple[int, int]:
        return self.ascent, self.ascent

    def get_glyph(self, codepoint: int) -> Glyph:
        tile = codepoint if codepoint < 128 else ord("?")
        width = 0 if codepoint == ord(" ") else text.CHAR_WIDTH  # a space needs no sprite
        return Glyph(text.font, tile, width, self.ascent, 0, -self.ascent, text.CHAR_WIDTH, 0)


def centred(font: SmallFont, words: str, centre_x: int, colour: int) -> Group:
    """A TileGrid for each letter, all with one palette whose colour 1 is the ink."""
    # The font's Glyph is not fontio's, as the stubs would have it.
    label = Label(font, text=words, color=colour, base_alignment=True)  # type: ignore[arg-type]
    x = centre_x - label.width // 2
    letters: Group = label.pop()  # type: ignore[assignment]
    letters.x = x
    return letters
