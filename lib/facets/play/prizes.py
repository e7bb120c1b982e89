"""The pictures of the results: stars or a flag, a bar, and for a win or a best a cup and confetti."""

from __future__ import annotations

import displayio
from micropython import const

from facets.core.easing import hop
from facets.ui import theme
from facets.ui.sheets import Sheet, set_tile

_SIZE = const(20)
_TOP = const(22)
_COUNT = const(10)  # of confetti
_WIDTH = const(36)  # of the bar, in tiles of four pixels
_OFF_SCREEN = const(-200)


class Prizes:
    """The sheet of prizes has an empty star, a full one, a flash, a cup and a flag. That of bits
    has the bar's five degrees of fullness, and then five confetti.
    """

    def __init__(self, group: displayio.Group, stars: int) -> None:
        self.group = group
        self.count = stars
        sheet = Sheet("results/prizes", 5 * _SIZE, _SIZE)
        self.stars = [sheet.grid(_SIZE, _SIZE, x=8 + 19 * at, y=_TOP) for at in range(3)]
        self.picture = sheet.grid(_SIZE, _SIZE, x=10, y=_TOP, tile=4)
        self.right = 68 if stars >= 0 else 32  # where the score may start
        self.sheet = Sheet("results/bits", 40, 4)
        self.meter = self.sheet.grid(4, 4, _WIDTH, 1, 8, 43, 0, self.sheet.palette_on(theme.PANEL))
        self.sprites: list[displayio.TileGrid] = []
        for layer in [self.meter] + (self.stars if stars >= 0 else [self.picture]):
            group.append(layer)

    def fill(self, percent: int) -> None:
        length = 4 * _WIDTH * percent // 100
        for at in range(_WIDTH):
            set_tile(self.meter, at, max(0, min(4, length - 4 * at)))

    def land(self, age: int, pitch: int) -> None:
        """Each star in turn leaps, flashes as it lands, and stays."""
        for at in range(self.count):
            self.stars[at].y = _TOP - (hop(10, age, 8) if 0 < age < 8 else 0)
            set_tile(self.stars[at], 0, 0 if age <= 0 else 2 if 8 <= age < 12 else 1)
            age -= pitch

    def celebrate(self, age: int) -> None:
        """The confetti bursts from the score, and flutters off the foot of the screen."""
        if age < 0:
            return
        set_tile(self.picture, 0, 3)
        self.picture.y = _TOP - (hop(8, age, 12) if age < 12 else 0)
        if age < 12 and len(self.sprites) < _COUNT:
            for _ in range(2):
                tile = 5 + len(self.sprites) % 5
                self.sprites.append(self.sheet.grid(4, 4, y=_OFF_SCREEN, tile=tile))
                self.group.append(self.sprites[-1])
        for at, sprite in enumerate(self.sprites):
            across = (at * 7 % _COUNT - 5) * 2 + 1
            sprite.x = 84 + across * 160 * age // (20 * (age + 12))
            sprite.y = 30 - min(age, 14) * (at % 3 + 2) // 2 + age * age // (40 + 3 * at)
            if sprite.flip_x != bool((age + 3 * at) & 8):
                sprite.flip_x = not sprite.flip_x
        while age > 100 and self.sprites:
            self.group.remove(self.sprites.pop())
