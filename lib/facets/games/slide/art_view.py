"""One mode's pictures. Each is a bitmap of its own, which fits the gaps of a well-used heap."""

from __future__ import annotations

from struct import pack_into

import bitmaptools
from displayio import Bitmap, Palette
from micropython import const

from facets.ui.sheets import CLEAR, Sheet, load, make_palette, panel_colour, panel_colours
from facets.ui.theme import WELL

if False:  # for the type checker
    from typing import Any

LEFT = 60  # the board's corner
TOP = 19
PITCH = const(24)
_FACE = const(22)  # a tile, less the gap around it
_POP = const(26)
CELL_FORMAT = "1152s"  # for copying a whole cell, at two bytes a pixel

# Faces are numbered as in the sheet: the back, then each kind by its number.
BACK = 0
FIRE = 10  # in a quest: a flash, then a fireball and smoke
NOTHING = const(255)

_CLASSIC_FACES = const(6)
_QUEST_FACES = const(13)
_POPS = const(7)  # two stages of sparkle, then each kind swollen
_SOCKET = const(0x141838)
_COLOURS = const(65536)  # for a Bitmap in the panel's own 16 bits


class Art:
    cells: Any = None  # its `Cells`, while a view shows it

    def __init__(self, mode: str) -> None:
        self.mode = mode
        faces = _QUEST_FACES if mode == "quest" else _CLASSIC_FACES
        self.faces, self.colours = load("slide/" + mode, _FACE, faces * _FACE, None, faces)
        self.palette = make_palette(self.colours, None)
        self.pops, colours = load(f"slide/{mode}_pops", _POP, _POPS * _POP, None, _POPS)
        self.pop_palette = make_palette(colours, None)
        (self.floor,), self.floor_colours = load("slide/floor", PITCH, PITCH, None, 1)
        self.floor_palette = make_palette(self.floor_colours, WELL)
        if mode == "quest":
            self.meters = Sheet("slide/meters", 72, 18)

    def fade(self, palette: Palette, share: int, whole: int, start: int = _SOCKET) -> None:
        """Give it the faces' colours, `share` of the way from `start`, or else from the floor's."""
        # Red and blue are mixed in one sum, with room between them for the carry.
        red_blue = (start & 0xFF00FF) * (whole - share)
        green = (start & 0xFF00) * (whole - share)
        colours = self.colours
        for index in range(len(colours)):
            colour = colours[index]
            mixed = ((colour & 0xFF00FF) * share + red_blue) // whole & 0xFF00FF
            palette[index] = mixed | ((colour & 0xFF00) * share + green) // whole & 0xFF00


class Cells:
    """For gliding: a whole cell with each face that can move, in the panel's own colours.

    The heap cannot keep them under a page, and no change of screen has time to make them. So,
    unlike `canvas.convert`, this works a few rows at a time, and allocates nothing as it does.
    """

    def __init__(self, art: Art, faces: bytes) -> None:
        self._art = art
        self._order = bytes((NOTHING,)) + faces  # the others are made from the empty one
        self.count = len(self._order)
        self.pictures: dict[int, Any] = {}
        self.lay_on(art.floor_colours)

    def lay_on(self, floor_colours: list[int]) -> None:
        """Begin again, on a floor in those colours."""
        self._rows_done = bytearray(self.count)
        self.unfinished = self.count
        self.first = 0  # all before it are done
        floor = panel_colours(floor_colours, WELL)
        self._floor_values = floor, len(floor) - 1

    def reserve(self) -> None:
        """Allocate all that `convert` needs."""
        art = self._art
        for face in self._order:
            self.pictures[face] = Bitmap(PITCH, PITCH, _COLOURS)
        self.spare: Any = Bitmap(PITCH, PITCH, _COLOURS)  # for a cell that a tile is leaving
        self._pixels: Any = [memoryview(self.pictures[face]) for face in self._order]
        faces = [-1 if colour == CLEAR else panel_colour(colour) for colour in art.colours]
        faces.append(-1)  # for a pixel past the end of the palette
        self._values = faces, len(faces) - 1

    def release(self) -> None:
        self.pictures.clear()
        self._pixels = self.spare = None
        self.unfinished = 0

    def convert(self, rows: int, wanted: int) -> int:
        """Do up to `rows` more of the faces in the mask `wanted`.

        Returns the rows to spare, or -1 if that was too few.
        """
        for index in range(self.first, self.count):
            top = self._rows_done[index]
            if top == PITCH or (index and not wanted >> self._order[index] & 1):
                continue
            if rows > 0:
                self._convert(index, top, top + rows if top + rows < PITCH else PITCH)
            rows -= PITCH - top
            if rows < 0:
                return -1
            self.unfinished -= 1
            self.first += index == self.first
        return rows

    def _convert(self, index: int, top: int, bottom: int) -> None:
        art = self._art
        face = self._order[index]
        picture = self.pictures[face]
        pixels = self._pixels[index]
        floor = self._pixels[0]
        inset = 1 if index else 0  # A face lies a pixel inside its cell.
        values, last = self._values if index else self._floor_values
        if index and not top:
            pack_into(CELL_FORMAT, picture, 0, floor)
        first = top or inset
        end = bottom if bottom < PITCH else PITCH - inset
        # Begin with the sheet's indices, and replace each in turn.
        sheet = art.faces[face] if index else art.floor
        bitmaptools.blit(picture, sheet, inset, first, y1=first - inset, y2=end - inset)
        for row in range(first * PITCH, end * PITCH, PITCH):
            for at in range(row + inset, row + PITCH - inset):
                value = pixels[at]
                value = values[value if value < last else last]
                pixels[at] = floor[at] if value < 0 else value
        self._rows_done[index] = bottom
