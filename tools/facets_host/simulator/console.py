"""The firmware's terminal, which shows what was printed until a program takes the screen."""

import functools
from typing import Any

import numpy as np

from facets_host.simulator import blinka
from facets_host.simulator.layers import Bitmap, Palette, TileGrid
from facets_host.simulator.panel import HEIGHT, WIDTH

_CELL_WIDTH, _CELL_HEIGHT = 6, 12
_COLUMNS = WIDTH // _CELL_WIDTH
_ROWS = HEIGHT // _CELL_HEIGHT - 1  # the top row is the status bar


class Console:
    def __init__(self) -> None:
        self._shown = ""
        self._bitmap = Bitmap(WIDTH, HEIGHT, 2)
        palette = Palette(2)
        palette[1] = 0xFFFFFF
        self.group = blinka.displayio.Group()
        self.group.append(TileGrid(self._bitmap, pixel_shader=palette))

    def show(self, text: str) -> None:
        """Draws as much of the end of `text` as fits."""
        if text == self._shown:
            return
        self._shown = text
        rows = [
            line[start : start + _COLUMNS]
            for line in text.split("\n")[-_ROWS:]
            for start in range(0, len(line) or 1, _COLUMNS)
        ]
        self._bitmap.fill(0)
        for row, line in enumerate(rows[-_ROWS:], start=1):
            for column, character in enumerate(line):
                x, y = column * _CELL_WIDTH, row * _CELL_HEIGHT
                self._bitmap._pixels[y : y + _CELL_HEIGHT, x : x + _CELL_WIDTH] = _glyph(character)


@functools.cache
def _font() -> Any:
    return blinka.fontio.BuiltinFont()


@functools.cache
def _glyph(character: str) -> Any:
    if not " " <= character <= "~":
        return 0
    bitmap = _font().get_glyph(ord(character)).bitmap
    return np.array([[bitmap[x, y] for x in range(_CELL_WIDTH)] for y in range(_CELL_HEIGHT)])
