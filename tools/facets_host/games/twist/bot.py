"""Plays Twist: the swap that clears the most."""

from collections.abc import Iterator
from typing import Any

from facets_host.games.match import bot as match


def move(game: Any) -> Iterator[str]:
    return match.key_words(game, match.wave_size)
