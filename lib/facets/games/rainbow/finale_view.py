"""A win: daylight sweeps over the dusk and draws the rainbow.

The picture never enters the heap. The firmware's `_stage` sends it from the drive to the panel,
over layers that displayio has no more cause to repaint. docs/games/rainbow.md has its layout.
"""

from __future__ import annotations

import math

import _stage
from micropython import const

from facets.core.easing import ease_both, hop
from facets.games.rainbow.art_view import SLOT_Y, TOP, slot_x
from facets.games.rainbow.field import BALLS

if False:  # for the type checker
    from typing import Any

    from facets.games.rainbow.play import Play
    from facets.hardware.screen import Screen

_PATH = const("sprites/rainbow/finale.raw")
_SIZE = const(160)  # of a tile and its colours
_BOTTOM = const(116)


class Finale:
    def __init__(self, play: Play, screen: Screen) -> None:
        self.play = play
        self.screen = screen
        self.age = 0  # in frames
        self.bottom = screen.notice_top
        self.ends = bytearray((_BOTTOM - TOP) // 2)  # how far daylight has come along two rows
        self.layers: list[Any] = []  # the balls, a twinkle, and the picture

    def load(self) -> None:
        """Each layer has two tiles' room in one buffer. The rest of it is for `_stage`."""
        self.pixels = memoryview(bytearray(2048))
        for at, tile in enumerate(list(self.play.rules.slots) + [6, 0]):
            data = self.pixels[256 * at :][:_SIZE]
            self.file.seek((59 + tile) * _SIZE)
            if self.file.readinto(data) != _SIZE:
                raise ValueError(_PATH + " is cut short")
            self.layers.append(_stage.Layer(1, 1, self.pixels, data[128:], bytes((at << 5,))))
            self.layers[at].move(slot_x(at), SLOT_Y if at < BALLS else -16)
        self.data = data
        self.pixels = self.pixels[1792:]
        self.tile = -1  # of the picture, that is in `data`

    def paint(self) -> None:
        self.age += 1
        if self.age == 1:  # that frame had this module to load
            return
        try:
            self.file = open(_PATH, "rb")
        except OSError:
            raise ValueError(_PATH + " is missing")
        if self.screen.notice_top > self.bottom:  # displayio has painted dusk where a notice was
            for row in range((self.bottom - TOP) // 2, len(self.ends)):
                self.ends[row] = 0
        self.bottom = self.screen.notice_top
        with self.file:
            if not self.layers:
                self.load()
            elif min(self.ends) < 160:
                self.sweep()
            elif not self.play.options.reduced_motion:
                self.celebrate()

    def sweep(self) -> None:
        """Like a clock's hand, from nine to three."""
        turn = ease_both(1000, self.age, self.play.options.paced(64)) * math.pi / 1000
        step = -math.cos(turn) / (math.sin(turn) + 0.001)
        for row, left in enumerate(self.ends):
            top = TOP + 2 * row
            right = min(160, int(80 + step * (_BOTTOM - top)))
            if left < right:
                self.ends[row] = right
                self.send(left, top, right, top + 2)

    def celebrate(self) -> None:
        """The balls jump in a wave, and a twinkle runs along the bow."""
        age = self.age
        for slot in range(age % 2, BALLS, 2):
            self.layers[slot].move(slot_x(slot), SLOT_Y - hop(9, (age - 5 * slot) % 40, 20))
            self.send(slot_x(slot), SLOT_Y - 9, slot_x(slot) + 16, SLOT_Y + 16)
        if age % 5 < 2:  # it goes, and in the next frame comes a step further on
            turn = (age - 1) // 5 * 0.23 % 2.5 + 0.3
            x = 72 - int(66 * math.cos(turn))
            y = 86 - int(62 * math.sin(turn))
            self.layers[BALLS].move(x, y if age % 5 else -16)
            self.send(x, y, x + 16, y + 16)

    def send(self, left: int, top: int, right: int, bottom: int) -> None:
        bottom = min(bottom, self.bottom)
        while top < bottom:
            y = top - (top - TOP) % 16
            for x in range(left & ~15, right, 16):
                tile = (y - TOP) // 16 * 10 + x // 16
                if tile != self.tile:
                    self.tile = tile
                    self.file.seek(tile * _SIZE)
                    self.file.readinto(self.data)
                    self.layers[-1].move(x, y)
                _stage.render(  # type: ignore[call-arg]  # its stub is out of date
                    x if x > left else left, top, x + 16 if x + 16 < right else right,
                    y + 16 if y + 16 < bottom else bottom,
                    self.layers, self.pixels, self.screen.display, 1, 0, 0,
                )  # fmt: skip
            top = y + 16
