"""Sparks thrown by bursting gems: a small pool of sprites, reused."""

from __future__ import annotations

import displayio
from micropython import const

from facets.games.match.board import COLOURS
from facets.ui.sheets import Sheet, set_tile

_SIZE = const(4)
_LIFE_TICKS = const(14)
_FADE_TICKS = const(9)
# Each spark has its own speed, in quarter pixels a tick. Taken in turn, they fan out.
_SPEEDS_X = (-6, 5, -1, 7, -4, 2, -7, 4)
_SPEEDS_Y = (-6, -8, -11, -3, -9, -10, -2, -5)
_POOL = const(8)
_OFF_SCREEN = const(-200)  # a layer that starts hidden on the screen is repainted once


class Sparks:
    def __init__(self) -> None:
        sheet = Sheet("match/sparks", (COLOURS + 1) * _SIZE, 2 * _SIZE)  # big, over small
        self._sprites = [sheet.grid(_SIZE, _SIZE, y=_OFF_SCREEN) for _ in range(_POOL)]
        self.group = displayio.Group()
        for sprite in self._sprites:
            sprite.hidden = True
            self.group.append(sprite)
        # Where each was thrown from, and when: the low byte of the tick is enough.
        self._xs = bytearray(_POOL)
        self._ys = bytearray(_POOL)
        self._born = bytearray(_POOL)
        self.flying = 0  # a bit for each

    def throw(self, x: int, y: int, colour: int, count: int, now: int) -> None:
        """As many of `count` as the pool can spare."""
        spark = 0
        while count and self.flying != (1 << _POOL) - 1:
            if not self.flying >> spark & 1:
                count -= 1
                self.flying |= 1 << spark
                self._xs[spark] = x - _SIZE // 2
                self._ys[spark] = y - _SIZE // 2
                self._born[spark] = now & 255
                self._sprites[spark][0] = colour
                self._sprites[spark].hidden = False
            spark += 1

    def draw(self, now: int) -> None:
        for spark in range(_POOL):
            if self.flying >> spark & 1:
                sprite = self._sprites[spark]
                age = (now - self._born[spark]) & 255
                if age >= _LIFE_TICKS:
                    sprite.hidden = True
                    self.flying &= ~(1 << spark)
                    continue
                if age > _FADE_TICKS:
                    set_tile(sprite, 0, sprite[0] % (COLOURS + 1) + COLOURS + 1)
                sprite.x = self._xs[spark] + _SPEEDS_X[spark] * age // 4
                sprite.y = self._ys[spark] + (2 * _SPEEDS_Y[spark] + age) * age // 8
