"""Draws the well, the piece and its ghost. Of the well's effects, one runs in any frame."""

from __future__ import annotations

import displayio
from micropython import const

from facets.games.blocks.pieces import CELL_X, CELL_Y
from facets.games.blocks.play import FALLING, FINALE, WIPING
from facets.games.blocks.rules import TOPPED_OUT
from facets.ui import theme
from facets.ui.sheets import set_visible

if False:  # for the type checker
    from facets.games.blocks.play import Play
    from facets.ui.sheets import Sheet

CELL = 6

# Tiles in cells.bmp. A block's is its colour, `block >> 3`, alone or added to one of these.
GREY = 8
_GOLD = 16
_GHOST = 24
# The rest stand by themselves.
_SKY = 32  # the row above the well; the next tile is the same in danger
_WALLS = 34  # left, right, then the floor's left corner, middle and right corner
BLANK = 39
_FLASH = 40  # then three of a block shrinking away
_TRAIL = 44  # three, ever fainter

_TRAIL_ROWS = 6
_FADE_FRAMES = 3  # for each of the two stages of a landing
_WIPE_STAGES = 4
_OFF_SCREEN = const(-200)  # a layer that starts hidden on the screen is repainted once


class Cells:
    """Four sprites of one cell, which repaint half of what a 4x4 grid would."""

    def __init__(self, sheet: Sheet) -> None:
        self.group = displayio.Group()
        self._sprites = [sheet.grid(CELL, CELL, y=_OFF_SCREEN) for _ in range(4)]
        self._drawn = -1
        for sprite in self._sprites:
            self.group.append(sprite)

    def show(self, tile: int, shape: int, x: int, y: int) -> None:
        drawn = ((tile * 128 + shape) * 64 + x) * 64 + y
        if drawn != self._drawn:
            self._drawn = drawn
            for sprite in self._sprites:
                sprite.x = (x + CELL_X[shape]) * CELL
                sprite.y = (y + CELL_Y[shape]) * CELL
                if sprite[0] != tile:
                    sprite[0] = tile
                shape += 1


class WellView:
    def __init__(self, play: Play, sheet: Sheet, centre_x: int, scale: int) -> None:
        self._play = play
        self._well = well = play.rules.well
        size = CELL * scale
        spare = theme.HINTS_Y - well.height * size - 2 * scale
        top = max(CELL, min(spare, (spare + size) // 2))
        self.group = displayio.Group(scale=scale, x=centre_x - well.width * size // 2, y=top)
        self.centre_y = top + well.height * size // 2
        self._sink_rows = 4 if scale == 1 else 1  # a frame: the whole stack would take 30 ms
        # One row of sky, the walls and the floor surround the cells.
        stride = well.stride
        self._grid = grid = sheet.grid(CELL, CELL, stride, well.height + 2, -CELL, -CELL)
        floor = (well.height + 1) * stride
        for at in range(0, floor, stride):
            grid[at] = _WALLS
            grid[at + stride - 1] = _WALLS + 1
        for x in range(stride):
            grid[floor + x] = _WALLS + 2 + (x > 0) + (x == stride - 1)
        self._ghost = Cells(sheet)
        self._piece = Cells(sheet)
        for layer in (grid, self._ghost.group, self._piece.group):
            self.group.append(layer)
        self._sky = _SKY
        self._top = well.height  # no row above this one has anything drawn in it
        self._row = 0  # where sinking or the ending has got to
        self._gap = 0  # rows cleared, until the stack has sunk
        self._fade = 0  # frames left of the last landing
        self._shape = self._x = self._y = self._trail = 0  # of that landing
        self.invalidate()

    def invalidate(self) -> None:
        self._locks = -1

    def draw_piece(self) -> None:
        rules = self._play.rules
        piece = rules.piece
        falling = self._play.phase == FALLING
        has_ghost = falling and rules.mode.modern and rules.landing > piece.y
        set_visible(self._piece.group, falling)
        set_visible(self._ghost.group, has_ghost)
        if falling:
            self._piece.show(piece.block >> 3, piece.shape, piece.x, piece.y)
        if has_ghost:
            self._ghost.show(_GHOST + (piece.block >> 3), piece.shape, piece.x, rules.landing)

    def draw_stack(self) -> None:
        play = self._play
        if play.rules.locks != self._locks:
            self._draw_lock()
        elif self._gap and play.phase != WIPING:
            self._sink()
        elif self._fade and self._fade_step():
            return
        elif play.phase == WIPING:
            self._wipe()
        elif play.phase >= FINALE and not self._fade:
            self._draw_ending()
        elif self._sky != _SKY + play.sounds.danger:
            self._sky = _SKY + play.sounds.danger
            self._paint_row(-1)

    def _draw_lock(self) -> None:
        play = self._play
        well = self._well
        if 0 <= self._locks == play.rules.locks - 1 and not self._gap and play.phase <= WIPING:
            if self._fade:
                self._paint_landing(0)
            self._shape = play.locked_shape
            self._x = play.locked_x
            self._y = play.locked_y
            calm = play.options.reduced_motion
            self._trail = 0  # This frame has the new piece and the previews to draw.
            self._paint_landing(0 if calm else 2)
            self._trail = min(play.dropped, _TRAIL_ROWS)
            self._fade = 0 if calm else 2 * _FADE_FRAMES + 1
        else:  # a new game, or so slow a frame that a step was missed
            self._fade = 0
            self._sky = _SKY + play.sounds.danger
            self._paint_row(-1)
            for y in range(max(0, min(self._top, well.top)), well.height):
                self._paint_row(y)
        self._locks = play.rules.locks
        self._top = well.top - _TRAIL_ROWS
        self._row = well.height - 1
        self._gap = well.count_full() if play.phase == WIPING else 0
        while self._gap and not well.is_full(self._row):
            self._row -= 1

    def _fade_step(self) -> bool:
        self._fade -= 1
        if self._fade % _FADE_FRAMES:
            return False
        self._paint_landing(self._fade // _FADE_FRAMES)
        return True

    def _paint_landing(self, strength: int) -> None:
        """The piece that locked, white at strength 2, under a trail that is gone at 0."""
        well = self._well
        for cell in range(self._shape, self._shape + 4):
            x = self._x + CELL_X[cell]
            y = self._y + CELL_Y[cell]
            if strength == 2 or not well.is_full(y):
                self._paint(x, y, _FLASH if strength == 2 else well.get(x, y) >> 3)
            at = well.origin + y * well.stride + x
            for above in range(min(self._trail, y)):
                at -= well.stride
                if not well.cells[at]:
                    faint = above // 2 + 2 - strength
                    self._paint(x, y - 1 - above, _TRAIL + faint if strength and faint < 3 else 0)
                elif strength:
                    break

    def _wipe(self) -> None:
        """Full rows flash, and shrink away from the middle outwards."""
        play = self._play
        well = self._well
        front = play.age * (well.width // 2 + _WIPE_STAGES) // (play.length - 1)
        for y in range(max(self._row - 3, -1), self._row + 1):
            if well.is_full(y):
                for x in range(well.width):
                    stage = max(0, front - abs(2 * x + 1 - well.width) // 2)
                    tile = _FLASH + stage if stage < _WIPE_STAGES else 0
                    if play.options.reduced_motion:
                        tile = GREY + (well.get(x, y) >> 3)
                    self._paint(x, y, tile)

    def _sink(self) -> None:
        """The gap rises through the stack like a bubble, leaving the rows in their new places."""
        if self._fade:
            self._fade = 0
            self._paint_landing(0)
        for _ in range(self._sink_rows):
            self._paint_row(self._row)
            self._row -= 1
        for y in range(self._row + 1 - self._gap, self._row + 1):
            for x in range(self._well.width):
                self._paint(x, y, 0)
        if self._row < self._well.top:
            self._gap = 0
            self._row = self._well.height - 1

    def _draw_ending(self) -> None:
        """The stack turns to stone, or else to gold, a row a frame."""
        if self._row >= -1:
            metal = GREY if self._play.rules.ending == TOPPED_OUT else _GOLD
            for x in range(self._well.width):
                colour = self._well.get(x, self._row) >> 3
                if colour:
                    self._paint(x, self._row, metal + colour)
            self._row -= 1

    def _paint_row(self, y: int) -> None:
        """As `_paint` would, without a call for each cell."""
        if y >= -1:
            well = self._well
            grid = self._grid
            empty = self._sky if y < 0 else 0
            first = (y + 1) * well.stride + 1
            to_cells = well.origin + y * well.stride - first
            for at in range(first, first + well.width):
                tile = well.cells[at + to_cells] >> 3 or empty
                if grid[at] != tile:
                    grid[at] = tile

    def _paint(self, x: int, y: int, tile: int) -> None:
        if y < 0:
            if y < -1:
                return
            tile = tile or self._sky
        at = (y + 1) * self._well.stride + x + 1
        if self._grid[at] != tile:
            self._grid[at] = tile
