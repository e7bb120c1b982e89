"""A greedy player for Gems and Twist. Like a person, it sees the first wave, not the refill."""

import copy
from collections.abc import Callable, Iterator
from typing import Any

Judge = Callable[[Any, Any], float]


def wave_size(before: Any, after: Any) -> float:
    return float(after.wave_size)


def best_swap(rules: Any, judge: Judge) -> tuple[int, int]:
    """Ties go to the lowest swap, which disturbs the most gems."""
    moves = rules.moves
    swaps = set(zip(moves.sources[: moves.find()], moves.targets, strict=False))

    def worth(swap: tuple[int, int]) -> tuple[float, int, int]:
        trial = _scratch_copy(rules)
        trial.swap(*swap)
        return judge(rules, trial), *swap

    return max(swaps, key=worth)


def key_words(game: Any, judge: Judge) -> Iterator[str]:
    source, target = best_swap(game.rules, judge)
    if game.play.picked:
        yield "b"
    yield from swap_words(game, source, target)


def swap_words(game: Any, source: int, target: int) -> Iterator[str]:
    """Take the cursor to one cell, and swap it with the other."""
    stride = game.rules.board.stride
    row, column = divmod(source, stride)
    cursor_row, cursor_column = divmod(game.play.cursor, stride)
    yield from ["right" if column > cursor_column else "left"] * abs(column - cursor_column)
    yield from ["down" if row > cursor_row else "up"] * abs(row - cursor_row)
    if game.result is None:  # a clock may have run out on the way
        yield "a"
    if game.result is None:
        yield {1: "right", -1: "left", stride: "down", -stride: "up"}[target - source]


def _scratch_copy(owner: Any) -> Any:
    """Copies the arrays and parts that a swap changes, and leaves out a probe's wrappers."""
    twin = copy.copy(owner)
    for name, value in vars(owner).items():
        if isinstance(value, bytearray):
            setattr(twin, name, bytearray(value))
        elif hasattr(value, "SAVED"):
            setattr(twin, name, _scratch_copy(value))
        elif callable(value):
            delattr(twin, name)
    return twin
