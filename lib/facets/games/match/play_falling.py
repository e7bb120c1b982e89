"""How far a column has dropped, in sixteenths of a cell, after so many ticks."""

from micropython import const

from facets.core.easing import ease_in

CELL = 16
BOUNCE = 3
_BOUNCE_TICKS = const(4)
_ROW_TICKS = const(7)
_ROW_MOVING_TICKS = const(5)


def fallen(age: int, by_rows: bool) -> int:
    if by_rows:
        return age // _ROW_TICKS * CELL + ease_in(CELL, age % _ROW_TICKS, _ROW_MOVING_TICKS)
    return age * (age + 4) // 5


def landing_age(rows: int, by_rows: bool) -> int:
    return _LANDINGS[by_rows][rows]


def bounce(age: int, rows: int, by_rows: bool) -> int:
    """How high a column that fell `rows` has hopped back up."""
    return BOUNCE if 0 < age - landing_age(rows, by_rows) < _BOUNCE_TICKS else 0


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
