"""Plays Twist: the swap that clears the most or, in tumble, the shortest way to a win."""

from collections.abc import Iterator
from typing import Any

from facets_host.games.match import bot as match
from facets_host.games.twist import probe, solver

_KEYS = {(1, 0): "right", (-1, 0): "left", (0, 1): "down", (0, -1): "up"}


def move(game: Any) -> Iterator[str]:
    return _solve(game) if game.tumble else match.key_words(game, match.wave_size)


def _solve(game: Any) -> Iterator[str]:
    """If the board can no longer be won, its move is an undo."""
    if game.play.picked:
        yield "b"
    state = probe.describe(game)
    solution = solver.solve(state["board"])
    if not solution:
        yield "select"
    elif not solution[0]:
        yield "b"
    else:
        (x, y), (to_x, to_y) = solution[0]
        across, down = x - state["cursor"][0], y - state["cursor"][1]
        yield from ["right" if across > 0 else "left"] * abs(across)
        yield from ["down" if down > 0 else "up"] * abs(down)
        yield from ("a", _KEYS[to_x - x, to_y - y])
