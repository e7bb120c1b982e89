"""A player for Slide that looks ahead. It sees the next tile, but not where that will fall."""

from collections.abc import Iterator
from typing import Any

from facets.games.slide.quest import BOMB, HEART, SKULL, beside
from facets.games.slide.rules import CELLS, NEW_TILE, SIDE

KEYS = {-SIDE: "up", SIDE: "down", -1: "left", 1: "right"}

_NEIGHBOURS = [
    (cell, other)
    for cell in range(CELLS)
    for other in range(cell)
    if beside(1 << cell) >> other & 1
]
_PAIR_WORTH = {HEART: 1.5, SKULL: -0.5}
_LOST = -1e6


class _Guess:
    """Stands in for the game's random numbers, which a player cannot foresee."""

    def below(self, limit: int) -> int:
        return limit // 2


def move(game: Any) -> Iterator[str]:
    yield KEYS[best_step(game.play.rules, depth=2)]


def best_step(rules: Any, depth: int) -> int:
    return _search(rules, depth)[1]


def take_turn(rules: Any, step: int) -> bool:
    """Returns whether the press did anything."""
    if not rules.plan(step):
        return False
    rules.slide()
    while rules.go_on() != NEW_TILE:
        pass
    return True


def _search(rules: Any, depth: int) -> tuple[float, int]:
    best = (2 * _LOST, 1)
    for step in KEYS:
        trial = object.__new__(type(rules))
        vars(trial).update(vars(rules), cells=bytearray(rules.cells), rng=_Guess())
        if take_turn(trial, step):
            if trial.is_over():
                worth = _LOST
            else:
                worth = _worth(trial)
                if depth > 1:  # The later move rests on a guess, so the first still counts.
                    worth += _search(trial, depth - 1)[0]
            best = max(best, (worth, step))
    return best


def _worth(rules: Any) -> float:
    """In about the value of a point of health."""
    cells = rules.cells
    pairs = [cells[one] for one, other in _NEIGHBOURS if cells[one] and cells[one] == cells[other]]
    crowding = 20 / (1 + rules.room())
    if not hasattr(rules, "health"):
        return float(rules.score / 100 + len(pairs) + rules.room() - crowding)
    worth = rules.health + rules.coins / 4 + rules.score / (30 * rules.floor) - crowding
    worth += sum(_PAIR_WORTH.get(kind, 0.5) for kind in pairs) - rules.curse_left / 2
    worth += 50 * rules.floor
    if rules.dragon_life:
        near = beside(1 << rules.dragon_cell())
        worth += sum(cells[cell] == BOMB for cell in range(CELLS) if near >> cell & 1)
        worth += 15 * (1 - rules.dragon_life / rules.full_dragon_life())
    return float(worth)
