"""Finds the shortest way to win a tumble board, by trying every move.

It has the rules again, on text, which is many times faster than the handheld's code. A test holds
the two against each other.
"""

import functools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from facets_host.errors import FacetsError

SIZE = 7
ORBS = "ROYGBV"
MOST_BOARDS = 300_000

# A board is its columns from the left, each from the top down and ended by a bar.
Board = str
Point = tuple[int, int]
Move = tuple[Point, Point] | None  # None is B

_STRIDE = SIZE + 1
# The first orb of each three in a line: down a column, and along a row.
_THREES = {
    step: re.compile(rf"([{ORBS}])(?=.{{{step - 1}}}\1.{{{step - 1}}}\1)") for step in (1, _STRIDE)
}


@dataclass(frozen=True)
class Survey:
    solution: list[Move] | None  # of the shortest, the one with the fewest swaps
    ways: int  # how many are as short
    fewest_orbs: int  # that any line of play leaves, while it can still be won


def from_rows(rows: Sequence[str]) -> Board:
    return "".join("".join(column) + "|" for column in zip(*rows, strict=True))


def to_rows(board: Board) -> list[str]:
    return [board[y::_STRIDE] for y in range(SIZE)]


def orbs_in(board: Board) -> int:
    return sum(map(board.count, ORBS))


def is_dead(board: Board) -> bool:
    """Whether some colour is down to one or two orbs."""
    return any(0 < board.count(orb) < 3 for orb in ORBS)


def runs(board: Board) -> set[int]:
    return {
        found.start() + along * step
        for step, pattern in _THREES.items()
        for found in pattern.finditer(board)
        for along in range(3)
    }


def fallen(board: Board) -> Board:
    return "|".join(map(_fallen_column, board.split("|")))


@functools.lru_cache(maxsize=1 << 16)
def _fallen_column(column: str) -> str:
    return "#".join(part.replace(".", "").rjust(len(part), ".") for part in column.split("#"))


def turned(board: Board) -> Board:
    return "".join(row + "|" for row in reversed(to_rows(board)))


def _rested(board: Board) -> tuple[Board, int]:
    """After all its waves, and how many there were."""
    waves = 0
    while True:
        cleared = runs(board)
        after = fallen("".join("." if at in cleared else each for at, each in enumerate(board)))
        if after == board:
            return board, waves
        board = after
        waves += bool(cleared)


def _swapped(board: Board, first: int, second: int) -> Board:
    cells = list(board)
    cells[first], cells[second] = cells[second], cells[first]
    return "".join(cells)


def moves(board: Board) -> Iterator[Move]:
    yield None
    orbs = [at for at, each in enumerate(board) if each in ORBS]
    for first in orbs:
        for second in (first + 1, first + _STRIDE):
            if second in orbs and runs(_swapped(board, first, second)) & {first, second}:
                yield divmod(first, _STRIDE), divmod(second, _STRIDE)


def trace(board: Board, move: Move) -> tuple[Board, int, int]:
    """The board after a legal move, and how many waves cleared before the turn and after it."""
    if move:
        board = _swapped(board, *(x * _STRIDE + y for x, y in move))
    board, before = _rested(board)
    if not orbs_in(board):
        return board, before, 0
    board, after = _rested(fallen(turned(board)))
    return board, before, after


def survey(start: Board, most_moves: int = 99) -> Survey:
    """Breadth first, so the first win is a shortest one."""
    seen = {start}
    level: dict[Board, tuple[list[Move], int]] = {start: ([], 1)}
    fewest = orbs_in(start)
    for _ in range(most_moves):
        following: dict[Board, tuple[list[Move], int]] = {}
        for board, (path, ways) in level.items():
            for move in moves(board):
                after = trace(board, move)[0]
                if after in seen or is_dead(after):
                    continue
                after = after if orbs_in(after) else ""  # every win is the same
                best, count = following.get(after, ([*path, move], 0))
                following[after] = min(best, [*path, move], key=swaps_in), count + ways
            if len(seen) + len(following) > MOST_BOARDS:
                raise FacetsError(f"no win was found in the first {MOST_BOARDS:,} boards")
        if "" in following:
            return Survey(*following[""], 0)
        seen.update(following)
        fewest = min([fewest, *map(orbs_in, following)])
        level = following
    return Survey(None, 0, fewest)


def solve(rows: Sequence[str]) -> list[Move] | None:
    return survey(from_rows(rows)).solution


def swaps_in(solution: Sequence[Move]) -> int:
    return sum(move is not None for move in solution)
