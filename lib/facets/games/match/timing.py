"""When each column moves, and how far it has dropped by then, in sixteenths of a cell."""

from micropython import const

from facets.core.easing import ease_in

CELL = 16
_BOUNCE = const(3)
_BOUNCE_TICKS = const(4)
_ROW_TICKS = const(7)
_ROW_MOVING_TICKS = const(5)

_SETTLE_TICKS = const(2)  # a frame may hold two ticks, so an end and a start must be two apart


def fallen(age: int, by_rows: bool) -> int:
    if by_rows:
        return age // _ROW_TICKS * CELL + ease_in(CELL, age % _ROW_TICKS, _ROW_MOVING_TICKS)
    return age * (age + 4) // 5


def landing_age(rows: int, by_rows: bool) -> int:
    return _LANDINGS[by_rows][rows]


def bounce(age: int, rows: int, by_rows: bool) -> int:
    """How high a column that fell `rows` has hopped back up."""
    return _BOUNCE if 0 < age - landing_age(rows, by_rows) < _BOUNCE_TICKS else 0


def duration(rows: int, by_rows: bool) -> int:
    return landing_age(rows, by_rows) + _BOUNCE_TICKS


def _landings(by_rows: bool) -> bytes:
    ages = bytearray(9)
    age = 0
    for rows in range(len(ages)):
        while fallen(age, by_rows) < rows * CELL:
            age += 1
        ages[rows] = age
    return bytes(ages)


_LANDINGS = (_landings(False), _landings(True))


class Stagger:
    """The screen can repaint only about three columns in a thirtieth of a second. So a big burst
    or fall ripples across the board: a column waits until those before it leave room.
    """

    SAVED = ("starts", "ends", "tops", "bottoms", "length")

    def __init__(self, size: int) -> None:
        # For each column: its ticks, and the rows from top to just before bottom that change.
        self.starts = bytearray(size)
        self.ends = bytearray(size)
        self.tops = bytearray(size)
        self.bottoms = bytearray(size)
        self.length = 0
        self._last_start = 0

    def clear(self, first_tick: int) -> None:
        self.length = self._last_start = first_tick

    def add(self, x: int, top: int, bottom: int, ticks: int, max_cells: int) -> None:
        """Call it for every column, from the left. One that stays still has top == bottom."""
        self.tops[x] = top
        self.bottoms[x] = bottom
        self.starts[x] = self.ends[x] = 0
        if top == bottom:
            return
        start = self._last_start
        while True:
            cells = bottom - top
            first_end = 255
            for other in range(x):
                end = self.ends[other]
                if end > start:
                    cells += self.bottoms[other] - self.tops[other]
                    if end < first_end:
                        first_end = end
            if cells <= max_cells or first_end == 255:
                break
            start = first_end
        self.starts[x] = self._last_start = start
        self.ends[x] = start + ticks + _SETTLE_TICKS
        self.length = max(self.length, self.ends[x])
