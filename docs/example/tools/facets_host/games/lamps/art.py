"""A lamp that is out, one that is lit, and the cursor."""

import math

from PIL.Image import Image

from facets.ui import theme
from facets_art import palette
from facets_art.draw import blank, box, help_strip, icon_plate, paste, place_row, radial, tiled

CELL = 20


def _lamp(ramp: palette.Ramp) -> Image:
    def colour_at(x: float, y: float) -> int | None:
        if math.hypot(x, y) > 7.2:
            return theme.NIGHT if math.hypot(x, y) < 8.2 else None
        from_glint = math.hypot(x + 2.5, y + 2.5)
        return ramp[4] if from_glint < 1.2 else ramp[2] if from_glint < 8 else ramp[1]

    return radial(CELL, colour_at)


def sheets() -> dict[str, Image]:
    out, lit = _lamp(palette.GREY), _lamp(palette.YELLOW)
    cursor = blank(CELL, CELL)
    box(cursor, 0, 0, CELL, CELL, theme.WHITE, 2)
    cursor.paste((0, 0, 0, 0), (1, 1, CELL - 1, CELL - 1))
    strip = place_row(help_strip(), (out, lit, lit, lit, out), 14, 8, CELL)
    return {
        "lamps": tiled((out, lit, cursor), 3),
        "icon": paste(icon_plate(palette.BLUE), lit, 4, 4),
        "help": paste(strip, cursor, 14 + 2 * CELL, 8),
    }
