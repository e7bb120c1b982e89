"""What the hero is doing beside the board. It is only for show, and is not saved."""

from __future__ import annotations

from micropython import const

# Each act has a script in sprites/slide/stage.raw.
REST, DUCK, BURN, DESCEND, LOOT, HEAL, SICKEN, STRIDE, SWING, WOUND, MEET, FALL = range(12)

STRIDE_PIXELS = const(12)
_LONGEST = const(95)  # ticks


class Hero:
    def __init__(self) -> None:
        self.behind = 0  # the pixels of a stride that are still to go
        self.begin(REST)

    def begin(self, act: int) -> None:
        self.act = act
        self.clock = 0
        if act == STRIDE:
            self.behind = STRIDE_PIXELS

    def tick(self) -> None:
        if self.clock < _LONGEST:
            self.clock += 1
        if self.behind:
            self.behind -= 1
