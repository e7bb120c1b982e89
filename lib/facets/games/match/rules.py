"""A board, its swaps, and the cells of a wave. refill.py has the waves of all but a puzzle."""

from __future__ import annotations

from micropython import const

from facets.core.rng import Rng
from facets.games.match.board import ICED, WALL, Board, Moves

if False:  # for the type checker
    from collections.abc import Callable

UNLIMITED = -1

# Why a cell is clearing
MATCHED = const(1)
BY_ROW = const(2)
BY_COLUMN = const(3)
BY_BLAST = const(4)
BY_COLOUR = const(5)
MERGING = const(6)  # matched, in a run that leaves a special


class MatchRules:
    SAVED: tuple[str, ...] = (
        "score",
        "moves_left",
        "moves_made",
        "combo",
        "best_combo",
        "gems_cleared",
        "causes",
        "board",
        "rng",
    )
    # A subclass has these. Only a board that refills is ever reshuffled or scored by the wave.
    next_wave: Callable[..., bool]
    collapse: Callable[[], None]
    reshuffle: Callable[[], None]
    wave_points: Callable[[], int]

    def __init__(self, size: int) -> None:
        self.board = Board(size)
        self.moves = Moves(self.board)
        self.rng = Rng()
        self.causes = bytearray(len(self.board.colours))  # for each cell of the wave under way
        self.origins = bytearray(len(self.causes))  # the cell that set each off, or 0 for a run
        self.wave = bytearray(size * size)  # its cells, a new special's included
        self.wave_size = 0

    def reset(self, seed: int, moves: int) -> None:
        """A new game, but for its colours. They come from `deal`, or from a suspended game."""
        self.seed = seed
        self.rng.seed(seed)
        self.score = self.moves_made = self.combo = self.best_combo = self.gems_cleared = 0
        self.moves_left = moves
        self.wave_size = 0
        self.board.kinds[:] = self.causes[:] = bytes(len(self.causes))  # PLAIN, and none
        self.prepare()

    def result(self) -> str | None:
        """Meaningful when the board is at rest."""
        return "finished" if self.moves_left == 0 else None

    def can_lift(self, cell: int) -> bool:
        return self.board.colours[cell] != WALL and self.board.kinds[cell] != ICED

    def swap(self, source: int, target: int) -> bool:
        """Make the move and its first wave, or change nothing and return False."""
        board = self.board
        board.swap(source, target)
        if not (board.is_in_run(source) or board.is_in_run(target) or self.fuse(source, target)):
            board.swap(source, target)
            return False
        self.moves_made += 1
        if self.moves_left > 0:
            self.moves_left -= 1
        self.combo = 0
        return self.next_wave(source, target)

    def mark(self, cell: int, cause: int, origin: int) -> None:
        if not self.causes[cell]:
            self.origins[cell] = origin
            self.wave[self.wave_size] = cell
            self.wave_size += 1
        self.causes[cell] = cause

    # What a game may change

    def prepare(self) -> None:
        """Set up the board before its colours are dealt."""

    def fuse(self, source: int, target: int) -> bool:
        """Whether these two go off by being swapped, with no run."""
        return False
