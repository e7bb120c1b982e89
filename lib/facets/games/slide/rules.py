"""The board, how it slides, and the scoring of `classic`.

Cells are numbered row by row, and a set of them is a bit mask. A direction is a `step`: what
a moving tile adds to its cell's number. A turn is `plan`, `slide`, then `go_on` until NEW_TILE.
"""

from __future__ import annotations

from micropython import const

from facets.core.rng import Rng

SIDE = 4
CELLS = 16
EMPTY = 0
KINDS = 5  # numbered from 1

NEW_TILE = 0  # the last event of every turn

_PAIR_POINTS = const(10)
TOP_STREAK = 5


def edge_cell(step: int, line: int) -> int:
    """Where a row or column meets the edge that it slides towards."""
    if step == 1 or step == -1:
        return line * SIDE + (SIDE - 1 if step > 0 else 0)
    return line + (CELLS - SIDE if step > 0 else 0)


class Rules:
    SAVED: tuple[str, ...] = (
        "cells", "rng", "next_kind", "score", "moves", "merges", "streak",
        "step", "moving", "merged", "pairs", "gained", "newest",
    )  # fmt: skip

    def __init__(self, seed: int) -> None:
        self.cells = bytearray(CELLS)
        self.rng = Rng(seed)
        self.score = self.moves = self.merges = 0
        self.streak = 0  # moves in a row that merged
        # The latest turn
        self.step = 1
        self.moving = self.merged = 0  # cells that tiles leave, and cells where two became one
        self.pairs = self.gained = 0
        self.newest = -1  # the new tile's cell
        self.next_kind = self.pick_kind()
        self.add_tile()

    def plan(self, step: int) -> bool:
        """Find the tiles that would move. Returns whether the press counts as a turn."""
        cells = self.cells
        moving = 0
        for line in range(SIDE):
            cell = edge_cell(step, line)
            making_way = False  # once a tile moves, all behind it can follow
            for _ in range(SIDE - 1):
                ahead = cells[cell]
                cell -= step
                if cells[cell] and (making_way or ahead == EMPTY or ahead == cells[cell]):
                    making_way = True
                    moving |= 1 << cell
        self.step = step
        self.moving = moving
        return moving != 0 or self.can_pass()

    def slide(self) -> None:
        """Make the planned move."""
        cells = self.cells
        step = self.step
        self.merged = self.pairs = 0
        self.newest = -1
        for line in range(SIDE):
            cell = edge_cell(step, line)
            for _ in range(SIDE - 1):
                ahead = cell
                cell -= step
                if self.moving >> cell & 1:
                    if cells[ahead]:
                        self.merged |= 1 << ahead
                        self.pairs += 1
                    cells[ahead] = cells[cell]
                    cells[cell] = EMPTY
        self.moves += 1
        self.merges += self.pairs
        self.streak = min(self.streak + 1, TOP_STREAK) if self.pairs else 0
        self.reward()

    def add_tile(self) -> None:
        skip = self.rng.below(self.room())
        for cell in range(CELLS):
            if self.cells[cell] == EMPTY:
                if not skip:
                    self.cells[cell] = self.next_kind
                    self.newest = cell
                    break
                skip -= 1
        self.next_kind = self.pick_kind()

    def room(self) -> int:
        return self.cells.count(b"\0")

    def is_over(self) -> bool:
        """Whether the board is full, with no neighbours equal."""
        if self.room():
            return False
        cells = self.cells
        for cell in range(1, CELLS):
            if cell % SIDE and cells[cell] == cells[cell - 1]:
                return False
            if cell >= SIDE and cells[cell] == cells[cell - SIDE]:
                return False
        return True

    # What a quest changes

    def can_pass(self) -> bool:
        """Whether a press that moves nothing still adds a tile."""
        return self.room() > 0

    def pick_kind(self) -> int:
        return 1 + self.rng.below(KINDS)

    def reward(self) -> None:
        self.gained = _PAIR_POINTS * self.pairs * self.pairs * self.streak
        self.score += self.gained

    def next_event(self) -> int:
        return NEW_TILE

    def go_on(self) -> int:
        """Carry out the turn's next event, and return it."""
        self.add_tile()
        return NEW_TILE
