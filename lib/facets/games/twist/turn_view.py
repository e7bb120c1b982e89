"""The turning board. A picture of all of it would not fit the heap.

So each cell is stamped where the board has brought it, on a board that shrinks until its corners
clear the frame. Orbs and stones stay upright. Walls turn, so that those that touch stay joined.
"""

from __future__ import annotations

import math

import bitmaptools
from displayio import Bitmap
from micropython import const

from facets.games.match.motion_view import Motion
from facets.games.twist.play import TURNING, WINDING
from facets.modules import collect

if False:  # for the type checker
    from typing import Any

_BLANK = const(13)  # the picture of a gap, which is a dot
_WALL = const(15)
_EDGE = const(0xCD31)  # 0x303868, as the panel takes it
SCENERY = "sprites/twist/scene%d.raw", (0x38C0B0, 0xC888F8, 0xF8C050, 0x78C0F8)  # of every mode


class TurningMotion(Motion):
    """A cell is 8 * (y + 1) + x. All that a turn needs is made for it, and then dropped."""

    play: Any
    links: Any
    walls = False  # whether it may have any. It then has edges too, and is drawn smaller
    width: Any = bytes(6) + bytes((11,)) * 6  # of each picture in the turn, or 0 if there is none
    orbs: Any = None  # those pictures

    def draw(self, at_once: bool = False) -> None:
        phase = self.play.phase
        if phase != WINDING and phase != TURNING:
            self.orbs = self.links = None
        elif not self.orbs:
            self.art.unload(6)  # a burst's two pictures
            if phase == WINDING and not at_once:
                collect()  # in a still frame, since those of the turn have no time to spare
            # A bitmap each, as the heap may have no gap for one of them all.
            self.orbs = [width and Bitmap(width, width, 65536) for width in self.width]
            for picture, width in enumerate(self.width):
                if width:
                    self.stamp(picture, 0, width / 14)
            # By strip, the first cell to start there; by cell, the next one, and its x and y.
            self.links = [bytearray(64) for _ in range(4)]
        Motion.draw(self, at_once)

    def stamp(self, picture: int, angle: int, scale: float) -> None:
        orb = self.orbs[picture]
        top = 16 * self.art.tiles[picture]
        orb.fill(self.canvas.ground)
        bitmaptools.rotozoom(  # type: ignore[call-arg]  # the stub lacks the defaults
            orb,
            self.art.atlas,
            py=top + 8,
            source_clip0=(0, top),
            source_clip1=(16, top + 16),
            angle=angle * math.pi / 1800,
            scale=scale,
        )

    def turn(self) -> None:
        """Turn the wall, and find every cell's place, in 256ths of a pixel."""
        angle = self.play.angle()
        cos = math.cos(angle * math.pi / 1800)
        sin = math.sin(angle * math.pi / 1800)
        scale = (0.875 if self.walls else 1) / (cos + sin)
        width = self.width
        if self.walls and width[_WALL]:
            # Past half way it is drawn from where it lands, so that its light need not jump.
            self.stamp(_WALL, (angle + 450) % 900 - 450, scale * 1.04)
        along = int(4096 * scale * cos)  # from one cell to the next in a row
        across = int(4096 * scale * sin)
        self.corner = (along - across) * 7 >> 9, (along + across) * 7 >> 9
        firsts, links, xs, ys = self.links
        pictures = self.art.pictures
        firsts[:7] = b"\0\0\0\0\0\0\0"
        for row in range(-3, 4):
            x = 56 * 256 + 128 - 3 * along - row * across  # with a half to round by
            y = 72 * 256 + 128 - 3 * across + row * along  # past the strip's margin
            for cell in range(8 * row + 32, 8 * row + 39):
                half = width[pictures[cell]] << 7
                left = x - half >> 8
                xs[cell] = left & 15
                ys[cell] = y - half >> 8
                left >>= 4
                links[cell] = firsts[left]
                firsts[left] = cell
                x += along
                y += across

    def draw_column(self, x: int) -> None:
        if self.play.phase != TURNING:
            Motion.draw_column(self, x)
            return
        if not x:
            self.turn()
        firsts, links, xs, ys = self.links
        pictures = self.art.pictures
        orbs = self.orbs
        width = self.width
        blit = bitmaptools.blit
        strip = self.canvas.strip
        ground = self.canvas.ground
        strip.fill(ground)
        middle = 56 - 16 * x  # the board's centre is there, and 72 down the strip
        dx, dy = self.corner
        for _ in range(4 if self.walls else 0):  # the board's edges
            if not (middle + dx < 0 > middle - dy or middle + dx >= 16 <= middle - dy):
                bitmaptools.draw_line(strip, middle + dx, 72 + dy, middle - dy, 72 + dx, _EDGE)
            dx, dy = -dy, dx
        cell = x and firsts[x - 1]
        while cell:  # those that reach in from the last strip
            picture = pictures[cell]
            left = 16 - xs[cell]
            if left < width[picture]:
                blit(strip, orbs[picture], 0, ys[cell], x1=left, skip_source_index=ground)
            cell = links[cell]
        cell = firsts[x]
        while cell:
            picture = pictures[cell]
            left = xs[cell]
            if picture == _BLANK:
                strip[ys[cell] * 16 + left] = _EDGE
            elif left + width[picture] > 16:
                blit(strip, orbs[picture], left, ys[cell], x2=16 - left, skip_source_index=ground)
            else:
                blit(strip, orbs[picture], left, ys[cell], skip_source_index=ground)
            cell = links[cell]
