"""A puzzle's board while it moves: things that fall onto walls, and a turn with gaps in it.

The board turns as one, drawn small enough for its corners to clear the frame. So walls that touch
stay joined, and their shapes can be followed round. What is loose stays upright, which is quicker.
"""

from __future__ import annotations

import gc
import math
from struct import pack_into

import bitmaptools
import displayio
from micropython import const

from facets.games.match.motion_view import Motion
from facets.games.match.play import FALLING
from facets.games.match.timing import bounce, fallen
from facets.games.twist.play import TURNING, WINDING

if False:  # for the type checker
    from typing import Any

_CELL = const(16)
# The widths of what is loose and of a wall, as they turn
_SMALL = const(11)
_LARGE = const(14)
# A picture's number is its colour's and 6, and a cell is 8 * (y + 1) + x.
_BLANK = const(13)
_BLOCK = const(15)


class TumbleMotion(Motion):
    play: Any
    orbs: Any = None  # by picture, as turned. Only during a turn, which leaves the room to a save
    links: Any = None  # by strip, the first cell to start there; by cell, the next, and its x and y

    def draw(self, at_once: bool = False) -> None:
        if not WINDING <= self.play.phase <= TURNING:
            self.orbs = self.links = None
        elif self.orbs is None:
            self.art.unload(6)  # a burst's two pictures
            if self.play.phase == WINDING and not at_once:
                gc.collect()  # in a still frame, since those of the turn have no time to spare
            self.links = [bytearray(64) for _ in range(4)]
            self.orbs = [None] * (_BLOCK + 1)
            self.orbs[_BLANK] = displayio.Bitmap(_CELL, _CELL, 65536)  # rotozoom needs a whole one
            for colour in set(self.play.rules.first):
                if colour + 6 != _BLANK:
                    size = _LARGE if colour > 6 else _SMALL
                    self.orbs[colour + 6] = displayio.Bitmap(size, size, 65536)
                    self.stamp(colour + 6, 0, 0.75)
        Motion.draw(self, at_once)

    def move(self) -> None:
        sprites = self.effects.sprites
        while sprites and sprites[-1][7] is None:
            sprites.pop()  # a digit of the wave's points, which a puzzle has no pictures for
        if self.play.phase == FALLING:
            self._cover(-1)
        Motion.move(self)

    def draw_column(self, x: int) -> None:
        play = self.play
        if self.direct and play.phase == TURNING:
            if not x:
                self._turn_orbs()
            self._place_orbs(x)
        elif self.direct and play.phase == FALLING:
            pixels = self.art.pixels
            pictures = self.art.pictures
            drops = play.rules.board.drops
            strip = self.canvas.strip
            age = self.effects.age
            for cell in range(8 + x, 64, 8):
                picture = _BLANK if drops[cell] else pictures[cell]
                pack_into("512s", strip, 64 * (cell - x), pixels[picture])
            for cell in range(8 + x, 64, 8):  # what falls lies over the gaps that it passes
                rows = drops[cell]
                if rows:
                    lift = rows * _CELL - fallen(age, play.by_rows)
                    if lift <= 0:
                        lift = not play.options.reduced_motion and bounce(age, rows, play.by_rows)
                    pack_into("512s", strip, 64 * (cell - x) - 32 * lift, pixels[pictures[cell]])
        else:
            Motion.draw_column(self, x)

    def stamp(self, picture: int, angle: int, scale: float) -> None:
        orb = self.orbs[picture]
        if orb is not None:
            pack_into("512s", self.orbs[_BLANK], 0, self.art.pixels[picture])
            orb.fill(self.canvas.ground)
            bitmaptools.rotozoom(  # type: ignore[call-arg]  # the stub lacks the defaults
                orb, self.orbs[_BLANK], angle=angle * math.pi / 1800, scale=scale
            )

    def _turn_orbs(self) -> None:
        """Turn the wall, and find every cell's place, in 256ths of a pixel."""
        angle = self.play.angle() if self.play.way > 0 else 900 - self.play.angle()
        cosine = math.cos(angle * math.pi / 1800)
        sine = math.sin(angle * math.pi / 1800)
        scale = _LARGE / _CELL / (cosine + sine)
        # Past half way it is drawn from where it lands, so that its light need not jump.
        self.stamp(_BLOCK, (angle + 450) % 900 - 450, scale * 1.04)
        along = int(4096 * scale * cosine)  # from one cell to the next in a row
        aside = int(4096 * scale * sine)
        self.corner = (along - aside) * 7 >> 9, (along + aside) * 7 >> 9
        firsts, links, xs, ys = self.links
        pictures = self.art.pictures
        firsts[:7] = b"\0\0\0\0\0\0\0"
        for row in range(-3, 4):
            x = 12416 - 3 * along - row * aside
            y = 12416 - 3 * aside + row * along + 256 * _CELL  # past the strip's margin
            for cell in range(8 * row + 32, 8 * row + 39):
                gap = b"\2\2\2\2\2\2\2\7\0\1"[pictures[cell] - 6]  # round what is drawn of it
                left = (x >> 8) + gap
                xs[cell] = left & 15
                ys[cell] = (y >> 8) + gap
                links[cell] = firsts[left >> 4]
                firsts[left >> 4] = cell
                x += along
                y += aside

    def _place_orbs(self, x: int) -> None:
        firsts, links, xs, ys = self.links
        pictures = self.art.pictures
        orbs = self.orbs
        blit = bitmaptools.blit
        strip = self.canvas.strip
        ground = self.canvas.ground
        colour = self.art.pixels[_BLANK][7 * _CELL + 7]  # of its dot
        strip.fill(ground)
        middle = 56 - _CELL * x
        dx, dy = self.corner
        for _ in range(4):  # the board's edges
            if not (middle + dx < 0 > middle - dy or middle + dx >= _CELL <= middle - dy):
                bitmaptools.draw_line(strip, middle + dx, 72 + dy, middle - dy, 72 + dx, colour)
            dx, dy = -dy, dx
        cell = x and firsts[x - 1]
        while cell:  # those that reach in from the last strip
            left = _CELL - xs[cell]
            if pictures[cell] != _BLANK and left < (_LARGE if pictures[cell] == _BLOCK else _SMALL):
                blit(strip, orbs[pictures[cell]], 0, ys[cell], x1=left, skip_source_index=ground)
            cell = links[cell]
        cell = firsts[x]
        while cell:
            picture = pictures[cell]
            left = xs[cell]
            if picture == _BLANK:
                strip[ys[cell] * _CELL + left] = colour
            else:
                right = _LARGE if picture == _BLOCK else _SMALL
                right = right if left < _CELL - right else _CELL - left
                blit(strip, orbs[picture], left, ys[cell], x2=right, skip_source_index=ground)
            cell = links[cell]
