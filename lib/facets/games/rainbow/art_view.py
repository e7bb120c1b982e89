"""The sheets, loaded once while the heap still has large gaps."""

from __future__ import annotations

from facets.ui.sheets import Sheet

BALL = 16  # the size of a tile of `balls`, whose tiles 1 to 5 are the balls
TOP = 20  # of the field and the sky, under the strip
SKY_HEIGHT = 72
SLOT_Y = 93

# More tiles of `balls`
SOCKET = 0
BLANK = 6


class Art:
    def __init__(self) -> None:
        self.sky = Sheet("rainbow/sky", 104, SKY_HEIGHT)
        self.balls = Sheet("rainbow/balls", BALL, 7 * BALL)
        self.hill = Sheet("rainbow/hill", 80, 26)
        self.cursor = Sheet("rainbow/cursor", 2 * 18, 18)
        self.bits = Sheet("rainbow/bits", 8, 4 * 8)
        self._size = 0
        self._ground: Sheet | None = None

    def ground(self, size: int) -> Sheet:
        """The field's tiles. The help page has no room beside both sizes."""
        if size != self._size or not self._ground:
            self._ground = None
            name, count = ("rainbow/large", 22) if size == BALL else ("rainbow/small", 16)
            self._ground = Sheet(name, size, count * size)
            self._size = size
        return self._ground


def bag_x(place: int) -> int:
    return 38 + 17 * place


def slot_x(slot: int) -> int:
    return 28 + 22 * slot
