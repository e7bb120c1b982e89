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
        self.sky = Sheet("rainbow/dusk", 24, SKY_HEIGHT)
        self.balls = Sheet("rainbow/balls", BALL, 7 * BALL)
        self.hill = Sheet("rainbow/hill", 80, 26)
        self.cursor = Sheet("rainbow/cursor", 2 * 18, 18)
        self.bits = Sheet("rainbow/bits", 8, 4 * 8)
        self.sheet: Sheet | None = None
        self.rush: Sheet | None = None

    def ground(self, size: int) -> Sheet:
        """The field's tiles, or with 0 rush's."""
        if not size:
            self.rush = self.rush or Sheet("rainbow/rush", 24 * BALL, BALL)
            return self.rush
        name, count = ("rainbow/large", 22) if size == BALL else ("rainbow/small", 16)
        self.sheet = self.sheet or Sheet(name, size, count * size)
        return self.sheet


def bag_x(place: int) -> int:
    return 38 + 17 * place


def slot_x(slot: int) -> int:
    return 28 + 22 * slot
