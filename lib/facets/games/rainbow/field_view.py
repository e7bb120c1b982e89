"""The mounds, as opaque rows that hide the sky behind them until they are drawn aside."""

from __future__ import annotations

import displayio
from micropython import const

from facets.core.options import FAST
from facets.games.rainbow.art_view import TOP
from facets.games.rainbow.field import BAD, CELLS, FLAG, GRASS, MOUND, STRIDE, cell_at
from facets.games.rainbow.play import OPENING
from facets.games.rainbow.rules import RUSH
from facets.ui.theme import WIDTH

if False:  # for the type checker
    from facets.games.rainbow.art_view import Art
    from facets.games.rainbow.play import Play

# Tiles that follow those for what is on the ground
_DUST = const(13)
_RISING = const(14)  # or sinking
_FLOWERS = const(15)
_GOOD_MOUNDS = const(16)  # three looks of each, and of the bad for each field of rush
BAD_MOUNDS = const(19)

_BETWEEN = const(4)  # frames of dust, or of rising
_NORMAL = const(6)  # the pace at normal speed
_OFF_SCREEN = const(-200)  # a layer that starts hidden on the screen is repainted once


class FieldView:
    def __init__(self, play: Play, art: Art) -> None:
        self.play = play
        field = self.field = play.rules.field
        size = self.size = 96 // field.height
        self.left = (WIDTH - field.width * size) // 2
        margin = self.margin = (self.left + size - 1) // size
        self.first = FLAG if play.rules.size == RUSH else 0  # its sheet has no numbers
        sheet = art.ground(0 if self.first else size)
        self.group = displayio.Group()
        self.rows = []
        # What each cell shows, or soon will
        aims = self.aims = bytearray(
            field.ground if play.phase > OPENING else bytes((GRASS,)) * CELLS
        )
        self.waits = bytearray(CELLS)  # frames until it does
        self.frames = 0  # until they all do
        self.rows_hidden = field.height if play.in_sky else 0
        x = self.left - margin * size
        tile = GRASS - self.first
        for y in range(field.height):
            row = sheet.grid(size, size, field.width + 2 * margin, 1, x, TOP + y * size, tile)
            if play.in_sky:
                row.y = _OFF_SCREEN
            if margin > 1:
                row[field.width + margin if y % 2 else margin - 1] = _FLOWERS
            self.rows.append(row)
            self.group.append(row)
            cell = cell_at(0, y)
            for column in range(margin, margin + field.width):
                if aims[cell] != GRASS or cell % 9 == 1:
                    row[column] = self.tile_of(cell) - self.first
                cell += 1

    def tile_of(self, cell: int) -> int:
        tile = self.aims[cell]
        if not self.play.rules.deduce:
            if tile == MOUND:
                bad = self.field.beneath[cell] == BAD
                tile = BAD_MOUNDS + 3 * self.play.rules.level if bad else _GOOD_MOUNDS
                return tile + cell * 5 // 4 % 3
            if tile == GRASS and cell % 9 == 1 and not self.field.beneath[cell]:
                return _FLOWERS
        return tile

    def notice_changes(self) -> None:
        """They spread as a ripple. Its left and right take turns, to keep dirty boxes narrow."""
        play = self.play
        aims = self.aims
        waits = self.waits
        pace = play.options.paced(_NORMAL)
        centre_x = play.dug % STRIDE
        centre_y = play.dug // STRIDE
        opening = play.phase == OPENING
        bare = play.phase < OPENING  # between rush's fields
        cell = -1
        for tile in self.field.ground:
            cell += 1
            if bare:
                tile = GRASS
            if tile == aims[cell]:
                continue
            if opening:
                wait = (2 * (cell % STRIDE) + cell // STRIDE) * pace // _NORMAL + _BETWEEN
            elif bare or MOUND <= tile <= FLAG:
                wait = 1
            else:
                across = cell % STRIDE - centre_x
                down = cell // STRIDE - centre_y
                far = (across if across > 0 else -across) + (down if down > 0 else -down)
                wait = far * pace // _NORMAL * 2 + (across > 0) + _BETWEEN + 1
            aims[cell] = tile
            waits[cell] = wait
            if wait > self.frames:
                self.frames = wait

    def rows_are_due(self) -> bool:
        return self.rows_hidden != (len(self.rows) if self.play.in_sky else 0)

    def toggle_row(self) -> None:
        """Take a row away from before the sky, or put one back, if that is due."""
        if self.play.in_sky:
            if self.rows_hidden < len(self.rows):
                self.rows[self.rows_hidden].y = _OFF_SCREEN
                self.rows_hidden += 1
        elif self.rows_hidden:
            self.rows_hidden -= 1
            self.rows[self.rows_hidden].y = TOP + self.rows_hidden * self.size

    def draw(self) -> None:
        """It counts frames, not ticks, so that a slow frame cannot make the next one slower."""
        if not self.frames:
            return
        self.frames -= 1
        options = self.play.options
        hurried = self.play.phase == OPENING and options.speed == FAST  # the dealer needs the time
        in_between = not (options.reduced_motion or hurried)
        # A fast ripple crosses more cells in the same time, and all of them would be repainted.
        between = _BETWEEN // 2 if options.speed == FAST else _BETWEEN
        waits = self.waits
        cell = 0
        for wait in waits:
            if wait:
                waits[cell] = wait - 1
                if wait == 1:
                    self._set(cell, self.tile_of(cell))
                elif wait == between + 1 and in_between:
                    self._set(cell, _DUST if self.aims[cell] < MOUND else _RISING)
            cell += 1

    def _set(self, cell: int, tile: int) -> None:
        self.rows[cell // STRIDE - 1][cell % STRIDE - 1 + self.margin] = tile - self.first
