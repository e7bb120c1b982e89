"""The rules that `dig` adds: rows of rubble, which come up through the floor as others go."""

from __future__ import annotations

from micropython import const

from facets.core.rng import Rng
from facets.games.blocks.rules import Rules

if False:  # for the type checker
    from facets.games.blocks.modes import Mode, Setup

_SHOWN = const(9)  # rows of rubble, at most
# Blocks of no kind: stone that is cracked one way and the other, and the last row's gold.
_BLOCKS = (12 * 8, 13 * 8, 18 * 8)


class Dig(Rules):
    """The rubble in the well is always its lowest rows, since only whole rows ever go."""

    SAVED = Rules.SAVED + ("rubble",)  # type: ignore[assignment]

    def __init__(self, mode: Mode, setup: Setup, seed: int) -> None:
        super().__init__(mode, setup, seed)
        width = setup.width
        stride = self.well.stride
        wall = bytes(self.well.cells[:1])
        rng = Rng(99_999 - seed)  # not the pieces', which are those of any modern mode
        one, other, last = [wall + bytes((block,)) * width + wall for block in _BLOCKS]
        # All of the rubble, from the top down
        self.rows = bytearray((one + other) * (mode.line_goal // 2 - 1) + one + last)
        gap = rng.below(width)
        for at in range(1, len(self.rows), stride):
            self.rows[at + gap] = 0
            gap = (gap + 1 + rng.below(width - 1)) % width
        self.begin(mode.line_goal)

    def begin(self, rubble: int) -> None:
        """Start an empty well with that many rows still to dig."""
        self.rubble = rubble  # a full row counts until it has gone
        self.lift(self.take(rubble, _SHOWN))
        self.place(0, self.piece.x, self.piece.y)

    def to_go(self) -> int:
        """Only the top row of rubble can be full, as it covers the gap in the next."""
        top = self.well.height - min(self.rubble, _SHOWN)
        return self.rubble and self.rubble - self.well.is_full(top)

    def rising(self) -> bytes:
        return self.take(self.rubble - _SHOWN, self.rubble - self.to_go())

    def remove_full(self) -> None:
        rows = self.rising()
        self.rubble = self.to_go()
        self.well.remove_full()
        self.lift(rows)

    def take(self, left: int, count: int) -> bytes:
        """Up to `count` rows, from the top of the `left` deepest."""
        start = len(self.rows) - left * self.well.stride
        return bytes(self.rows[start : start + count * self.well.stride])

    def lift(self, rows: bytes) -> None:
        """Put these under the stack. They are never more than have gone, so it always has room."""
        well = self.well
        start = well.origin - 1 + well.top * well.stride
        end = well.origin - 1 + well.height * well.stride
        well.cells[start - len(rows) : end] = well.cells[start:end] + rows
        well.top -= len(rows) // well.stride
