"""One mode's pictures. Each is a bitmap of its own, which fits the gaps of a well-used heap."""

from __future__ import annotations

from binascii import crc32

import bitmaptools
from displayio import Bitmap
from micropython import const

from facets.games.slide.looks import LOOKS
from facets.games.slide.rules import SIDE
from facets.ui.sheets import load, make_palette

if False:  # for the type checker
    from typing import Any

    from displayio import TileGrid

LEFT = 60  # the board's corner
TOP = 19
PITCH = const(24)
_FACE = const(22)  # a tile, less the gap around it
_POP = const(26)

FACE_COST = const(25)  # to repaint one, in tenths of a ms
NOTHING = const(255)  # the face of an empty cell

_POPS = const(7)  # two stages of sparkle, then each kind swollen


class Art:
    # An empty cell is one more face. The gaps are left bare, which is black and paints fastest.
    (cell,), floor_colours = load("slide/floor", PITCH, PITCH, None, 1)
    floor = Bitmap(_FACE, _FACE, max(len(floor_colours), 2))
    bitmaptools.blit(floor, cell, 0, 0, x1=1, y1=1)
    files: dict[str, Any] = {}  # by mode, so that each is checked only once

    def __init__(self, mode: str) -> None:
        self.mode = mode
        count = 13 if mode == "quest" else 6
        self.faces, self.colours = load("slide/" + mode, _FACE, count * _FACE, None, count)
        self.palette = make_palette(self.colours, None)
        self.faint = make_palette(self.colours, None)  # for a tile that fades in, or marked ones
        self.load_pops()
        if mode not in self.files:
            self.files[mode] = self.open_cells()
        self.cells = self.files[mode]
        self.first = LOOKS + 6 * (mode == "quest")  # the place of its faces there

    def load_pops(self) -> None:
        """They go under a page, which needs their room."""
        self.pops, colours = load(f"slide/{self.mode}_pops", _POP, _POPS * _POP, None, _POPS)
        self.pop_palette = make_palette(colours, None)

    def open_cells(self) -> Any:
        """The file of whole cells in the panel's colours, unless it was made from other sheets."""
        fingerprint = 0
        try:
            for name in (self.mode, "floor"):
                with open(f"sprites/slide/{name}.bmp", "rb") as file:
                    while data := file.read(512):
                        fingerprint = crc32(data, fingerprint)
            file = open("sprites/slide/cells.raw", "rb")
        except OSError:
            return None
        file.seek(max(file.seek(0, 2) - 8, 0))
        return file if fingerprint.to_bytes(4, "little") in file.read(8) else None

    def fade(self, share: int, start: int) -> None:
        """Give `faint` the faces' colours, `share` eighths of the way from `start`."""
        # Red and blue are mixed in one sum, with room between them for the carry.
        red_blue = (start & 0xFF00FF) * (8 - share)
        green = (start & 0xFF00) * (8 - share)
        palette = self.faint
        colours = self.colours
        for index in range(len(colours)):
            colour = colours[index]
            mixed = (colour & 0xFF00FF) * share + red_blue >> 3 & 0xFF00FF
            palette[index] = mixed | (colour & 0xFF00) * share + green >> 3 & 0xFF00


def place(sprite: TileGrid, cell: int, picture: Bitmap) -> None:
    sprite.bitmap = picture
    inset = (PITCH - picture.width) // 2
    sprite.x = LEFT + cell % SIDE * PITCH + inset
    sprite.y = TOP + cell // SIDE * PITCH + inset
