"""A puzzle: walls, stones, no refill, and a record of its moves from which any can be undone."""

from __future__ import annotations

import struct

from micropython import const

from facets.games.match.board import COLOURS, EMPTY, ICED
from facets.games.match.rules import MATCHED, MatchRules

_SIZE = const(7)
# A cell holds a colour, or COLOURLESS for a stone, or EMPTY, or this. The board's WALL is its rim.
BLOCK = const(9)


class TumbleRules(MatchRules):
    # The first board is saved too, so a suspended game does not need its level's file.
    SAVED = ("number", "par", "first", "record", "moves_made", "combo", "causes", "board")

    def __init__(self) -> None:
        super().__init__(_SIZE)
        self.number = self.par = 0
        self.first = bytearray(_SIZE * _SIZE)
        # Each swap's move, from 0, and its two cells. The other moves were B, and have no limit.
        self.record = bytearray()

    def load(self, number: int, par: int, cells: bytes) -> None:
        self.number = number
        self.par = par
        self.first[:] = cells
        self.record = bytearray()
        self.moves_made = self.combo = self.score = 0
        self.restart()

    def restart(self) -> None:
        """Lay out the first board."""
        for at, cell in enumerate(self.board.cells):
            self.board.colours[cell] = self.first[at]
            self.causes[cell] = 0

    def lost(self) -> int:
        """The cell of an orb whose colour is down to one or two, or else 0."""
        colours = bytes(self.board.colours)
        for colour in range(COLOURS):
            if 0 < colours.count(bytes((colour,))) < 3:
                return colours.find(bytes((colour,)))
        return 0

    def find_swaps(self) -> int:
        """Fill `moves`. It passes over ice, so all but the orbs count as that meanwhile."""
        board = self.board
        for cell in board.cells:
            board.kinds[cell] = ICED * (board.colours[cell] >= COLOURS)
        self.moves.find()
        board.kinds[:] = bytes(len(board.kinds))
        return self.moves.count

    def result(self) -> str | None:
        return "won" if min(self.board.colours) >= COLOURS else None

    def stars(self, moves: int) -> int:
        """The stars for winning in that many."""
        return 3 if moves <= self.par else 2 if moves <= self.par + 2 else 1

    def can_lift(self, cell: int) -> bool:
        return self.board.colours[cell] < COLOURS

    def finish(self) -> None:
        """Score a win. A harder level is worth more, and no move over par can add to it."""
        points = 100 * self.par + 10 * len([colour for colour in self.first if colour < COLOURS])
        self.score = points * self.par // max(self.par, self.moves_made)

    def swap(self, source: int, target: int) -> bool:
        if not (self.can_lift(source) and self.can_lift(target) and super().swap(source, target)):
            return False
        self.record.extend(struct.pack(b"<I", self.moves_made - 1 << 12 | source << 6 | target))
        return True

    def next_wave(self, source: int = 0, target: int = 0) -> bool:
        """A run takes only its own orbs. `find_runs` would be slow to pass over the gaps."""
        board = self.board
        colours = board.colours
        self.wave_size = 0
        for cell in board.cells:
            colour = colours[cell]
            if colour < COLOURS:
                for step in board.steps:
                    if colours[cell + step] == colour == colours[cell + 2 * step]:
                        for at in range(3):
                            self.mark(cell + at * step, MATCHED, 0)
        self.combo += self.wave_size > 0
        return self.wave_size > 0

    def collapse(self) -> None:
        """Take the wave away, and let all that is loose fall."""
        board = self.board
        colours = board.colours
        drops = board.drops
        causes = self.causes
        stride = board.stride
        for cell in range(_SIZE * stride, _SIZE * stride + _SIZE):
            rows = 0
            while cell >= stride:
                colour = colours[cell]
                drops[cell] = 0
                if causes[cell] or colour == EMPTY:
                    causes[cell] = 0
                    colours[cell] = EMPTY
                    rows += 1
                elif colour == BLOCK:
                    rows = 0
                elif rows:
                    colours[cell] = EMPTY
                    colours[cell + rows * stride] = colour
                    drops[cell + rows * stride] = rows
                cell -= stride

    def turn(self) -> None:
        """A quarter clockwise, and all falls."""
        board = self.board
        colours = board.colours
        before = bytes(colours)
        stride = board.stride
        for cell in board.cells:
            colours[cell] = before[(_SIZE - cell % stride) * stride + cell // stride - 1]
        self.collapse()

    def back(self) -> None:
        """Forget the last move, and lay out the first board. `advance` makes the others again."""
        self.moves_made -= 1
        if self.read(self.moves_made):
            self.record = self.record[:-4]
        self.restart()

    def advance(self, move: int) -> None:
        """Make that move of the record, counted from 0, all at once."""
        cells = self.read(move)
        self.board.swap(cells >> 6, cells & 63)
        if not move:  # a replay's first board may have runs, or orbs in the air
            self.next_wave()
            self.collapse()
        while self.next_wave():
            self.collapse()
        self.turn()
        while self.next_wave():
            self.collapse()

    def read(self, move: int) -> int:
        """Its swap's cells, six bits each, or 0 for B."""
        for at in range(0, len(self.record), 4):
            entry: int = struct.unpack_from(b"<I", self.record, at)[0]
            if entry >> 12 == move:
                return entry & 4095
        return 0
