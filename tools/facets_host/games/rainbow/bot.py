"""Plays Rainbow. In deduce it reads only the ground and the clues that it has found."""

import itertools
from collections.abc import Callable, Iterator
from typing import Any

_BALLS = range(1, 6)
_CLASSIC, _RUSH = 3, 4
_MOUND, _FLAG, _BAD = 9, 10, 10
_STRIDE = 14
_TELL = -2
_HOLDS: dict[str, Callable[[int, int], bool]] = {
    "~": lambda one, other: abs(one - other) == 1,
    "!": lambda one, other: abs(one - other) > 1,
    "-": lambda one, other: one + 1 == other,
    "<": lambda one, other: one < other,
    "E": lambda one, _: one in (0, 4),
    "I": lambda one, _: one not in (0, 4),
    "M": lambda one, _: one == 2,
}

Spot = tuple[int, int]


def move(game: Any) -> Iterator[str]:
    """One dig or one placing."""
    play = game.play
    rules = play.rules
    if play.phase < 0:  # between the fields of rush
        yield from _next_field(play)
    orders = _orders(rules)
    all_dug = all(ball in rules.bag or ball in rules.slots for ball in _BALLS)
    placing = all_dug and len(orders) == 1
    if play.in_sky != placing:
        yield "select"
    if placing:
        place = next(place for place, ball in enumerate(rules.bag) if ball)
        if play.at_slots:
            yield "up"
        yield from _steps(play.column, place, 5, "left", "right")
        yield "a"
        yield from _steps(place, orders[0].index(rules.bag[place]), 5, "left", "right")
        yield "a"
        return
    field = rules.field
    spots = itertools.product(range(field.width), range(field.height))
    seen = {spot: field.ground[_cell(spot)] for spot in spots}
    mounds = {spot for spot in seen if seen[spot] in (_MOUND, _FLAG)}
    if rules.size >= _CLASSIC:  # where the bad ones look different
        safe = {spot for spot in mounds if field.beneath[_cell(spot)] != _BAD}
    else:
        safe = _proved_safe(seen, mounds) or mounds  # a replay's own board may need a guess
    x, y = min(safe, key=lambda spot: (abs(spot[0] - play.x) + abs(spot[1] - play.y), spot))
    yield from _steps(play.x, x, field.width, "left", "right")
    yield from _steps(play.y, y, field.height, "up", "down")
    if seen[x, y] == _FLAG:
        yield "b"
    yield "a"


def _next_field(play: Any) -> Iterator[str]:
    while play.phase <= 0:
        yield "a" if play.phase == _TELL else "wait:1"


def _cell(spot: Spot) -> int:
    return (spot[1] + 1) * _STRIDE + spot[0] + 1


def _steps(start: int, end: int, around: int, back: str, forward: str) -> list[str]:
    ahead = (end - start) % around
    return [forward] * ahead if ahead <= around // 2 else [back] * (around - ahead)


def _orders(rules: Any) -> list[tuple[int, ...]]:
    if rules.size == _CLASSIC:
        return [tuple(_BALLS)]
    if rules.size == _RUSH:  # which has shown it
        return [tuple(rules.order)]
    found = [rules.clues[3 * n : 3 * n + 3] for n in range(4) if rules.found >> 6 + n & 1]
    return [
        order
        for order in itertools.permutations(_BALLS)
        if all(_HOLDS[chr(mark)](order.index(a), order.index(b)) for a, mark, b in found)
    ]


def _proved_safe(seen: dict[Spot, int], mounds: set[Spot]) -> set[Spot]:
    counts = [
        ({(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)} & mounds, count)
        for (x, y), count in seen.items()
        if count < _MOUND
    ]
    bad: set[Spot] = set()
    while True:
        before = len(bad)
        safe: set[Spot] = set()
        sums = [(near - bad, count - len(near & bad)) for near, count in counts if near - bad]
        for (low, fewer), (high, more) in itertools.permutations([(set(), 0), *sums], 2):
            if more - fewer == len(high - low):
                safe |= low - high
                bad |= high - low
        if safe or len(bad) == before:
            return safe
