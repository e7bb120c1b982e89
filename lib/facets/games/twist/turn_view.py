"""The turning board. A picture of all of it would not fit the heap.

So each frame turns the six kinds of orb once, and stamps them where the board has brought them.
The orbs draw in before the turn and swell after it, which leaves the corners room to come round.
"""

from __future__ import annotations

import gc
import math
from struct import pack_into

import bitmaptools
import displayio
from micropython import const

from facets.games.match.art_view import SIZE
from facets.games.match.board import COLOURS
from facets.games.match.motion_view import Motion
from facets.games.twist.play import SWELL_TICKS, TURNING, WINDING
from facets.ui import canvas

if False:  # for the type checker
    from typing import Any

    from facets.games.match.art_view import Art
    from facets.games.twist.play import TwistPlay
    from facets.ui.canvas import Canvas

_WIDTH = const(16)
_LARGE = const(13)  # an orb's width as it draws in or swells
_LARGE_FORMAT = const("416s")  # that many rows of a strip
_SMALL = const(11)
_RADIANS = math.pi / 1800  # in a tenth of a degree


class TurningMotion(Motion):
    play: TwistPlay
    orb: Any

    def __init__(self, play: TwistPlay, art: Art, canvas: Canvas) -> None:
        super().__init__(play, art, canvas)
        self.orbs: Any = None  # only during a turn, which leaves the room to a burst or a save
        # By cell: the orb's corner in the strip where it starts, and the next orb there.
        self.xs = bytearray(len(self.art.pictures))
        self.ys = bytearray(len(self.xs))
        self.links = bytearray(len(self.xs))
        self.firsts = bytearray(SIZE // _WIDTH)  # by strip

    def draw(self, at_once: bool = False) -> None:
        if not WINDING <= self.play.phase <= TURNING:
            self.orbs = self.orb = None
        elif self.orbs is None:
            self.art.unload(6)  # a burst's two pictures
            if self.play.phase == WINDING and not at_once:
                gc.collect()  # in a still frame, since those of the turn have no time to spare
            # A bitmap each, as the heap may have no gap for one of them all.
            self.orbs = [displayio.Bitmap(_WIDTH, _LARGE, canvas.COLOURS) for _ in range(COLOURS)]
            self.orb = displayio.Bitmap(
                _WIDTH, _WIDTH, canvas.COLOURS
            )  # rotozoom turns a whole one
        Motion.draw(self, at_once)

    def draw_column(self, x: int) -> None:
        phase = self.play.phase
        if phase != TURNING and (phase != WINDING or self.play.options.reduced_motion):
            Motion.draw_column(self, x)
            return
        if not x:
            self.turn()
        strip = self.canvas.strip
        ground = self.canvas.ground
        strip.fill(ground)
        colours = self.play.rules.board.colours
        blit = bitmaptools.blit
        orbs = self.orbs
        xs = self.xs
        ys = self.ys
        links = self.links
        if self.width == _LARGE:  # They stand in their cells, so whole rows can be copied.
            cell = self.firsts[x]
            while cell:
                pack_into(_LARGE_FORMAT, strip, 2 * _WIDTH * ys[cell], orbs[colours[cell]])
                cell = links[cell]
            return
        cell = x and self.firsts[x - 1]
        while cell:  # those that reach in from the last strip
            left = xs[cell]
            if left > _WIDTH - _SMALL:
                orb = orbs[colours[cell]]
                blit(
                    strip,
                    orb,
                    0,
                    ys[cell],
                    x1=_WIDTH - left,
                    x2=_SMALL,
                    y2=_SMALL,
                    skip_source_index=ground,
                )
            cell = links[cell]
        cell = self.firsts[x]
        while cell:
            left = xs[cell]
            right = _SMALL if left < _WIDTH - _SMALL else _WIDTH - left
            orb = orbs[colours[cell]]
            blit(strip, orb, left, ys[cell], x2=right, y2=_SMALL, skip_source_index=ground)
            cell = links[cell]

    def turn(self) -> None:
        play = self.play
        is_small = play.phase == TURNING and play.clock < play.length - SWELL_TICKS
        width = self.width = _SMALL if is_small else _LARGE
        angle = play.angle() * _RADIANS if play.phase == TURNING else 0.0
        left = 0 if is_small else 2  # A large one is where it stands in its cell.
        first, end = (left, 0), (left + width, width)
        for colour in range(COLOURS):
            pack_into("512s", self.orb, 0, self.art.pixels[COLOURS + colour])
            self.orbs[colour].fill(self.canvas.ground)
            bitmaptools.rotozoom(  # type: ignore[call-arg]  # the stub lacks the defaults
                self.orbs[colour],
                self.orb,
                ox=left + width // 2,
                oy=width // 2,
                dest_clip0=first,
                dest_clip1=end,
                angle=angle,
                scale=0.8 if is_small else 0.87,
            )
        self._place(math.cos(angle), math.sin(angle))

    def _place(self, cos: float, sin: float) -> None:
        """In 256ths of a pixel. The rows close up as far as keeps the corners in the frame."""
        board = self.play.rules.board
        half = board.size // 2
        pitch = 256 * min(_WIDTH, (SIZE - self.width) / 2 / half / (cos + sin))
        along = int(cos * pitch)  # from one orb to the next in a row
        across = int(sin * pitch)
        middle = (SIZE - self.width) * 128 + 128
        xs = self.xs
        ys = self.ys
        links = self.links
        firsts = self.firsts
        for strip in range(board.size):
            firsts[strip] = 0
        for row in range(board.size):
            x = middle - half * along - (row - half) * across
            y = (
                middle - half * across + (row - half) * along + 256 * _WIDTH
            )  # past the strip's margin
            first = (row + 1) * board.stride
            for cell in range(first, first + board.size):
                xs[cell] = x >> 8 & _WIDTH - 1
                ys[cell] = y >> 8
                strip = x >> 12
                links[cell] = firsts[strip]
                firsts[strip] = cell
                x += along
                y += across
