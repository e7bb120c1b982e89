"""A board that is dealt and refilled, and scored by the wave. Each game adds to what clears."""

from __future__ import annotations

from micropython import const

from facets.games.match.board import COLOURS, EMPTY, HOLE, ICED, PLAIN
from facets.games.match.rules import BY_COLOUR, MATCHED, MatchRules

_POINTS_A_GEM = const(10)


class RefillRules(MatchRules):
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

    def mark_wave(self, source: int, target: int) -> None:
        """Mark what clears. In a move's first wave, a gem has just gone from source to target."""
        for index in range(self.board.matched_count):
            self.mark(self.board.matched[index], MATCHED, 0)
