"""Plays Gems: clears much, makes specials, and on a journey goes for the goals."""

from collections.abc import Iterator
from typing import Any

from facets_host.games.match import bot as match

_ICE = 6
_RELIC = 9
_CRATE = 11


def judge(before: Any, after: Any) -> float:
    worth = after.wave_size + 4.0 * after.made_special
    if before.goals:
        gains = [a - b for a, b in zip(before.goals.collect, after.goals.collect, strict=True)]
        worth += 3 * sum(gains) + 3 * gains[_ICE]
        worth += 3 * sum(gains[_ICE + 1 :]) + _towards_obstacles(before, after)
    return float(worth)


def _towards_obstacles(before: Any, after: Any) -> float:
    """Cracking a crate counts, and so does each row by which a relic will fall."""
    colours, stride = after.board.colours, after.board.stride
    worth = 4 * (before.board.colours.count(_CRATE + 1) - colours.count(_CRATE + 1))
    for cell in after.board.cells if _RELIC in colours else ():
        if colours[cell] == _RELIC:
            worth += 6 * sum(map(bool, after.causes[cell + stride :: stride]))
    return float(worth)


def move(game: Any) -> Iterator[str]:
    return match.key_words(game, judge)
