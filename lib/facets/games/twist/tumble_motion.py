"""A puzzle's board while it moves: things that fall onto walls, and a turn with gaps in it.

The whole board is turned, and drawn just small enough for its corners to clear the frame. So walls
that touch stay joined, and the shapes that they make can be followed round.
"""

from __future__ import annotations

import gc
import math
from struct import pack_into

import bitmaptools
import displayio
from micropython import const

from facets.core.easing import ease_out
from facets.games.match import timing
from facets.games.match.art_view import SIZE
from facets.games.match.board import COLOURS, EMPTY
from facets.games.match.motion_view import Motion
from facets.games.match.play import DEALING, FALLING
from facets.games.twist.play import SWELL_TICKS, TURNING, WINDING
from facets.games.twist.tumble_rules import BLOCK
from facets.ui import canvas

if False:  # for the type checker
    from typing import Any

    from facets.games.twist.tumble_play import TumblePlay

_CELL = const(16)
_SMALL = const(12)  # an orb's width in mid-turn
_BLANK = const(13)  # the picture of an empty cell


class TumbleMotion(Motion):
    play: TumblePlay
    orbs: Any = None  # by picture, as turned. Only during a turn, which leaves the room to a save
    orb: Any

    def draw(self, at_once: bool = False) -> None:
        play = self.play
        if play.phase == WINDING or play.phase == TURNING or play.phase == DEALING:
            if self.orbs is None:
                if play.phase == WINDING and not at_once:
                    gc.collect()  # in a still frame, since those of the turn have no time to spare
                self.orbs = {
                    colour + COLOURS: displayio.Bitmap(_CELL, _CELL, canvas.COLOURS)
                    for colour in set(play.rules.first)
                    if colour != EMPTY
                }
                self.orb = displayio.Bitmap(_CELL, _CELL, canvas.COLOURS)
                # By strip, and by cell: the first that starts there, the next, and its corner.
                self.links = [bytearray(len(self.art.pictures)) for _ in range(4)]
        else:
            self.orbs = self.orb = self.links = None  # type: ignore[assignment]
        Motion.draw(self, at_once)

    def move(self) -> None:
        sprites = self.effects.sprites
        if sprites and sprites[-1][7] is self.art.digits[0]:
            sprites.pop()  # a wave has no points to show
        if self.play.phase == FALLING:
            self._cover(-1)
        Motion.move(self)

    def draw_column(self, x: int) -> None:
        phase = self.play.phase if self.direct else -1
        if phase == TURNING or phase == DEALING:
            if not x:
                self._turn_orbs()
            self._place(x)
        elif phase == FALLING:
            self.fallen(x)
        else:
            Motion.draw_column(self, x)

    def fallen(self, x: int) -> None:
        """From the bottom up, so that each thing lies over the gaps that it is passing."""
        play = self.play
        pixels = self.art.pixels
        pictures = self.art.pictures
        drops = play.rules.board.drops
        strip = self.canvas.strip
        tile = self.canvas.format
        age = self.effects.age
        fallen = timing.fallen(age, play.by_rows)
        for y in range(1, 8):
            cell = 8 * y + x
            pack_into(tile, strip, 512 * y, pixels[_BLANK if drops[cell] else pictures[cell]])
        for y in range(7, 0, -1):
            cell = 8 * y + x
            rows = drops[cell]
            if rows:
                lift = rows * _CELL - fallen
                if lift <= 0:  # It hops, unless a wall is right above it.
                    still = play.options.reduced_motion or pictures[cell - 8] == BLOCK + COLOURS
                    lift = 0 if still else timing.bounce(age, rows, play.by_rows)
                pack_into(tile, strip, 32 * (_CELL * y - lift), pixels[pictures[cell]])

    def _turn_orbs(self) -> None:
        play = self.play
        scale = 1.0
        is_small = 1 < play.clock < play.length - SWELL_TICKS
        if play.phase == TURNING:
            angle = play.angle() if play.way > 0 else 900 - play.angle()
        elif play.options.reduced_motion:
            angle = 0
            is_small = False
        else:  # it spins in from afar
            angle = ease_out(900, self.effects.age, play.full_age) - 900
            scale = 1 + angle / 1000
        cosine = math.cos(angle * math.pi / 1800)
        sine = math.sin(angle * math.pi / 1800)
        scale /= abs(cosine) + abs(sine)
        self.width = width = _SMALL if is_small else _CELL
        for picture, orb in self.orbs.items():
            size = _CELL if picture == BLOCK + COLOURS else width
            pack_into("512s", self.orb, 0, self.art.pixels[picture])
            orb.fill(self.canvas.ground)
            bitmaptools.rotozoom(  # type: ignore[call-arg]  # the stub lacks the defaults
                orb,
                self.orb,
                ox=size // 2,
                oy=size // 2,
                # Past half way it is drawn from its landing, so that its light need not jump.
                angle=((angle + 450) % 900 - 450) * math.pi / 1800,
                scale=min(scale * 1.04, size / _CELL),
            )
        self._place_orbs(int(4096 * scale * cosine), int(4096 * scale * sine))

    def _place_orbs(self, along: int, aside: int) -> None:
        """They are the steps from one cell to the next in a row, in 256ths of a pixel."""
        firsts, links, xs, ys = self.links
        pictures = self.art.pictures
        middle = (SIZE - _CELL) * 128 + 128
        for strip in range(7):
            firsts[strip] = 0
        for row in range(7):
            x = middle - 3 * along - (row - 3) * aside
            y = middle - 3 * aside + (row - 3) * along + 256 * _CELL  # past the strip's margin
            for cell in range(8 * row + 8, 8 * row + 15):
                picture = pictures[cell]
                gap = 7 if picture == _BLANK else 0 if picture == BLOCK + COLOURS else 8 - self.width // 2
                left = (x >> 8) + gap
                xs[cell] = left & 15
                ys[cell] = (y >> 8) + gap
                links[cell] = firsts[left >> 4]
                firsts[left >> 4] = cell
                x += along
                y += aside
        # The corners of the board's edge, which turns with it.
        self.corner = (along - aside) * 7 >> 9, (along + aside) * 7 >> 9

    def _place(self, x: int) -> None:
        firsts, links, xs, ys = self.links
        pictures = self.art.pictures
        orbs = self.orbs
        width = self.width
        blit = bitmaptools.blit
        strip = self.canvas.strip
        ground = self.canvas.ground
        colour = self.art.pixels[_BLANK][7 * _CELL + 7]
        strip.fill(ground)
        middle = SIZE // 2 - _CELL * x
        dx, dy = self.corner
        for _ in range(4 if dx != dy and dx != -dy else 0):
            if not (middle + dx < 0 > middle - dy or middle + dx >= _CELL <= middle - dy):
                bitmaptools.draw_line(strip, middle + dx, 72 + dy, middle - dy, 72 + dx, colour)
            dx, dy = -dy, dx
        cell = x and firsts[x - 1]
        while cell:  # those that reach in from the last strip
            picture = pictures[cell]
            size = _CELL if picture == BLOCK + COLOURS else width
            if picture != _BLANK and xs[cell] > _CELL - size:
                left = _CELL - xs[cell]
                orb = orbs[picture]
                blit(strip, orb, 0, ys[cell], x1=left, x2=size, y2=size, skip_source_index=ground)
            cell = links[cell]
        cell = firsts[x]
        while cell:
            picture = pictures[cell]
            left = xs[cell]
            if picture == _BLANK:
                strip[ys[cell] * _CELL + left] = colour
            else:
                size = _CELL if picture == BLOCK + COLOURS else width
                right = size if left < _CELL - size else _CELL - left
                orb = orbs[picture]
                blit(strip, orb, left, ys[cell], x2=right, y2=size, skip_source_index=ground)
            cell = links[cell]
