"""When each gem bursts, and how far it has fallen by then. Ages are in ticks at normal speed."""

from __future__ import annotations

from micropython import const

from facets.core.easing import ease_in
from facets.games.match.board import COLOURLESS
from facets.games.match.rules import BY_BLAST, BY_COLOUR, MERGING

if False:  # for the type checker
    from facets.games.match.rules import MatchRules

CELL = const(16)  # falls are measured in sixteenths of a cell
FIRST_AGE = const(2)  # until then, the rules and the view are working the wave out
BURST_TICKS = const(8)  # of one gem
_BOUNCE = const(b"\x00\x02\x03\x03\x01")
_ROW_TICKS = const(7)
_ROW_MOVING_TICKS = const(5)
_LANDINGS = const(b"\x00\x06\x09\x0c\x0e\x10\x12\x14\x15")  # by rows fallen, from `fallen`


def spread(rules: MatchRules, delays: bytearray, swapped: int) -> int:
    """Give each cell of the wave the age at which it bursts, and return the wave's length.

    A burst travels out from the special that caused it, or in a first wave from the `swapped` gem.
    Other cells get 0, as do gems that merge into a new special instead.
    """
    causes = rules.causes
    colours = rules.board.colours
    wave = rules.wave
    stride = rules.board.stride
    for cell in rules.board.cells:
        delays[cell] = 0 < causes[cell] < MERGING  # so they stay, in a wave resumed from a save
    if rules.combo != 1:
        swapped = 0
    first = FIRST_AGE
    last = 0
    for index in range(rules.wave_size):
        cell = wave[index]
        cause = causes[cell]
        source = rules.origins[cell]
        origin = source or swapped or cell
        across = cell % stride - origin % stride
        down = cell // stride - origin // stride
        age = (across if across > 0 else -across) + (down if down > 0 else -down)
        if not source or cause == MERGING:
            age = age if age < 3 else 3
        elif cause == BY_COLOUR or colours[origin] == COLOURLESS:
            first = 4  # a prism takes longer to begin
            age = delays[origin] + 2 * age + (cell & 1)
        else:
            age = delays[origin] + (age if cause == BY_BLAST else (age + 1) // 2)
        delays[cell] = age & 255
        last = age if age > last else last
    # A long chain is hurried, so that no wave drags, and the whole board most of all.
    room = min(last, (14 if rules.wave_size == len(wave) else 22) - first)
    length = first + room
    gliders = 4  # A frame has time for no more, so any other gem that merges just bursts.
    for index in range(rules.wave_size):
        cell = wave[index]
        cause = causes[cell]
        gliders -= cause == MERGING
        if not cause or (cause == MERGING and gliders >= 0):
            delays[cell] = 0 if cause else FIRST_AGE
            length = max(length, BURST_TICKS)
        elif colours[cell] == COLOURLESS:  # it stays until its last bolt has struck
            delays[cell] = first + room
        else:
            delays[cell] = first + (last and delays[cell] * room // last)
    return length + BURST_TICKS


def fallen(age: int, by_rows: bool) -> int:
    if by_rows:
        return age // _ROW_TICKS * CELL + ease_in(CELL, age % _ROW_TICKS, _ROW_MOVING_TICKS)
    return age * (age + 10) // 5


def landing_age(rows: int, by_rows: bool) -> int:
    return (rows - 1) * _ROW_TICKS + _ROW_MOVING_TICKS if by_rows else _LANDINGS[rows]


def bounce(age: int, rows: int, by_rows: bool) -> int:
    """How many pixels a column that fell `rows` has hopped back up."""
    age -= landing_age(rows, by_rows)
    return _BOUNCE[age] if 0 < age < len(_BOUNCE) else 0


def fall_ticks(rows: int, by_rows: bool) -> int:
    return landing_age(rows, by_rows) + len(_BOUNCE)
