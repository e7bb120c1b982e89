"""The turning board. A picture of all of it would not fit the heap.

So each frame turns the six kinds of orb once, and stamps them where the board has brought them.
The orbs draw in before the turn and swell after it, which leaves the corners room to come round.
"""

from __future__ import annotations

from struct import pack_into

import bitmaptools
import displayio
from micropython import const

from facets.games.match.art_view import SIZE
from facets.games.match.board import COLOURS
from facets.games.match.motion_view import Motion
from facets.games.twist.play import TURNING, WINDING
from facets.games.twist.turn_orbs import turn
from facets.modules import collect
from facets.ui import canvas

if False:  # for the type checker
    from typing import Any

    from facets.games.match.art_view import Art
    from facets.games.twist.play import TwistPlay
    from facets.ui.canvas import Canvas

_WIDTH = const(16)
_LARGE = const(13)  # an orb's width as it draws in or swells
_SMALL = const(11)


class TurningMotion(Motion):
    play: TwistPlay
    orb: Any
    width: int  # of the orbs in this frame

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
                collect()  # in a still frame, since those of the turn have no time to spare
            # A bitmap each, as the heap may have no gap for one of them all. rotozoom turns a
            # whole orb, which is the largest and so goes first.
            self.orb = displayio.Bitmap(_WIDTH, _WIDTH, canvas.COLOURS)
            self.orbs = [displayio.Bitmap(_WIDTH, _LARGE, canvas.COLOURS) for _ in range(COLOURS)]
        Motion.draw(self, at_once)

    def draw_column(self, x: int) -> None:
        phase = self.play.phase
        if phase != TURNING and (phase != WINDING or self.play.options.reduced_motion):
            Motion.draw_column(self, x)
            return
        if not x:
            turn(self)
        strip = self.canvas.strip
        ground = self.canvas.ground
        strip.fill(ground)
        colours = self.play.rules.board.colours
        blit = bitmaptools.blit
        orbs = self.orbs
        xs = self.xs
        ys = self.ys
        links = self.links
        if self.width == _LARGE:  # They stand in their cells, so their 13 rows are copied whole.
            cell = self.firsts[x]
            while cell:
                pack_into("416s", strip, 2 * _WIDTH * ys[cell], orbs[colours[cell]])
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
