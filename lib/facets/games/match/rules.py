"""Swapping, clearing in waves, and scoring. Each game says what else a wave takes with it."""

from __future__ import annotations

from micropython import const

from facets.core.rng import Rng
from facets.games.match.board import COLOURS, EMPTY, HOLE, ICED, PLAIN, WALL, Board, Moves

_POINTS_A_GEM = const(10)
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

    def __init__(self, size: int) -> None:
        self.board = Board(size)
        self.moves = Moves(self.board)
        self.rng = Rng()
        self.causes = bytearray(len(self.board.colours))  # for each cell of the wave under way
        self.origins = bytearray(len(self.causes))  # the cell that set each off, or 0 for a run
        self.wave = bytearray(size * size)  # its cells, a new special's included
        self.wave_size = 0

    def start(self, seed: int, moves: int) -> None:
        self.reset(seed, moves)
        self.deal()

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

    def next_wave(self, source: int = 0, target: int = 0) -> bool:
        """Mark and score all that clears now. The gems stay until `collapse`."""
        self.wave_size = 0
        self.board.find_runs()
        self.mark_wave(source, target)
        if not self.wave_size:
            return False
        self.combo += 1
        self.best_combo = max(self.best_combo, self.combo)
        self.gems_cleared += self.wave_size
        self.score += self.wave_points()
        return True

    def wave_points(self) -> int:
        return _POINTS_A_GEM * self.wave_size * self.combo

    def collapse(self) -> None:
        causes = self.causes
        colours = self.board.colours
        for cell in self.board.cells:
            if causes[cell]:
                causes[cell] = 0
                colours[cell] = EMPTY
        self.board.collapse(self.rng)

    def reshuffle(self) -> None:
        """Rearrange the loose gems until no run stands and a move exists. Ice stays put."""
        board = self.board
        cells = bytearray([cell for cell in board.cells if board.kinds[cell] != ICED])
        for _ in range(3):  # then new colours, which are far likelier to work
            for index in range(len(cells) - 1, 0, -1):
                board.swap(cells[index], cells[self.rng.below(index + 1)])
            board.find_runs()
            for index in range(board.matched_count):
                self._break_run(board.matched[index], cells)
            if not board.find_runs() and self.moves.find():
                return
        self.deal()

    def _break_run(self, cell: int, cells: bytearray) -> None:
        board = self.board
        for _ in range(COLOURS):
            if board.kinds[cell] == ICED or not board.is_in_run(cell):
                return
            other = cells[self.rng.below(len(cells))]
            board.swap(cell, other)
            if board.is_in_run(other):
                board.swap(cell, other)

    def deal(self) -> None:
        """New colours, with no run standing and a move to make."""
        board = self.board
        count = 0
        while True:
            board.deal(self.rng)
            if not board.find_runs() and self.moves.find():
                return
            count += 1
            if count > COLOURS:  # what is in the way leaves no room, so something gives way
                cells = [at for at in board.cells if board.kinds[at] and board.colours[at] != HOLE]
                if cells:
                    board.kinds[cells[self.rng.below(len(cells))]] = PLAIN

    # What the games build their waves from

    def mark(self, cell: int, cause: int, origin: int) -> None:
        if not self.causes[cell]:
            self.origins[cell] = origin
            self.wave[self.wave_size] = cell
            self.wave_size += 1
        self.causes[cell] = cause

    def mark_box(self, centre: int, across: int, down: int, cause: int) -> None:
        """A reach as long as the board makes a whole row or column."""
        size = self.board.size
        stride = self.board.stride
        column = centre % stride
        row = centre // stride
        left = column - across if column > across else 0
        right = column + across + 1 if column + across < size else size
        top = row - down if row > down else 1
        end = row + down + 1 if row + down < size else stride
        causes = self.causes
        for y in range(top, end):
            for cell in range(y * stride + left, y * stride + right):
                if causes[cell]:  # as most are, in a long chain
                    causes[cell] = cause
                else:
                    self.mark(cell, cause, centre)

    def mark_colour(self, colour: int, origin: int) -> None:
        colours = self.board.colours
        for cell in self.board.cells:
            if colours[cell] == colour:
                self.mark(cell, BY_COLOUR, origin)

    # What a game may change

    def prepare(self) -> None:
        """Set up the board before its colours are dealt."""

    def fuse(self, source: int, target: int) -> bool:
        """Whether these two go off by being swapped, with no run."""
        return False

    def mark_wave(self, source: int, target: int) -> None:
        """Mark what clears. In a move's first wave, a gem has just gone from source to target."""
        for index in range(self.board.matched_count):
            self.mark(self.board.matched[index], MATCHED, 0)
