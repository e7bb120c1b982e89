"""Digging, placing and scoring, for every mode."""

from __future__ import annotations

from micropython import const

from facets.core.rng import Rng
from facets.games.rainbow.field import BAD, BALLS, CLUES, FLAG, GRASS, MOUND, Field, cell_at

if False:  # for the type checker
    from collections.abc import Iterator

    from facets.games.rainbow.dealer import Dealer

CLASSIC = 3  # follows deduce's sizes
RUSH = 4
# Width, height, bad mounds, the prize for a win in par, and par in seconds.
SIZES = ((7, 6, 8, 1000, 40), (10, 6, 12, 2000, 80), (13, 8, 22, 4000, 180))

# A clue is a ball, one of these marks, and a ball. hud.py has their words.
MARKS = b"~!-<EIM"

# fmt: off
_MEADOW = (
    ".X..G..X.."
    "...X....XY"
    "V.X..X...."
    ".X....X.X."
    "...XR....X"
    ".X....XB.."
)
# fmt: on
# For each size, twelve sets of clues about slots 0 to 4. Each set allows one order and needs all
# four of its clues. A deal puts its own balls in the slots' places.
_CLUE_SETS = (
    b"1~2 0-1 0<4 2-3, 2-3 2~1 0-1 3~4, 2-3 2<4 1<2 0-1, 3-4 2-3 1~2 4E4, "
    b"2-3 0<3 1-2 3~4, 0-1 4~3 3~2 1-2, 3-4 2M2 0-1 0<3, 2M2 2~3 1-2 0-1, "
    b"1-2 0~1 2-3 0E0, 0-1 2M2 3-4 0<2, 2-3 3-4 2M2 2~1, 2-3 0E0 2M2 3-4, ",
    b"2!4 0<1 1<2 2M2, 1<2 0<1 2M2 3<4, 2M2 0!2 2<3 3<4, 3<4 1<3 0<1 3!1, "
    b"0<1 1<2 4E4 2M2, 2~1 3<4 2M2 1<3, 2~3 0<3 3-4 1~2, 3I3 0<1 2M2 1<3, "
    b"2~1 2M2 3-4 1<4, 3~2 2M2 0<4 0-1, 2M2 3~2 1<3 0<1, 2<3 3<4 2M2 0E0, ",
    b"1-2 0!4 2~3 0<3, 1~2 1<4 4!0 2-3, 0!3 2-3 0!4 1~2, 1<2 2<3 3I3 0<1, "
    b"3-4 0!3 4E4 0!2, 0!3 2~3 1-2 4!0, 1<4 1I1 3-4 3~2, 2<4 0E0 0-1 4!2, "
    b"2<4 1<2 2!4 0<1, 3<4 1<3 0<1 3!1, 3<4 0-1 1<3 1~2, 1-2 1~0 2~3 4!0, ",
)
_CLUE_SET_LENGTH = const(17)
_POINTS_A_FIND = const(25)


class Rules:
    """A ball is held if it is in `bag`, placed if it is in `slots`, and otherwise buried."""

    SAVED: tuple[str, ...] = (
        "field",
        "bag",
        "slots",
        "found",
        "misses",
        "digs",
        "unflagged",
        "lost",
    )

    def __init__(self, size: int, seed: int) -> None:
        self.size = size
        self.deduce = size < CLASSIC
        self.level = 0  # which of rush's fields
        self.field = Field(SIZES[size][0], SIZES[size][1]) if self.deduce else Field(10, 6)
        self.start = cell_at(self.field.width // 2, self.field.height // 2)
        self.order = bytearray(range(1, 1 + BALLS))
        self.clues = bytearray(3 * CLUES)
        self.bag = bytearray(BALLS)  # 0 is an empty place
        self.slots = bytearray(BALLS)
        self.found = 0  # a bit for each ball and clue that has ever been dug up
        self.misses = self.digs = 0
        self.unflagged = 0  # bad mounds, less flags
        self.lost = False
        self.rng = Rng(seed)
        if size == CLASSIC:
            self.field.lay(_MEADOW)
        elif self.deduce:
            self.rng.shuffle(self.order)
            self._choose_clues()

    def _choose_clues(self) -> None:
        clue_sets = _CLUE_SETS[self.size]
        first = self.rng.below(len(clue_sets) // _CLUE_SET_LENGTH) * _CLUE_SET_LENGTH
        for clue in range(CLUES):
            at = first + 4 * clue
            self.clues[3 * clue] = self.order[clue_sets[at] - ord("0")]
            self.clues[3 * clue + 1] = clue_sets[at + 1]
            self.clues[3 * clue + 2] = self.order[clue_sets[at + 2] - ord("0")]

    def deal(self, dealer: type[Dealer]) -> Iterator[int]:
        """Raise deduce's mounds. Running the result to its end settles what they hide."""
        field = self.field
        for y in range(field.height):
            field.ground[cell_at(0, y) : cell_at(field.width, y)] = bytes((MOUND,)) * field.width
        return dealer(field, self.rng).deal(self.start, SIZES[self.size][2], self.size > 0)

    def open_start(self) -> None:
        """Once dealt. In deduce the first dig is made for the player, so it is safe."""
        self.unflagged = self.field.count_bad()
        if self.deduce:
            self.field.open(self.start)

    def restore(self) -> None:
        """Work out what `SAVED` leaves out."""

    def dig(self, cell: int) -> int:
        """Dig a mound, and take what it hides. Returns how many mounds went."""
        field = self.field
        thing = field.beneath[cell]
        self.digs += 1
        if thing == BAD:
            self.lost = True
            field.expose()
            return 0
        if thing:
            self.found |= 1 << thing
            if thing <= BALLS:
                self.bag[place_of(self.bag, 0)] = thing
        if not self.deduce:
            field.ground[cell] = GRASS
            return 1
        return field.open(cell)

    def flag(self, cell: int) -> bool:
        """Put a flag on a mound or take it off, if that can be done."""
        ground = self.field.ground
        if not self.deduce or not MOUND <= ground[cell] <= FLAG:
            return False
        self.unflagged += 1 if ground[cell] == FLAG else -1
        ground[cell] = MOUND if ground[cell] == FLAG else FLAG
        return True

    def place(self, ball: int, slot: int) -> bool:
        """Try a held ball in an empty slot. A wrong one buries it again."""
        self.bag[place_of(self.bag, ball)] = 0
        if self.order[slot] == ball:
            self.slots[slot] = ball
            return True
        self.misses += 1
        self.field.ground[self.field.cell_of(ball)] = MOUND
        return False

    def buried(self) -> int:
        count = BALLS
        for place in range(BALLS):
            count -= (self.bag[place] > 0) + (self.slots[place] > 0)
        return count

    def points(self, seconds: int) -> int:
        """Deduce's score: a little for each find, and a prize for a win."""
        points = _POINTS_A_FIND * count_bits(self.found)
        if place_of(self.slots, 0) < 0:
            _, _, _, prize, par = SIZES[self.size]
            prize = 2 * prize * par // (par + seconds)
            for _ in range(self.misses):
                prize = prize * 3 // 4
            points += prize
        return points


def place_of(row: bytearray, ball: int) -> int:
    """Where a ball is in the bag or the slots, or -1."""
    for place in range(BALLS):
        if row[place] == ball:
            return place
    return -1


def count_bits(bits: int) -> int:
    count = 0
    while bits:
        count += bits & 1
        bits >>= 1
    return count
