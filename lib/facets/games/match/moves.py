"""Finds every legal swap.

Trying all swaps is slow. Instead, look for two gems of a colour side by side or one apart,
and for a third that is one step from completing them.
"""

from __future__ import annotations

from facets.games.match.board import COLOURS, ICED, PRISM, WALL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from facets.games.match.board import Board


class Moves:
    """After `find`, move n swaps `sources[n]` into `targets[n]`. A swap may appear twice."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._colours = board.colours
        self._kinds = board.kinds
        # The colours again, as seen one and two cells to the right and down. It saves the sums.
        shifts = (1, 2, board.stride, 2 * board.stride)
        self._neighbours = [memoryview(board.colours)[shift:] for shift in shifts]
        self.sources = bytearray(256)
        self.targets = bytearray(256)
        self.count = 0

    def find(self) -> int:
        board = self._board
        colours = board.colours
        kinds = board.kinds
        stride = board.stride
        right, far_right, below, far_below = self._neighbours
        self.count = 0
        for cell in board.cells:
            colour = colours[cell]
            if kinds[cell] and kinds[cell] != ICED:
                self._add_special(cell)
                if colour >= COLOURS:
                    continue
            if right[cell] == colour:
                self._complete(cell - 1, colour, stride, -1)
                self._complete(cell + 2, colour, stride, 1)
            elif far_right[cell] == colour:
                self._complete(cell + 1, colour, stride, 0)
            if below[cell] == colour:
                self._complete(cell - stride, colour, 1, -stride)
                self._complete(cell + 2 * stride, colour, 1, stride)
            elif far_below[cell] == colour:
                self._complete(cell + stride, colour, 1, 0)
        return self.count

    def _complete(self, gap: int, colour: int, beside: int, beyond: int) -> None:
        """Add the swaps that bring `colour` into `gap`, from either side or from beyond it."""
        colours = self._colours
        if colours[gap - beside] == colour:
            self._add(gap - beside, gap)
        if colours[gap + beside] == colour:
            self._add(gap + beside, gap)
        if beyond and colours[gap + beyond] == colour:
            self._add(gap + beyond, gap)

    def _add_special(self, cell: int) -> None:
        """A prism swaps with anything, and two specials with each other."""
        board = self._board
        is_prism = board.kinds[cell] == PRISM
        for step in board.steps:
            if is_prism or board.kinds[cell + step]:
                self._add(cell, cell + step)
            if is_prism:
                self._add(cell, cell - step)

    def _add(self, source: int, target: int) -> None:
        kinds = self._kinds
        if self._colours[target] == WALL or kinds[source] == ICED or kinds[target] == ICED:
            return
        count = self.count & 255  # only a board full of standing runs could overflow
        self.sources[count] = source
        self.targets[count] = target
        self.count = count + 1
