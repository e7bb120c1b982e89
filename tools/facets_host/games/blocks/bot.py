"""Plays Blocks: tries every turn and shift of the piece, and keeps the tidiest stack."""

from collections.abc import Iterator
from copy import copy
from itertools import pairwise
from typing import Any

from facets.core import keys
from facets.games.blocks.handling import HARD_DROP, TURN_LEFT, TURN_RIGHT
from facets.games.blocks.modes import ROW
from facets.games.blocks.pieces import CELL_X, CELL_Y, KIND_MASK
from facets.games.blocks.rules import ANTICLOCKWISE, CLOCKWISE, Rules
from facets.games.blocks.well import HIDDEN_ROWS

TICKS_A_TAP = 2
_BUTTONS = {"a": keys.A, "b": keys.B, "up": keys.UP, "select": keys.SELECT}


def move(game: Any) -> Iterator[str]:
    """Place one piece."""
    while game.busy:
        yield "wait:1"
    rules: Rules = game.play.rules
    locks = rules.locks

    def falling() -> bool:
        return rules.locks == locks and not rules.ending

    def key_for(action: int) -> str:
        buttons = game.play.handling.buttons[action]
        return next((name for name, bit in _BUTTONS.items() if buttons & bit), "")

    turns = {key_for(TURN_RIGHT): CLOCKWISE, key_for(TURN_LEFT): ANTICLOCKWISE}
    for key in best_keys(rules, {key: way for key, way in turns.items() if key}):
        if falling():
            yield from tap(key)
    if drop := key_for(HARD_DROP):
        while falling():  # more than once only while drop protection lasts
            yield from tap(drop)
    else:
        yield "+down"
        while falling():
            yield "wait:1"
        yield "-down"
        yield "wait:1"


def tap(key: str) -> list[str]:
    """The shortest push that the stick is sure to notice."""
    return [f"+{key}", "wait:1", f"-{key}", "wait:1"]


def best_keys(rules: Rules, turns: dict[str, int]) -> list[str]:
    """`turns` has the direction of each key that turns the piece."""
    well = rules.well
    stack = [
        sum(1 << x for x in range(well.width) if well.get(x, y))
        for y in range(-HIDDEN_ROWS, well.height)
    ]
    first, *other = list(turns) or [""]
    turnings = [[], [first], [first] * 2, other or [first] * 3] if first else [[]]
    rubble = [
        HIDDEN_ROWS + y
        for y in range(well.top, well.height)
        if any(well.get(x, y) and not well.get(x, y) & KIND_MASK for x in (0, 1))
    ]
    best: tuple[float, list[str]] = (float("-inf"), [])
    for turning in turnings:
        for side in ("left", "right"):
            trial = Trial(rules, turns)
            going = all(trial.press(key) for key in turning)
            while going:
                merit = trial.merit(stack, rubble) - len(trial.keys) / 100
                best = max(best, (merit, list(trial.keys)))
                going = trial.press(side)
    return best[1]


class Trial:
    """A copy of the piece, steered under gravity over the real well."""

    def __init__(self, rules: Rules, turns: dict[str, int]) -> None:
        self.turns = turns
        self.rules = copy(rules)
        self.rules.piece = copy(rules.piece)
        self.keys: list[str] = []
        self._speed = rules.mode.speed(rules.level)
        self._fallen = 0

    def press(self, key: str) -> bool:
        self.keys.append(key)
        if key in self.turns:
            moved = self.rules.turn(self.turns[key])
        else:
            moved = self.rules.shift(1 if key == "right" else -1)
        rows, self._fallen = divmod(self._fallen + self._speed * TICKS_A_TAP, ROW)
        self.rules.fall(rows)
        return moved

    def merit(self, stack: list[int], rubble: list[int]) -> float:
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
        # In dig, each row that lies over the next gap has to be cleared first.
        gap = next((full & ~rows[y] for y in rubble if rows[y] != full), 0)
        buried = sum(row != full and bool(row & gap) for row in rows[: rubble[0]]) if gap else 0
        dug = sum(rows[y] == full for y in rubble)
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
        tidy = 3 * lines - 4 * height - 3 * ragged - 9 * layered - 8 * holes - 3 * shafts
        return tidy + 10 * dug - 3 * buried
