"""Titles and banners in our own bold capitals: 9 pixels tall, and about 8 a letter.

Each letter is a sprite of about 110 B, so a screen should have few.
"""

from __future__ import annotations

import displayio
from micropython import const

from facets.ui import theme
from facets.ui.sheets import one_bit

if False:  # for the type checker
    from typing import Any

CELL = 9
_FIRST = const(32)  # the sheet holds the 64 characters from the space on
_COUNT = const(64)
_SPACE_WIDTH = const(3)

bitmap = one_bit("ui/bold", 16 * CELL, 4 * CELL)
_advances = bytearray(_COUNT)


def tile_of(code: int) -> int:
    return (code if _FIRST <= code < _FIRST + _COUNT else ord("?")) - _FIRST


def advance(tile: int) -> int:
    """A letter's width and the gap after it, measured from the sheet when first needed."""
    if not _advances[tile]:
        _advances[tile] = _SPACE_WIDTH + 1
        corner = tile // 16 * CELL * bitmap.width + tile % 16 * CELL
        for point in range(CELL * CELL - 1, -1, -1):  # column by column, from the right
            if bitmap[corner + point % CELL * 16 * CELL + point // CELL]:
                _advances[tile] = point // CELL + 2
                break
    return _advances[tile]


def width(text: str) -> int:
    return sum([advance(tile_of(code)) for code in text.upper().encode()]) - 1


class Heading(displayio.Group):
    def __init__(
        self, text: str, centre_x: int, top: int, colour: int = theme.WHITE, scale: int = 1
    ) -> None:
        super().__init__(scale=scale, y=top)
        self.palette = displayio.Palette(2)
        self.palette.make_transparent(0)
        self.recolour(colour)
        self.show(text, centre_x)

    def recolour(self, colour: int) -> None:
        self.palette[1] = colour

    def show(self, text: str | bytes, centre_x: int) -> None:
        """Bytes in capitals, no more of them than it has held before, allocate nothing."""
        x = count = 0
        for code in text.upper().encode() if isinstance(text, str) else text:
            tile = tile_of(code)
            if tile:
                if count == len(self):
                    self.append(
                        displayio.TileGrid(
                            bitmap, pixel_shader=self.palette, tile_width=CELL, tile_height=CELL
                        )
                    )
                letter: Any = self[count]
                letter[0] = tile
                letter.x = x
                letter.hidden = False
                count += 1
            x += advance(tile)
        for spare in range(count, len(self)):
            self[spare].hidden = True
        self.x = centre_x - (x - 1) * self.scale // 2
