"""Draws the well, the piece and its ghost, and chooses which of the well's effects to run.

The ticks of a clear go to three things in turn: the full rows are wiped, the stack drops, and
displayio is handed the rows that moved. Until then its tiles are stale, and must not be touched.
"""

from __future__ import annotations

import displayio
from micropython import const

from facets.games.blocks.drop import Drop
from facets.games.blocks.pieces import CELL_X, CELL_Y
from facets.games.blocks.play import FALLING, FINALE, WIPING
from facets.games.blocks.rules import TOPPED_OUT
from facets.games.blocks.well_grid import CELL, FLASH, GHOST, GOLD, GREY, TRAIL, Cells, WellGrid
from facets.modules import collect
from facets.ui import theme
from facets.ui.sheets import set_visible

if False:  # for the type checker
    from facets.games.blocks.play import Play
    from facets.games.blocks.view import Art
    from facets.hardware.screen import Screen

_TRAIL_ROWS = const(6)
_FADE_FRAMES = const(3)  # for each of the two stages of a landing
_WIPE_STAGES = const(4)
_HAND_BACK_TICKS = const(3)  # one for each half of the rows, and one that a slow frame may lose


class WellView:
    def __init__(self, play: Play, art: Art, screen: Screen, centre_x: int, scale: int) -> None:
        self.play = play
        self.well = well = play.rules.well
        size = CELL * scale
        spare = theme.HINTS_Y - well.height * size - 2 * scale
        top = max(CELL, min(spare, (spare + size) // 2))
        self.group = displayio.Group(scale=scale, x=centre_x - well.width * size // 2, y=top)
        self.centre_y = top + well.height * size // 2
        self.drop = Drop(screen, well, art.pictures, self.group)
        self.grid = WellGrid(well, art.cells)
        self.ghost = Cells(art.cells)
        self.piece = Cells(art.cells)
        for layer in (self.grid.grid, self.ghost.group, self.piece.group):
            self.group.append(layer)
        self.top = well.height  # no row above this one has anything drawn in it
        self.row = 0  # where the ending has got to
        self.stale = 0  # rows of the drop that displayio has yet to take back
        self._drop_ticks = self.dropped = 0  # how long the drop is, and how much of it is drawn
        self._fade = 0  # frames left of the last landing
        self.shape = self.x = self.y = self.trail = 0  # of that landing
        self.invalidate()

    def invalidate(self) -> None:
        self.locks = -1

    def draw_piece(self) -> None:
        rules = self.play.rules
        piece = rules.piece
        visible = self.play.phase == FALLING
        has_ghost = visible and rules.mode.modern and rules.landing > piece.y
        set_visible(self.piece.group, visible)
        set_visible(self.ghost.group, has_ghost)
        if visible:
            self.piece.show(piece.block >> 3, piece.shape, piece.x, piece.y)
        if has_ghost:
            self.ghost.show(GHOST + (piece.block >> 3), piece.shape, piece.x, rules.landing)

    def draw_stack(self) -> None:
        play = self.play
        if play.rules.locks != self.locks:
            self._draw_lock()
        elif self.stale:
            self._draw_clear()
        elif self._fade and self._fade_step():
            return
        elif play.phase >= FINALE and not self._fade:
            self._draw_ending()
        elif self.grid.danger != play.sounds.danger:
            self._draw_sky()

    def painted(self) -> None:
        if self.stale:
            age = min(self._drop_age(), self._drop_ticks)
            if age > self.dropped:
                self.dropped = age
                self.drop.draw(age, self._drop_ticks, self.grid.danger)

    def _draw_lock(self) -> None:
        play = self.play
        well = self.well
        if 0 <= self.locks == play.rules.locks - 1 and not self.stale and play.phase <= WIPING:
            if self._fade:
                self._paint_landing(0)
            self.shape = play.locked_shape
            self.x = play.locked_x
            self.y = play.locked_y
            still = play.options.reduced_motion
            self.trail = 0  # This frame has the new piece and the previews to draw.
            self._paint_landing(0 if still else 2)
            self.trail = min(play.dropped, _TRAIL_ROWS)
            self._fade = 0 if still else 2 * _FADE_FRAMES + 1
        else:  # a new game, or so slow a frame that a step was missed
            self._fade = 0
            self._hand_back(self.stale)
            self._draw_sky()
            for y in range(max(0, min(self.top, well.top)), well.height):
                self.grid.paint_row(y)
        self.locks = play.rules.locks
        self.top = well.top - _TRAIL_ROWS
        self.row = well.height - 1
        if play.phase == WIPING:
            self.drop.begin(play.rules.rising())
            self.stale = self.drop.height
            # The drop has half of the time. After a pause it starts afresh in what is left, so
            # the canvas draws nothing until play moves on, and never covers the countdown.
            left = play.clear_ticks_left() - _HAND_BACK_TICKS
            self._drop_ticks = min(left, (play.age + left + 1) // 2)
            self.dropped = 0

    def _draw_sky(self) -> None:
        self.grid.danger = self.play.sounds.danger
        self.grid.paint_row(-1)

    def _fade_step(self) -> bool:
        self._fade -= 1
        if self._fade % _FADE_FRAMES:
            return False
        self._paint_landing(self._fade // _FADE_FRAMES)
        return True

    def _paint_landing(self, amount: int) -> None:
        """The piece that locked, white at strength 2, under a trail that is gone at 0."""
        well = self.well
        for cell in range(self.shape, self.shape + 4):
            x = self.x + CELL_X[cell]
            y = self.y + CELL_Y[cell]
            if amount == 2 or not well.is_full(y):
                self.grid.paint(x, y, FLASH if amount == 2 else well.get(x, y) >> 3)
            at = well.origin + y * well.stride + x
            for over in range(min(self.trail, y)):
                at -= well.stride
                if not well.cells[at]:
                    shade = over // 2 + 2 - amount
                    tile = TRAIL + shade if amount and shade < 3 else 0
                    self.grid.paint(x, y - 1 - over, tile)
                elif amount:
                    break

    def _drop_age(self) -> int:
        """Ticks since the drop began, or 0 and less during the wipe."""
        return self._drop_ticks + _HAND_BACK_TICKS - self.play.clear_ticks_left()

    def _draw_clear(self) -> None:
        age = self._drop_age()
        if self._fade and age > 0:
            self._fade = 1  # it must be gone before the canvas draws
        if self._fade:
            self._fade_step()
        if age <= 0:
            self._wipe(self.play.age + 1 - age)
        elif not self.play.clear_ticks_left():  # all of it, or the piece would show stale tiles
            self._hand_back(self.stale)
        elif self.dropped == self._drop_ticks:  # in halves, as all at once takes up to 45 ms
            self._hand_back(min(self.stale, (self.drop.height + 1) // 2))

    def _wipe(self, length: int) -> None:
        """Full rows flash, and shrink away from the middle outwards."""
        play = self.play
        well = self.well
        edge = play.age * (well.width // 2 + _WIPE_STAGES) // length
        for y in range(self.drop.last - 3, self.drop.last + 1):
            if well.is_full(y):
                for x in range(well.width):
                    step = max(0, edge - abs(2 * x + 1 - well.width) // 2)
                    tile = FLASH + step if step < _WIPE_STAGES else 0
                    if play.options.reduced_motion:
                        tile = GREY + (well.get(x, y) >> 3 & 7)
                    self.grid.paint(x, y, tile)

    def _hand_back(self, rows: int) -> None:
        """From the bottom up. displayio repaints them as the canvas left them, so nothing shows."""
        for _ in range(rows):
            self.stale -= 1
            self.grid.paint_row(self.drop.top + self.stale, True)

    def _draw_ending(self) -> None:
        """The stack turns to stone, or else to gold, a row a frame."""
        if self.row >= -1:
            ink = GREY if self.play.rules.ending == TOPPED_OUT else GOLD
            for x in range(self.well.width):
                colour = self.well.get(x, self.row) >> 3 & 7  # rubble's is stone or gold already
                if colour:
                    self.grid.paint(x, self.row, ink + colour)
            self.row -= 1
            if self.row < -1:
                collect()  # while nothing moves, or the results would have to wait for it
