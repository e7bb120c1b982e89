"""One game of Blocks: the well, the falling piece and every move that it can make."""

from micropython import const

from facets.games.blocks.modes import LINES_PER_LEVEL, Mode, Setup
from facets.games.blocks.pieces import (
    BOX,
    CELL_X,
    CELL_Y,
    KICK_TESTS,
    KICKS,
    KIND_MASK,
    LONG,
    LONG_KICKS,
    TEE,
    Piece,
)
from facets.games.blocks.scoring import FULL_SPIN, MINI_SPIN, NO_SPIN, Award
from facets.games.blocks.supply import Supply
from facets.games.blocks.well import Well

CLOCKWISE = 1
ANTICLOCKWISE = -1

# How a game stands.
GOING = 0
TOPPED_OUT = 1
GOAL_MET = 2
TIME_UP = 3

_NOT_TURNED = const(-1)


class Rules:
    """A piece's life is `spawn`, any of the moves, `lock`, then `remove_full`."""

    SAVED = (
        "ending",
        "points",
        "lines",
        "level",
        "locks",
        "held",
        "may_hold",
        "landing",
        "_first_level",
        "_kick",
        "piece",
        "well",
        "supply",
        "award",
    )

    def __init__(self, mode: Mode, setup: Setup, seed: int) -> None:
        self.mode = mode
        self.well = Well(setup.width, setup.height)
        self.piece = Piece()
        self.supply = Supply(seed, mode.modern)
        self.award = Award()
        self.ending = GOING
        self.points = 0
        self.lines = 0
        self.level = self._first_level = setup.level
        self.locks = 0
        self.held = 0
        self.spawn()

    def spawn(self, block: int = 0) -> None:
        """Bring on `block`, or else the next one. With no room for it, the game is over."""
        piece = self.piece
        self.may_hold = self.mode.modern and not block
        piece.block = block or self.supply.take()
        kind = piece.block & KIND_MASK
        x = (self.well.width - BOX[kind]) // 2
        if self.mode.modern:
            self.place(0, x, -2)
        else:
            self.place(0, x, -1 if kind == LONG else 0)  # its top cells in the top row
        if not self.well.fits(piece.shape, x, piece.y):
            self.ending = TOPPED_OUT
        elif self.mode.modern:
            self.fall(1)

    def place(self, rotation: int, x: int, y: int) -> None:
        """Put the piece somewhere, and find the y at which it would land from there."""
        self.piece.place(rotation, x, y)
        self._kick = _NOT_TURNED
        well = self.well
        shape = self.piece.shape
        y = max(y, well.top - 4)  # nothing can stop it above the stack
        while well.fits(shape, x, y + 1):
            y += 1
        self.landing = y

    def shift(self, columns: int) -> bool:
        """Go as many of `columns` as there is room for. False if that is none."""
        piece = self.piece
        step = 1 if columns > 0 else -1
        x = piece.x
        while x != piece.x + columns and self.well.fits(piece.shape, x + step, piece.y):
            x += step
        if x == piece.x:
            return False
        self.place(piece.rotation, x, piece.y)
        return True

    def fall(self, rows: int) -> int:
        """Go down as many of `rows` as there is room for, and tell how many that was."""
        rows = min(rows, self.landing - self.piece.y)
        if rows:
            self.piece.y += rows
            self._kick = _NOT_TURNED
        return rows

    def turn(self, direction: int) -> bool:
        piece = self.piece
        rotation = (piece.rotation + direction) % 4
        shape = piece.shape + (rotation - piece.rotation) * 4
        table = LONG_KICKS if piece.block & KIND_MASK == LONG else KICKS
        kicks = table[piece.rotation if direction == CLOCKWISE else rotation]
        for step in range(KICK_TESTS if self.mode.modern else 1):
            x = piece.x + direction * kicks[2 * step]
            y = piece.y + direction * kicks[2 * step + 1]
            if self.well.fits(shape, x, y):
                self.place(rotation, x, y)
                self._kick = step
                return True
        return False

    def hold(self) -> bool:
        """Put the piece by, and take the one that was there. Once for each lock."""
        if not self.may_hold:
            return False
        block = self.held
        self.held = self.piece.block
        self.spawn(block or self.supply.take())
        return True

    def spin(self) -> int:
        """The T-spin that locking now would be."""
        piece = self.piece
        if piece.block & KIND_MASK != TEE or self._kick == _NOT_TURNED or not self.mode.modern:
            return NO_SPIN
        corners = in_front = 0
        for corner in range(4):  # clockwise from the top left
            if self.well.get(piece.x + ((corner + 1) & 2), piece.y + (corner & 2)):
                corners += 1
                if (corner - piece.rotation) % 4 < 2:
                    in_front += 1
        if corners < 3:
            return NO_SPIN
        return FULL_SPIN if in_front == 2 or self._kick == KICK_TESTS - 1 else MINI_SPIN

    def lock(self) -> None:
        """Fix the piece and score it. Full rows stay, so that they can be shown going."""
        piece = self.piece
        well = self.well
        spin = self.spin()
        in_sight = False
        for cell in range(piece.shape, piece.shape + 4):
            y = piece.y + CELL_Y[cell]
            well.put(piece.x + CELL_X[cell], y, piece.block)
            in_sight = in_sight or y >= 0
        lines = well.count_full()
        mode = self.mode
        points = self.award.judge(lines, spin, well.top + lines == well.height)
        self.points += points * self.level if mode.modern else lines
        self.locks += 1
        self.lines += lines
        self.level = min(self._first_level + self.lines // LINES_PER_LEVEL, mode.top_level)
        if mode.line_goal and not self.to_go():
            self.ending = GOAL_MET
        elif not in_sight:
            self.ending = TOPPED_OUT

    def to_go(self) -> int:
        """How many more lines the mode's goal needs."""
        return max(0, self.mode.line_goal - self.lines)

    def rising(self) -> bytes:
        """The rows that will come up through the floor as the full ones go, walls included."""
        return b""

    def remove_full(self) -> None:
        self.well.remove_full()
