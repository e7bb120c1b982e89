"""Plays Blocks: tries every turn and shift of the piece, and keeps the tidiest stack."""

from collections.abc import Iterator
from copy import copy
from itertools import pairwise
from typing import Any

from facets.games.blocks.modes import ROW
from facets.games.blocks.pieces import CELL_X, CELL_Y
from facets.games.blocks.rules import ANTICLOCKWISE, CLOCKWISE, Rules
from facets.games.blocks.well import HIDDEN_ROWS

TICKS_A_TAP = 2


def move(game: Any) -> Iterator[str]:
    """Place one piece."""
    while game.busy:
        yield "wait:1"
    rules: Rules = game.play.rules
    locks = rules.locks

    def falling() -> bool:
        return rules.locks == locks and not rules.ending

    for key in best_keys(rules):
        if falling():
            yield from tap(key)
    if rules.mode.modern:
        while falling():  # more than once only while drop protection lasts
            yield from tap("up")
    else:
        yield "+down"
        while falling():
            yield "wait:1"
        yield "-down"
        yield "wait:1"


def tap(key: str) -> list[str]:
    """The shortest push that the stick is sure to notice."""
    return [f"+{key}", "wait:1", f"-{key}", "wait:1"]


def best_keys(rules: Rules) -> list[str]:
    well = rules.well
    stack = [
        sum(1 << x for x in range(well.width) if well.get(x, y))
        for y in range(-HIDDEN_ROWS, well.height)
    ]
    turnings = [[], ["a"], ["a", "a"], ["b"] if rules.mode.modern else ["a", "a", "a"]]
    best: tuple[float, list[str]] = (float("-inf"), [])
    for turns in turnings:
        for side in ("left", "right"):
            trial = Trial(rules)
            going = all(trial.press(key) for key in turns)
            while going:
                best = max(best, (trial.merit(stack) - len(trial.keys) / 100, list(trial.keys)))
                going = trial.press(side)
    return best[1]


class Trial:
    """A copy of the piece, steered under gravity over the real well."""

    def __init__(self, rules: Rules) -> None:
        self.rules = copy(rules)
        self.rules.piece = copy(rules.piece)
        self.keys: list[str] = []
        self._speed = rules.mode.speed(rules.level)
        self._fallen = 0

    def press(self, key: str) -> bool:
        self.keys.append(key)
        if key in ("a", "b"):
            moved = self.rules.turn(CLOCKWISE if key == "a" else ANTICLOCKWISE)
        else:
            moved = self.rules.shift(1 if key == "right" else -1)
        rows, self._fallen = divmod(self._fallen + self._speed * TICKS_A_TAP, ROW)
        self.rules.fall(rows)
        return moved

    def merit(self, stack: list[int]) -> float:
        """How good the stack would be with the piece dropped here. Rows are bit masks."""
        piece, width = self.rules.piece, self.rules.well.width
        full = (1 << width) - 1
        rows = list(stack)
        height = 0.0
        for cell in range(piece.shape, piece.shape + 4):
            y = HIDDEN_ROWS + self.rules.landing + CELL_Y[cell]
            rows[y] |= 1 << (piece.x + CELL_X[cell])
            height += (len(rows) - y) / 4
        lines = rows.count(full)
        rows = [0] + [row for row in rows if row and row != full]

        ragged = holes = shafts = covered = 0
        open_shafts: list[int] = []
        for row in rows[1:]:
            walled = row << 1 | 1 | 1 << (width + 1)
            ragged += (walled ^ walled >> 1).bit_count() - 3
            holes += (covered & ~row).bit_count()
            covered |= row
            shaft = ~row & walled & walled >> 2 & full
            open_shafts = [shaft] + [shaft & above for above in open_shafts if shaft & above]
            shafts += sum(mask.bit_count() for mask in open_shafts)
        layered = sum((above ^ below).bit_count() for above, below in pairwise([*rows, full]))
        return 3 * lines - 4 * height - 3 * ragged - 9 * layered - 8 * holes - 3 * shafts
