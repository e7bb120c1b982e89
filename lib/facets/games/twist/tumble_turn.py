"""A puzzle's board as it turns.

It turns as one, drawn small enough for its corners to clear the frame. So walls that touch stay
joined, and their shapes can be followed round. What is loose stays upright, which is quicker.
"""

from __future__ import annotations

import math
from struct import pack_into

import bitmaptools
import displayio
from micropython import const

from facets.modules import collect

if False:  # for the type checker
    from typing import Any

# The widths of what is loose and of a wall, as they turn
_SMALL = const(11)
_LARGE = const(14)
# A picture's number is its colour's and 6. These are a gap's and a wall's.
_BLANK = const(13)
WALL = const(15)


class Turn:
    def __init__(self, play: Any, art: Any, canvas: Any) -> None:
        self.play = play
        self.art = art
        self.canvas = canvas
        art.unload(6)  # a burst's two pictures
        collect()  # in a still frame, since those of the turn have no time to spare
        # By strip, the first cell to start there; by cell, the next one, and its x and y.
        self.links = [bytearray(64) for _ in range(4)]
        self.orbs: list[Any] = [None] * (WALL + 1)
        self.orb: Any = displayio.Bitmap(16, 16, 65536)  # rotozoom turns a whole one
        for colour in set(play.rules.first):
            if colour + 6 != _BLANK:
                size = _LARGE if colour + 6 == WALL else _SMALL
                self.orbs[colour + 6] = displayio.Bitmap(size, size, 65536)
                self.stamp(colour + 6, 0, 0.75)

    def stamp(self, picture: int, angle: int, scale: float) -> None:
        orb = self.orbs[picture]
        if orb is not None:
            pack_into("512s", self.orb, 0, self.art.pixels[picture])
            orb.fill(self.canvas.ground)
            bitmaptools.rotozoom(  # type: ignore[call-arg]  # the stub lacks the defaults
                orb, self.orb, angle=angle * math.pi / 1800, scale=scale
            )

    def turn(self) -> None:
        """Turn the wall, and find every cell's place, in 256ths of a pixel."""
        angle = self.play.angle() if self.play.way > 0 else 900 - self.play.angle()
        cos = math.cos(angle * math.pi / 1800)
        sin = math.sin(angle * math.pi / 1800)
        scale = _LARGE / 16 / (cos + sin)
        # Past half way it is drawn from where it lands, so that its light need not jump.
        self.stamp(WALL, (angle + 450) % 900 - 450, scale * 1.04)
        along = int(4096 * scale * cos)  # from one cell to the next in a row
        across = int(4096 * scale * sin)
        self.corner = (along - across) * 7 >> 9, (along + across) * 7 >> 9
        firsts, links, xs, ys = self.links
        pictures = self.art.pictures
        firsts[:7] = b"\0\0\0\0\0\0\0"
        middle = 48 * 256 + 128  # the middle cell's corner, and a half to round with
        for row in range(-3, 4):
            x = middle - 3 * along - row * across
            y = middle - 3 * across + row * along + 256 * 16  # past the strip's margin
            for cell in range(8 * row + 32, 8 * row + 39):
                gap = b"\2\2\2\2\2\2\2\7\0\1"[pictures[cell] - 6]  # round what is drawn of it
                left = (x >> 8) + gap
                xs[cell] = left & 15
                ys[cell] = (y >> 8) + gap
                links[cell] = firsts[left >> 4]
                firsts[left >> 4] = cell
                x += along
                y += across

    def draw_column(self, x: int) -> None:
        if not x:
            self.turn()
        firsts, links, xs, ys = self.links
        pictures = self.art.pictures
        orbs = self.orbs
        blit = bitmaptools.blit
        strip = self.canvas.strip
        ground = self.canvas.ground
        colour = self.art.pixels[_BLANK][7 * 16 + 7]  # of its dot
        strip.fill(ground)
        middle = 56 - 16 * x  # the board's centre is there, and 72 down the strip
        dx, dy = self.corner
        for _ in range(4):  # the board's edges
            if not (middle + dx < 0 > middle - dy or middle + dx >= 16 <= middle - dy):
                bitmaptools.draw_line(strip, middle + dx, 72 + dy, middle - dy, 72 + dx, colour)
            dx, dy = -dy, dx
        cell = x and firsts[x - 1]
        while cell:  # those that reach in from the last strip
            left = 16 - xs[cell]
            if pictures[cell] != _BLANK and left < (_LARGE if pictures[cell] == WALL else _SMALL):
                blit(strip, orbs[pictures[cell]], 0, ys[cell], x1=left, skip_source_index=ground)
            cell = links[cell]
        cell = firsts[x]
        while cell:
            picture = pictures[cell]
            left = xs[cell]
            if picture == _BLANK:
                strip[ys[cell] * 16 + left] = colour
            else:
                right = _LARGE if picture == WALL else _SMALL
                right = right if left < 16 - right else 16 - left
                blit(strip, orbs[picture], left, ys[cell], x2=right, skip_source_index=ground)
            cell = links[cell]
