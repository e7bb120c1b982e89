"""What the hero is doing beside the board. It is only for show, and is not saved."""

from __future__ import annotations

from micropython import const

# Each act has a script in sprites/slide/stage.raw. Classic has the first four.
REST, STRIDE, CHEER, FALL, LOOT, HEAL, SICKEN, DUCK, SWING, WOUND, MEET, BURN, DESCEND = range(13)

STRIDE_PIXELS = 18
_LAST = const(95)  # tick of a script


class Hero:
    def __init__(self) -> None:
        self.rest()

    def rest(self) -> None:
        self.behind = 0  # the pixels of a stride that are still to go
        self.begin(REST)

    def begin(self, act: int) -> None:
        self.act = act
        self.clock = 0
        if act == STRIDE:
            self.behind = STRIDE_PIXELS

    def tick(self) -> None:
        if self.clock < _LAST:
            self.clock += 1
        # He comes to a halt sooner if something else has happened.
        self.behind -= 1 if self.act == STRIDE else 3
        if self.behind < 0:
            self.behind = 0
