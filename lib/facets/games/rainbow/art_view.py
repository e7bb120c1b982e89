"""The sheets, loaded once while the heap still has large gaps."""

from __future__ import annotations

from facets.games.rainbow.rules import RUSH
from facets.ui.sheets import Sheet

if False:  # for the type checker
    from facets.games.rainbow.rules import Rules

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
        self.name = ""
        self.sheet: Sheet | None = None

    def ground(self, rules: Rules) -> Sheet:
        """The field's tiles. The help page has no room beside two such sheets."""
        size = 96 // rules.field.height
        name, count = ("large", 22) if size == BALL else ("small", 16)
        width, height = size, count * size
        if rules.size == RUSH:  # in one row, which is quicker to read
            name, width, height = "rush", 24 * size, size
        if name != self.name or not self.sheet:
            self.sheet = None
            self.sheet = Sheet("rainbow/" + name, width, height)
            self.name = name
        return self.sheet


def bag_x(place: int) -> int:
    return 38 + 17 * place


def slot_x(slot: int) -> int:
    return 28 + 22 * slot
