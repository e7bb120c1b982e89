"""The rules of rush: classic's, on five dealt fields and with three shovels."""

from __future__ import annotations

from facets.core.rng import GAME_NUMBERS, Rng
from facets.games.rainbow.field import BAD, BALLS, EXPOSED, GRASS, MOUND, cell_at
from facets.games.rainbow.rules import RUSH, Rules

FIELDS = 5
SHOVELS = 3


class Rush(Rules):
    SAVED = ("level", "shovels", "struck", "bag", "slots", "found", "misses", "digs", "lost")

    def __init__(self, seed: int) -> None:
        super().__init__(RUSH, seed)
        self.seed = seed
        self.shovels = SHOVELS
        self.struck = bytearray(SHOVELS)  # this field's bad mounds that were dug, or 0

    def enter_level(self, level: int) -> None:
        self.level = level
        self.found = 0
        self.slots = bytearray(BALLS)
        self.struck = bytearray(SHOVELS)
        self.restore()

    def restore(self) -> None:
        """Deal the field, less what has been dug. It depends on the game number alone."""
        rng = Rng(self.seed)
        order = self.order = bytearray(range(1, 1 + BALLS))
        shown = [bytes(order)]  # no order comes twice, and classic's never
        for _ in range(self.level + 1):
            while bytes(order) in shown:
                rng.shuffle(order)
            shown.append(bytes(order))
        rng.seed((self.seed + rng.below(32768)) % GAME_NUMBERS)
        field = self.field
        ground = field.ground = bytearray(bytes((GRASS,)) * len(field.ground))
        beneath = field.beneath = bytearray(len(ground))
        held, struck = list(self.bag + self.slots), list(self.struck)
        count = 0
        while count < 12 + 6 * self.level:
            cell = cell_at(rng.below(field.width), rng.below(field.height))
            if not beneath[cell] and cell != self.start:  # under the cursor
                count += 1
                beneath[cell] = count if count <= BALLS else BAD
                if count not in held:
                    ground[cell] = EXPOSED if cell in struck else MOUND

    def dig(self, cell: int) -> int:
        if self.field.beneath[cell] == BAD:
            self.shovels -= 1
            if self.shovels:
                self.digs += 1
                self.struck[self.shovels] = cell
                self.field.ground[cell] = EXPOSED
                return 0
        return super().dig(cell)
