"""Long runs that clear a line or a colour at once, and the quarter turn."""

from __future__ import annotations

from facets.games.match.refill import RefillRules
from facets.games.match.rules import BY_COLOUR, BY_COLUMN, BY_ROW

SIZE = 7


class TwistRules(RefillRules):
    def __init__(self) -> None:
        super().__init__(SIZE)
        self.longest_run = 0  # of the last wave

    def mark_wave(self, source: int, target: int) -> None:
        super().mark_wave(source, target)
        board = self.board
        causes = self.causes
        self.longest_run = 0
        for index in range(board.matched_count):
            cell = board.matched[index]
            across = board.across[cell]
            down = board.down[cell]
            self.longest_run = max(self.longest_run, across, down)
            # The checks on the cause only save marking the same cells again.
            if (across > 4 or down > 4) and causes[cell] != BY_COLOUR:
                self.mark_colour(board.colours[cell], cell)
            if across == 4 and causes[cell] != BY_ROW:
                self.mark_box(cell, SIZE, 0, BY_ROW)
            if down == 4 and causes[cell] != BY_COLUMN:
                self.mark_box(cell, 0, SIZE, BY_COLUMN)

    def turn(self) -> None:
        """A quarter turn clockwise, in place: each orb hands on to the next of four."""
        board = self.board
        last = SIZE - 1
        for y in range(SIZE // 2):
            for x in range(y, last - y):
                first = board.cell(x, y)
                board.swap(first, board.cell(last - y, x))
                board.swap(first, board.cell(last - x, last - y))
                board.swap(first, board.cell(y, last - x))
