"""Sparks thrown by bursting gems: a small pool of sprites, reused."""

from __future__ import annotations

import displayio

from facets.games.match.board import COLOURS
from facets.ui.sheets import Sheet

_POOL = 9
_SIZE = 4
_LIFE_TICKS = 14
# In quarter pixels a tick. Taken in turn, they fan out.
_SPEEDS_X = (-6, 5, -1, 7, -4, 2, -7, 4)
_SPEEDS_Y = (-6, -8, -11, -3, -9, -10, -2, -5)


class _Spark:
    def __init__(self, sprite: displayio.TileGrid) -> None:
        self.sprite = sprite
        self.x = self.y = self.way = self.born = self.tile = 0
        self.flying = False
        sprite.hidden = True


class Sparks:
    def __init__(self) -> None:
        sheet = Sheet("match/sparks", (COLOURS + 1) * _SIZE, 2 * _SIZE)  # big, over small
        self._pool = [_Spark(sheet.grid(_SIZE, _SIZE)) for _ in range(_POOL)]
        self.group = displayio.Group()
        for spark in self._pool:
            self.group.append(spark.sprite)
        self.flying = 0
        self._way = 0

    def throw(self, x: int, y: int, colour: int, count: int, now: int) -> None:
        """As many of `count` as the pool can spare."""
        if self.flying == _POOL:
            return
        for spark in self._pool:
            if count and not spark.flying:
                count -= 1
                self.flying += 1
                self._way = (self._way + 1) % len(_SPEEDS_X)
                spark.flying = True
                spark.x = x - _SIZE // 2
                spark.y = y - _SIZE // 2
                spark.way = self._way
                spark.born = now
                spark.tile = colour
                spark.sprite[0] = colour
                spark.sprite.hidden = False

    def draw(self, now: int) -> None:
        for spark in self._pool:
            if spark.flying:
                age = (now - spark.born) & 0xFFFF
                if age >= _LIFE_TICKS:
                    self._land(spark)
                    continue
                if age > _LIFE_TICKS * 2 // 3 and spark.tile <= COLOURS:
                    spark.tile += COLOURS + 1
                    spark.sprite[0] = spark.tile
                spark.sprite.x = spark.x + _SPEEDS_X[spark.way] * age // 4
                spark.sprite.y = spark.y + (2 * _SPEEDS_Y[spark.way] + age) * age // 8

    def clear(self) -> None:
        for spark in self._pool:
            if spark.flying:
                self._land(spark)

    def _land(self, spark: _Spark) -> None:
        spark.flying = False
        spark.sprite.hidden = True
        self.flying -= 1
