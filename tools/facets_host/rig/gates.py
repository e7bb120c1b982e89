"""Measurements that the gates in tests/rig rest on, worded for the author of a game."""

from array import array
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from facets_host.rig import player
from facets_host.rig.board import HEAP_LIMIT, Board, RigError, Status
from facets_host.rig.images import Image, Program

STACK_LIMIT = 1_400

Work = Callable[[Board], object]


def fit(image: Image, work: Work, heap: int = HEAP_LIMIT, **settings: Any) -> Status:
    """Do the work in a board's heap, and raise RigError if that ran out at any point."""
    with Board(image, heap, **settings) as board:
        work(board)
        if "MemoryError" in board.serial or "no backup" in board.serial:
            raise RigError(f"{heap:,} B of heap ran out by step {board.steps}:\n{board.serial}")
        return board.status


@dataclass
class Stack:
    size: int = 0
    calls: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"{self.size:,} B of stack, of {STACK_LIMIT:,} allowed:\n  " + "\n  ".join(
            self.calls
        )


def deepest_stack(program: Program, work: Work, **settings: Any) -> Stack:
    image, deepest = program.stacked, Stack()

    def note(counters: "array[int]") -> None:
        assert image.meter
        if counters[0] > deepest.size:
            deepest.size = counters[0]
            deepest.calls = tuple(str(image.meter.sites[i]) for i in counters[2 : 2 + counters[1]])

    with Board(image, on_counters=note, **settings) as board:
        work(board)
        if "MemoryError" in board.serial:  # The calls after that would go unmeasured.
            raise RigError(f"the metered copy's heap ran out:\n{board.serial}")
    return deepest


def allocating_lines(program: Program, begin: Work, keys: str) -> str:
    """Which statements allocate while `keys` are played."""
    image = program.itemised
    sizes: Counter[int] = Counter()

    def note(counters: "array[int]") -> None:
        if any(counters):
            sizes.update({site: size for site, size in enumerate(counters) if size})

    with Board(image, on_counters=note) as board:
        begin(board)
        sizes.clear()
        player.press(board, keys)
    assert image.meter
    sites = image.meter.sites
    return "\n".join(
        f"  {size:6,} B  {sites[site]}"
        for site, size in sizes.most_common(12)
        if "time.sleep(" not in sites[site].text  # Its float takes no heap on the board.
    )


def comparable(state: dict[str, Any]) -> dict[str, Any]:
    """A replay's JSON state, without the orders that its format leaves open."""
    same = dict(state)
    if state.get("clears"):
        same["clears"] = [sorted(wave) for wave in state["clears"]]
    if state.get("piece"):
        same["piece"] = sorted(state["piece"])
    return same
