"""A square of gems, the runs that stand in it, and the swaps that would make one.

A cell is an index into flat arrays. A rim of WALL goes round the square, so stepping by 1
or by `stride` needs no bounds check.
"""

from __future__ import annotations

from micropython import const

if False:  # for the type checker
    from facets.core.rng import Rng

# Colours
COLOURS = const(6)
COLOURLESS = const(6)  # a prism, which matches nothing
EMPTY = const(7)
WALL = const(8)
# Obstacles are of the kind ICED, so no swap or shuffle moves them, and they match nothing.
RELIC = const(9)  # it falls
HOLE = const(10)  # From here on they stay put, and gems fall past them.
CRATE = const(11)  # with one hit to go; the next has two

# Kinds
PLAIN = const(0)
ROW = const(1)
COLUMN = const(2)
BLAST = const(3)
ICED = const(4)  # matches and falls, but cannot be swapped
PRISM = const(5)


class Board:
    SAVED = ("colours", "kinds", "drops", "colour_count")

    def __init__(self, size: int) -> None:
        self.size = size
        self.stride = size + 1
        self.steps = (1, self.stride)  # right, and down
        length = self.stride * (size + 3)  # the move finder looks two rows below the last
        self.cells = bytes([self.cell(at % size, at // size) for at in range(size * size)])
        self.colour_count = COLOURS
        self.colours = bytearray(bytes([WALL]) * length)
        self.kinds = bytearray(length)
        # How many rows each gem fell in the last collapse. The rim above has the new gems' fall.
        self.drops = bytearray(length)
        # From `find_runs`: the cells in runs, and the length of each one's run either way.
        self.matched = bytearray(size * size)
        self.matched_count = 0
        self.across = bytearray(length)
        self.down = bytearray(length)

    def cell(self, x: int, y: int) -> int:
        return (y + 1) * self.stride + x

    def swap(self, a: int, b: int) -> None:
        colours = self.colours
        kinds = self.kinds
        colours[a], colours[b] = colours[b], colours[a]
        kinds[a], kinds[b] = kinds[b], kinds[a]

    def deal(self, rng: Rng) -> None:
        """Give every plain or iced gem a random colour that completes no run."""
        colours = self.colours
        for cell in self.cells:
            if self.kinds[cell] == PLAIN or (self.kinds[cell] == ICED and colours[cell] < WALL):
                colours[cell] = EMPTY
        for cell in self.cells:
            if colours[cell] == EMPTY:
                colours[cell] = rng.below(self.colour_count)
                for _ in range(self.colour_count):
                    if not self.is_in_run(cell):
                        break
                    colours[cell] = (colours[cell] + 1) % self.colour_count

    def is_in_run(self, cell: int) -> bool:
        colours = self.colours
        colour = colours[cell]
        if colour >= COLOURS:
            return False
        for step in self.steps:
            before = colours[cell - step] == colour
            after = colours[cell + step] == colour
            if before and (after or colours[cell - 2 * step] == colour):
                return True
            if after and colours[cell + 2 * step] == colour:
                return True
        return False

    def find_runs(self) -> int:
        """Note every run of three or more. Returns how many cells they hold."""
        colours = self.colours
        across = self.across
        down = self.down
        stride = self.stride
        for index in range(self.matched_count):
            across[self.matched[index]] = down[self.matched[index]] = 0
        self.matched_count = 0
        for cell in self.cells:
            colour = colours[cell]
            if colours[cell + 1] == colour == colours[cell + 2] and not across[cell]:
                self._note_run(cell, 1, across)
            below = cell + stride
            if colours[below] == colour == colours[below + stride] and not down[cell]:
                self._note_run(cell, stride, down)
        return self.matched_count

    def _note_run(self, start: int, step: int, lengths: bytearray) -> None:
        colour = self.colours[start]
        if colour >= COLOURS:
            return
        length = 3
        while self.colours[start + length * step] == colour:
            length += 1
        for index in range(length):
            cell = start + index * step
            if not self.across[cell] and not self.down[cell]:
                self.matched[self.matched_count] = cell
                self.matched_count += 1
            lengths[cell] = length

    def collapse(self, rng: Rng) -> None:
        """Let gems fall into the EMPTY cells, and drop new ones in from above."""
        colours = self.colours
        kinds = self.kinds
        drops = self.drops
        stride = self.stride
        for x in range(self.size):
            cell = target = self.size * stride + x
            while cell >= stride:
                colour = colours[cell]
                if colour != EMPTY and colour < HOLE:
                    while colours[target] >= HOLE:
                        target -= stride
                    if target != cell:
                        colours[target] = colour
                        kinds[target] = kinds[cell]
                    drops[target] = (target - cell) // stride
                    target -= stride
                cell -= stride
            while colours[target] >= HOLE:
                target -= stride
            rows = drops[x] = target // stride
            while cell < target:
                cell += stride
                if colours[cell] < HOLE:
                    colours[cell] = rng.below(self.colour_count)
                    kinds[cell] = PLAIN
                    drops[cell] = rows


class Moves:
    """Every legal swap. After `find`, move n swaps `sources[n]` into `targets[n]`.

    Trying all swaps is slow. Instead, look for two gems of a colour side by side or one apart,
    and for a third that is one step from completing them. A swap may appear twice.
    """

    def __init__(self, board: Board) -> None:
        self.board = board
        self._colours = board.colours
        self.kinds = board.kinds
        # The colours again, as seen one and two cells to the right and down. It saves the sums.
        steps = (1, 2, board.stride, 2 * board.stride)
        self._neighbours = [memoryview(board.colours)[shift:] for shift in steps]
        self.sources = bytearray(128)
        self.targets = bytearray(128)
        self.count = 0

    def find(self) -> int:
        board = self.board
        colours = board.colours
        kinds = board.kinds
        stride = board.stride
        right, far_right, below, far_below = self._neighbours
        add_ends, add_middle = Moves.add_ends, Moves.add_middle  # found once, and not allocated
        self.count = 0
        for cell in board.cells:
            colour = colours[cell]
            if kinds[cell]:
                if kinds[cell] != ICED:
                    self._add_special(cell)
                if colour >= COLOURS:
                    continue
            if right[cell] == colour:
                add_ends(self, cell, colour, 1, stride)
            elif far_right[cell] == colour:
                add_middle(self, cell + 1, colour, stride)
            if below[cell] == colour:
                add_ends(self, cell, colour, stride, 1)
            elif far_below[cell] == colour:
                add_middle(self, cell + stride, colour, 1)
        return self.count

    def add_ends(self, cell: int, colour: int, along: int, across: int) -> None:
        """The swaps that bring `colour` to either end of a pair, from the sides or from beyond."""
        colours = self._colours
        target = cell - along
        if colours[target - across] == colour:
            self.add(target - across, target)
        if colours[target + across] == colour:
            self.add(target + across, target)
        if colours[target - along] == colour:
            self.add(target - along, target)
        target += 3 * along
        if colours[target - across] == colour:
            self.add(target - across, target)
        if colours[target + across] == colour:
            self.add(target + across, target)
        if colours[target + along] == colour:
            self.add(target + along, target)

    def add_middle(self, target: int, colour: int, across: int) -> None:
        if self._colours[target - across] == colour:
            self.add(target - across, target)
        if self._colours[target + across] == colour:
            self.add(target + across, target)

    def _add_special(self, cell: int) -> None:
        """A prism swaps with anything, and two specials with each other."""
        board = self.board
        kind = board.kinds[cell]
        for step in board.steps:
            if kind == PRISM or board.kinds[cell + step]:
                self.add(cell, cell + step)
            if kind == PRISM:
                self.add(cell, cell - step)

    def add(self, source: int, target: int) -> None:
        kinds = self.kinds
        if self._colours[target] == WALL or kinds[source] == ICED or kinds[target] == ICED:
            return
        count = self.count & 127  # only a board full of prisms or standing runs could overflow
        self.sources[count] = source
        self.targets[count] = target
        self.count = count + 1
