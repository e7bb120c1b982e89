"""A stack of the card's pictures. It stays on the drive, and is read a band at a time."""

from __future__ import annotations

import bitmaptools
from micropython import const

from facets.ui import png, sheets, theme
from facets.ui.bmp import survey

if False:  # for the type checker
    from typing import Any

    from facets.menu.program import MenuProgram

WIDTH = const(72)
BAND = const(14)  # rows. A heap that has compiled source has no gap for the whole picture
BANDS = const(3)  # in a picture


class _Bmp:
    def __init__(self, file: Any, width: int, height: int) -> None:
        self.file = file
        self.height = height
        self.start, self.bits, self.bottom_up, self.colours = survey(file, width, height, 0)

    def band(self, index: int, bitmap: Any) -> None:
        bits, upward = self.bits, self.bottom_up
        top = self.height - BAND * (index + 1) if upward else BAND * index
        self.file.seek(self.start + (WIDTH * bits + 31) // 32 * 4 * top)
        bitmaptools.readinto(bitmap, self.file, bits, 4, bits < 8, False, upward)


class _Png(png.Sheet):
    def band(self, index: int, bitmap: Any) -> None:
        self.read([self.unpack(index)], [bitmap])


class Stack:
    """A BMP or else a PNG, of up to `most` pictures. It may be missing, and then has none."""

    def __init__(self, app: MenuProgram, name: str, most: int) -> None:
        self.app = app
        self.count = 0
        self.path = f"sprites/{name}.bmp"
        kind: Any = _Bmp
        if not png.exists(self.path):
            kind, self.path = _Png, f"sprites/{name}.png"
        try:
            self.file = open(self.path, "rb")
        except OSError:
            return
        while not self.count:
            try:
                self.sheet = kind(self.file, WIDTH, BAND * BANDS * most)
                self.count = most
            except ValueError as error:
                self.file.seek(0)
                most -= 1
                if not most:
                    self.file.close()
                    app.tell_once(f"{self.path} {error}")
                    return
        self.palette = sheets.make_palette(self.sheet.colours, app.entry.shade(theme.HEADER))

    def read(self, place: int, band: int, layer: Any) -> None:
        layer.pixel_shader = self.palette  # which has it repainted
        try:
            self.sheet.band(BANDS * place + band, layer.bitmap)
        except ValueError as error:
            self.app.tell_once(f"{self.path} {error}")

    def close(self) -> None:
        if self.count:
            self.file.close()
