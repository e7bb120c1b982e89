"""Plays Gems: clears much, makes specials, and on a journey goes for the goals."""

from collections.abc import Iterator
from typing import Any

from facets_host.games.match import bot as match

_ICE = 6


def judge(before: Any, after: Any) -> float:
    worth = after.wave_size + 4.0 * after.made_special
    if before.goals:
        gains = [a - b for a, b in zip(before.goals.collect, after.goals.collect, strict=True)]
        worth += 3 * sum(gains) + 3 * gains[_ICE]
    return float(worth)


def move(game: Any) -> Iterator[str]:
    return match.key_words(game, judge)
