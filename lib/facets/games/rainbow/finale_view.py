"""A win: daylight sweeps over the dusk, and draws the rainbow.

`_stage` sends it from the drive, over layers that displayio has no more cause to repaint.
"""

from __future__ import annotations

import _stage
from micropython import const

from facets.core.easing import hop

if False:  # for the type checker
    from facets.hardware.screen import Screen

_PATH = const("sprites/rainbow/finale.raw")
_SIZE = const(544)  # of four tiles and their colours. The twinkle follows 15 such
_TOP = const(20)
_BOTTOM = const(116)
_FRAMES = const(54)


class Finale:
    def __init__(self, screen: Screen, reduced_motion: int) -> None:
        try:
            self.file = open(_PATH, "rb")
        except OSError:
            raise ValueError(_PATH + " is missing")
        self.screen = screen
        self.reduced_motion = reduced_motion
        self.age = self.tile = -1
        self.ends = bytearray(32)  # how far daylight has come, for each three rows
        pixels = memoryview(bytearray(2048))
        self.data = pixels[:_SIZE]
        self.pixels = pixels[1024:]
        self.file.seek(15 * _SIZE)
        if self.file.readinto(pixels[640:800]) != 160:
            raise ValueError(_PATH + " is cut short")
        self.sprite = _stage.Layer(1, 1, pixels, pixels[768:800], b"\x50")
        self.ground = _stage.Layer(2, 2, pixels, pixels[512:_SIZE], b"\x01\x23")
        self.sprite.move(0, -16)
        self.layers = [self.sprite, self.ground]

    def paint(self) -> None:
        age = self.age = self.age + 1
        # It turns like a clock's hand, from nine to three.
        dx = 8 * min(age, _FRAMES) - 4 * _FRAMES
        dy = hop(3 * _FRAMES, age, _FRAMES) + 1
        for row in range(len(self.ends)):
            top = _TOP + 3 * row
            right = 80 + dx * (_BOTTOM - top) // dy
            if top + 3 > self.screen.notice_top:
                self.ends[row] = 0  # until the notice has gone
            elif right > self.ends[row] < 160:
                left = self.ends[row]
                self.ends[row] = min(right, 160)
                self.send(left, top, self.ends[row], top + 3)
        if age > _FRAMES and not self.reduced_motion:
            for step in (age // 4 - 1, age // 4):  # the twinkle goes, and comes
                x = 24 + step % 12 * 10
                y = 88 - hop(67, x, 160)
                self.sprite.move(x - 8, y if step == age // 4 else -16)
                self.send(x - 8, y, x + 8, min(y + 16, self.screen.notice_top))

    def send(self, left: int, top: int, right: int, bottom: int) -> None:
        while top < bottom:
            y = top - (top - _TOP) % 32
            end = min(y + 32, bottom)
            for x in range(left & ~31, right, 32):
                tile = (y - _TOP) // 32 * 5 + x // 32
                if tile != self.tile:
                    self.tile = tile
                    self.file.seek(tile * _SIZE)
                    self.file.readinto(self.data)
                    self.ground.move(x, y)
                _stage.render(  # type: ignore[call-arg]  # its stub is out of date
                    max(x, left), top, min(x + 32, right), end,
                    self.layers, self.pixels, self.screen.display, 1, 0, 0,
                )  # fmt: skip
            top = end
