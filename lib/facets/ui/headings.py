"""Titles and banners in our own bold capitals: 9 pixels tall, and about 8 a letter."""

from __future__ import annotations

import bitmaptools
import displayio
from micropython import const

from facets.ui import theme
from facets.ui.bmp import one_bit

CELL = const(9)
_SPACE = const(32)  # the sheet holds the 64 characters from the space on
_COUNT = const(64)
_UNKNOWN = const(b"?")  # as bytes, since a module with no constant object can leak

bitmap = one_bit("ui/bold", 16 * CELL, 4 * CELL)
_advances = bytearray(_COUNT)


def tile_of(code: int) -> int:
    return (code if _SPACE <= code < _SPACE + _COUNT else _UNKNOWN[0]) - _SPACE


def advance(tile: int) -> int:
    """A letter's width and the gap after it, measured from the sheet when first needed."""
    if not _advances[tile]:
        _advances[tile] = 4  # a space, and the gap after it
        corner = tile // 16 * CELL * bitmap.width + tile % 16 * CELL
        for point in range(CELL * CELL - 1, -1, -1):  # column by column, from the right
            if bitmap[corner + point % CELL * 16 * CELL + point // CELL]:
                _advances[tile] = point // CELL + 2
                break
    return _advances[tile]


def width(text: str | bytes) -> int:
    """Bytes must be in capitals."""
    size = -1
    for code in text.upper().encode() if isinstance(text, str) else text:
        size += advance(tile_of(code))
    return size


class Heading(displayio.Group):
    """Its letters are copied into one bitmap. A sprite for each would take 110 B a letter."""

    def __init__(
        self, text: str | bytes, centre_x: int, top: int, colour: int = theme.WHITE, scale: int = 1
    ) -> None:
        super().__init__(scale=scale, y=top)
        self.palette = displayio.Palette(2)
        self.palette.make_transparent(0)
        self.recolour(colour)
        self.show(text, centre_x)

    def recolour(self, colour: int) -> None:
        self.palette[1] = colour

    def show(self, text: str | bytes, centre_x: int) -> None:
        """Bytes in capitals, no wider than any that it has held before, allocate nothing."""
        data = text.upper().encode() if isinstance(text, str) else text
        size = width(data)
        if not len(self) or size > self.line.width:
            self.line: displayio.Bitmap = displayio.Bitmap(max(size, 1), CELL, 2)
            if len(self):
                self.pop()
            self.append(displayio.TileGrid(self.line, pixel_shader=self.palette))
        self.line.fill(0)
        x = 0
        for code in data:
            tile = tile_of(code)
            step = advance(tile)
            left = tile % 16 * CELL
            top = tile // 16 * CELL
            if tile:
                bitmaptools.blit(
                    self.line, bitmap, x, 0, x1=left, y1=top, x2=left + step - 1, y2=top + CELL
                )
            x += step
        self.x = centre_x - size * self.scale // 2
