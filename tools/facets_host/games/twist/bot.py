"""Plays Twist: the swap that clears the most or, in tumble, the shortest way to a win."""

from collections.abc import Iterator
from typing import Any

from facets_host.games.match import bot as match
from facets_host.games.twist import probe, solver


def move(game: Any) -> Iterator[str]:
    return _solve(game) if game.tumble else match.key_words(game, match.wave_size)


def _solve(game: Any) -> Iterator[str]:
    """If the board can no longer be won, its move is an undo."""
    if game.play.picked:
        yield "b"
    solution = solver.solve(probe.describe(game)["board"])
    if not solution:
        yield "select"
    elif not solution[0]:
        yield "b"
    else:
        yield from match.swap_words(game, *(game.rules.board.cell(*at) for at in solution[0]))
