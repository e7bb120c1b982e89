"""The fanfare's pictures: stars or the game's icon, a bar, a cup and confetti."""

from __future__ import annotations

import displayio
from micropython import const

from facets.core.easing import hop
from facets.ui.sheets import Sheet, set_tile

if False:  # for the type checker
    from typing import Any

    from facets.games.listing import Entry

_SIZE = const(32)
_TOP = const(30)
_COUNT = const(14)  # of confetti
_WIDTH = const(30)  # of the bar, in tiles of four pixels


class Prizes:
    """The sheet of prizes has an empty star, a full one, a flash and a cup. That of bits has the
    bar's five degrees of fullness, and then five confetti.
    """

    def __init__(self, group: displayio.Group, stars: int, entry: Entry) -> None:
        self.group = group
        self.count = stars
        self.sheet = Sheet("results/bits", 40, 4)
        self.meter = self.sheet.grid(4, 4, _WIDTH, 1, 20, 99)
        self.sprites: list[displayio.TileGrid] = []
        backdrop = Sheet("ui/backdrop", 16, 128).grid(16, 128, 10)  # spares widgets.py
        palette: Any = backdrop.pixel_shader
        for at in range(len(palette)):
            palette[at] = entry.shade(palette[at])
        if stars < 0:  # The icon gives way to a cup, if one is won.
            self.stars = [Sheet(entry.name + "/icon", 28, 28).picture(66, _TOP + 2)]
        else:
            sheet = Sheet("results/prizes", 4 * _SIZE, _SIZE)
            self.stars = [sheet.grid(_SIZE, _SIZE, x=28 + 36 * at, y=_TOP) for at in range(3)]
        for layer in [backdrop, self.meter] + self.stars:
            group.append(layer)
        self.picture: displayio.TileGrid | None = None  # the cup

    def fill(self, percent: int) -> None:
        length = 4 * _WIDTH * percent // 100
        for at in range(_WIDTH):
            set_tile(self.meter, at, max(0, min(4, length - 4 * at)))

    def land(self, age: int, pitch: int) -> None:
        """Each star in turn leaps, flashes as it lands, and stays."""
        for at in range(self.count):
            self.stars[at].y = _TOP - (hop(12, age, 8) if 0 < age < 8 else 0)
            set_tile(self.stars[at], 0, 0 if age <= 0 else 2 if 8 <= age < 12 else 1)
            age -= pitch

    def celebrate(self, age: int) -> None:
        """The confetti bursts from the middle, and flutters off the screen."""
        if self.count < 0 and not self.picture:  # Reading it is a frame's work.
            sheet = Sheet("results/prizes", 4 * _SIZE, _SIZE)
            self.picture = sheet.grid(_SIZE, _SIZE, x=64, y=-200, tile=3)
            self.group.append(self.picture)
            return
        if age < 0:
            return
        if self.picture:
            self.stars[0].y = -200
            self.picture.y = _TOP - hop(12, age, 14)
        if len(self.sprites) < _COUNT:
            for _ in range(2):
                self.sprites.append(self.sheet.grid(4, 4, tile=5 + len(self.sprites) % 5))
                self.group.insert(1, self.sprites[-1])  # behind the words
        for at, sprite in enumerate(self.sprites):
            sprite.x = 78 + (at * 5 % _COUNT * 14 - 91) * age // (age + 14)
            sprite.y = 44 - (at % 4 + 1) * 16 * age // (age + 8) + age * age // (52 + 2 * at)
            sprite.flip_x = bool((age + 3 * at) & 8)
