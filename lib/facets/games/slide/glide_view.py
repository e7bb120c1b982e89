"""Moving tiles, sent straight to the panel. displayio would take two ticks for a frame of them.

An `allowance` is the time that a frame has left, in tenths of a ms.
"""

from __future__ import annotations

from struct import pack_into

import bitmaptools
from displayio import Bitmap
from micropython import const

from facets.games.slide.art_view import LEFT, NOTHING, PITCH, TOP
from facets.games.slide.rules import CELLS, SIDE

if False:  # for the type checker
    from typing import Any

    from facets.games.slide.art_view import Art
    from facets.hardware.screen import Screen

_COST = const(6)  # to read a cell, or to send one
_ENOUGH = const(170)  # for any glide, if the frame does nothing else


class Glide:
    """Tiles at rest stay on the panel as they are. The others are sent a cell at a time.

    The art's `cells` has the empty cell in each look, and then a cell with each face that can move.
    """

    def __init__(self, art: Art, faces: bytearray, screen: Screen) -> None:
        self.file = art.cells
        self.first = art.first
        self.faces = faces  # the board's, which change only as the tiles land
        self.screen = screen
        cells: Any = [Bitmap(PITCH, PITCH, 65536) for _ in range(3)]  # in the panel's own 16 bits
        self.tile, floor, self.spare = cells  # the last is for a cell that a tile is leaving
        self.pixels = memoryview(self.tile)
        self.floor = memoryview(floor)
        self.order = bytearray(CELLS)  # the moving cells, face by face, so that each is read once
        self.due = 0  # the offset for this frame, or 0 to leave the tiles where they are
        self.begin(0, 0, 0)

    def begin(self, moving: int, step: int, look: int) -> None:
        self.moving = moving  # the cells that tiles leave
        self.step = step
        if moving and self.file:
            self.read(look, self.floor)
        self.reached = moving << step if step > 0 else moving >> -step
        self.offset = self.cost = 0  # how far they have come on the panel, and what a frame takes
        order = self.order
        faces = self.faces
        self.count = 0
        for cell in range(CELLS):
            if moving >> cell & 1:
                at = self.count
                while at and faces[order[at - 1]] > faces[cell]:
                    order[at] = order[at - 1]
                    at -= 1
                order[at] = cell
                self.count += 1
                self.cost += _COST if self.reached >> cell & 1 else 3 * _COST
                if not at or faces[order[at - 1]] != faces[cell]:
                    self.cost += _COST

    def aim(self, offset: int, allowance: int) -> int:
        """Have `painted` put the tiles there, if there is time. Returns the allowance left."""
        self.due = offset if allowance >= self.cost or allowance >= _ENOUGH else 0
        return allowance - self.cost

    def painted(self) -> None:
        if self.due:
            self.offset = self.due
            self.due = 0
            if self.file:
                self.draw(self.offset)

    def land(self) -> int:
        """Move the faces on, if the tiles were drawn moving. Returns the cells that changed."""
        faces = self.faces
        changed = 0
        for count in range(CELLS if self.offset else 0):
            cell = CELLS - 1 - count if self.step > 0 else count  # the leading tiles first
            face = faces[cell]
            if self.reached >> cell & 1:
                face = faces[cell - self.step]
            elif self.moving >> cell & 1:
                face = NOTHING
            if face != faces[cell]:
                faces[cell] = face
                changed |= 1 << cell
        self.moving = 0
        return changed

    def draw(self, offset: int) -> None:
        tile = self.tile
        spare = self.spare
        shift = offset if self.step > 0 else -offset
        across = shift if self.step & 1 else 0
        down = shift - across
        # What of a tile is still in the cell that it leaves, and where that lies
        x = across if across > 0 else 0
        y = down if down > 0 else 0
        x1, x2 = x - across, PITCH - x
        y1, y2 = y - down, PITCH - y
        face = NOTHING
        for at in range(self.count):
            cell = self.order[at]
            if self.faces[cell] != face:
                face = self.faces[cell]
                self.read(self.first + face, self.pixels)
            left = LEFT + cell % SIDE * PITCH
            top = TOP + cell // SIDE * PITCH
            if not self.reached >> cell & 1:  # no tile follows it, so the floor shows
                pack_into("1152s", spare, 0, self.floor)  # ten times as fast as blit
                bitmaptools.blit(spare, tile, x, y, x1=x1, y1=y1, x2=x2, y2=y2)
                self.send(left, top, spare)
            self.send(left + across, top + down, tile)

    def read(self, number: int, pixels: Any) -> None:
        self.file.seek(number * 2 * PITCH * PITCH)
        self.file.readinto(pixels)

    def send(self, left: int, top: int, picture: Any) -> None:
        """All of it that no notice covers."""
        rows = self.screen.notice_top - top
        if rows >= PITCH:
            self.screen.send(left, top, PITCH, PITCH, picture)
        elif rows > 0:
            self.screen.send(left, top, PITCH, rows, memoryview(picture)[: rows * PITCH])
