"""Moving tiles, sent straight to the panel. displayio would take two ticks for a frame of them.

An `allowance` is the time that a frame has left, in tenths of a ms.
"""

from __future__ import annotations

from struct import pack_into

import bitmaptools
from micropython import const

from facets.games.slide.art_view import CELL_FORMAT, LEFT, NOTHING, PITCH, TOP
from facets.games.slide.rules import CELLS, SIDE

if False:  # for the type checker
    from typing import Any

    from facets.games.slide.art_view import Cells
    from facets.hardware.screen import Screen

_SEND_COST = const(7)
_ROW_COST = const(5)  # to convert one
_RESERVE_COST = const(140)  # with the garbage collection that it may set off
_IDLE_ROWS = const(3)  # all that a frame at rest has time for


class Glide:
    """Tiles at rest stay on the panel as they are. The others are sent a cell at a time."""

    def __init__(self, cells: Cells, faces: bytearray, screen: Screen) -> None:
        self.cells = cells
        self._faces = faces  # the board's, which change only as the tiles land
        self._screen = screen
        self._painted = False  # The first frame repaints the screen, and has time for no more.
        self._next_offset = 0  # for this frame, or 0 to leave the tiles where they are
        self.begin(0, 0)

    def begin(self, moving: int, step: int) -> None:
        self.moving = moving  # the cells that tiles leave
        self.step = step
        self._reached = moving << step if step > 0 else moving >> -step
        self.offset = 0  # how far they have come on the panel
        self._wanted = self._cost = 0  # a mask of their faces, and what a frame of them takes
        for cell in range(CELLS):
            if moving >> cell & 1:
                self._wanted |= 1 << self._faces[cell]
                self._cost += _SEND_COST if self._reached >> cell & 1 else 3 * _SEND_COST

    def prepare(self, allowance: int, at_rest: bool) -> int:
        """Convert the moving faces, or else any. It leaves an allowance only if they are ready."""
        cells = self.cells
        if not cells.unfinished:
            return allowance
        if self._painted and cells.pictures:
            rows = allowance // _ROW_COST
            if at_rest and rows > _IDLE_ROWS:
                rows = _IDLE_ROWS
            return cells.convert(rows, self._wanted if self.moving else -1) * _ROW_COST
        if self._painted and not at_rest and allowance >= _RESERVE_COST:
            cells.reserve()
        return 0

    def aim(self, offset: int, allowance: int) -> int:
        """Have `painted` put the tiles there, if there is time. Returns the allowance left."""
        allowance = self.prepare(allowance, False) - self._cost
        self._next_offset = offset if allowance >= 0 else 0
        return allowance

    def painted(self) -> None:
        self._painted = True
        if self._next_offset:
            self.offset = self._next_offset
            self._next_offset = 0
            self._draw(self.offset)

    def land(self) -> int:
        """Move the faces on, if the tiles were drawn moving. Returns the cells that changed."""
        faces = self._faces
        changed = 0
        for count in range(CELLS if self.offset else 0):
            cell = CELLS - 1 - count if self.step > 0 else count  # the leading tiles first
            face = faces[cell]
            if self._reached >> cell & 1:
                face = faces[cell - self.step]
            elif self.moving >> cell & 1:
                face = NOTHING
            if face != faces[cell]:
                faces[cell] = face
                changed |= 1 << cell
        self.moving = 0
        return changed

    def _draw(self, offset: int) -> None:
        spare = self.cells.spare
        pictures = self.cells.pictures
        shift = offset if self.step > 0 else -offset
        across = shift if self.step & 1 else 0
        down = shift - across
        # What of a tile is still in the cell that it leaves, and where that lies
        x = across if across > 0 else 0
        y = down if down > 0 else 0
        x1, x2 = x - across, PITCH - x
        y1, y2 = y - down, PITCH - y
        for cell in range(CELLS):
            if not self.moving >> cell & 1:
                continue
            tile = pictures[self._faces[cell]]
            left = LEFT + cell % SIDE * PITCH
            top = TOP + cell // SIDE * PITCH
            if not self._reached >> cell & 1:  # no tile follows it, so the floor shows
                pack_into(CELL_FORMAT, spare, 0, pictures[NOTHING])
                bitmaptools.blit(spare, tile, x, y, x1=x1, y1=y1, x2=x2, y2=y2)
                self._send(left, top, spare)
            self._send(left + across, top + down, tile)

    def _send(self, left: int, top: int, picture: Any) -> None:
        """All of it that no notice covers."""
        rows = self._screen.notice_top - top
        if rows >= PITCH:
            self._screen.send(left, top, PITCH, PITCH, picture)
        elif rows > 0:
            self._screen.send(left, top, PITCH, rows, memoryview(picture)[: rows * PITCH])
