"""Plays Lamps by chasing the lights down the board, a row at a time."""

from collections.abc import Iterator
from typing import Any

from facets.games.lamps.rules import SIZE


def move(game: Any) -> Iterator[str]:
    play = game.play
    # Press below the first lit lamp. On four by four, the last row then goes out by itself.
    y, x = divmod(play.rules.lit.index(1) + SIZE, SIZE)
    yield from ["right"] * ((x - play.x) % SIZE)
    yield from ["down"] * ((y - play.y) % SIZE)
    yield "a"
