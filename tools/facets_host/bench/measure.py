"""Plays the cases on the VM: for their frames, and for the least heap that they need."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from facets_host.bench import waits
from facets_host.bench.cases import WAITS, Case
from facets_host.rig import player
from facets_host.rig.board import Board, RigError
from facets_host.rig.frames import Frame, MeteredBoard
from facets_host.rig.images import Image, Program

HEAP_STEP = 256
_HEAP_RANGE = (16 * 1024, 400 * 1024)

Workload = tuple[str, Callable[[Board], object], dict[str, Any]]  # with the Board's settings


@dataclass
class Result:
    case: Case
    frames: list[Frame]

    @property
    def worst(self) -> Frame:
        return max(self.frames, key=lambda frame: frame.total)


def measure(program: Program, case: Case, source: bool = False) -> list[Result]:
    """The case's own result, and that of any save or other kind of wait that it meets."""
    try:
        with MeteredBoard(program, source=source, **case.settings()) as board:
            found = _frames(board, case.without_bots())
            if case.shows and not board.evaluate(f"bool({case.shows})"):
                raise RigError(f"{case.shows} is false at the end, at {board.status}")
        scenes = [scene for scene in case.scenes if found.get(scene)]
        if not scenes:
            raise RigError("it has no frame that counts")
        if found.get("pause") and "pause" not in scenes:
            scenes.append("pause")
    except RigError as error:
        raise RigError(f"{case.scene} ({case}): {error}") from None
    others = replace(case, known_miss_ms=0)  # A known miss excuses only the case's own scene.
    return [
        Result(case if scene == case.scene else replace(others, scene=scene), found[scene])
        for scene in scenes
    ]


def _frames(board: MeteredBoard, case: Case) -> dict[str, list[Frame]]:
    """By scene."""
    case.begin(board)
    first = len(board.frames)
    board.paced = True
    player.press(board, case.keys)
    player.check(board)
    if case.call:
        board.time(case.call)
        return {case.scene: board.frames[-1:]}
    frames = board.frames[0 if case.scene == "boot" else first :]
    saves = [f for f in frames if f.saved and f.screen == "play"]  # each has stopped the game
    others = [f for f in frames if not (f.saved and f.screen == "play")]
    if case.scene == "save":
        return {"save": saves}
    found = waits.by_scene(others, board.key_scan) if case.scene in WAITS else {case.scene: others}
    # Any other is that of a result, for which the player waits as in a pause.
    return found | {"pause": saves + found.get("pause", [])}


def least_heap(image: Image, workloads: Sequence[Workload]) -> tuple[int, str]:
    """The smallest heap that bisection finds in which every workload runs, and which set it."""

    def runs(workload: Workload, heap: int) -> bool:
        _, work, settings = workload
        try:
            with Board(image, heap, **settings) as board:
                work(board)
                player.check(board)
                return "MemoryError" not in board.serial
        except RigError:
            if heap >= _HEAP_RANGE[1]:
                raise
            return False

    heap, hungriest, passed, turn = _HEAP_RANGE[0], "", 0, 0
    # A larger heap can fragment worse, so go round until all have passed at one size.
    while passed < len(workloads):
        work = workloads[turn % len(workloads)]
        turn += 1
        passed += 1
        if runs(work, heap):
            continue
        too_small, gap = heap, 16 * HEAP_STEP
        while not runs(work, heap := min(too_small + gap, _HEAP_RANGE[1])):
            too_small, gap = heap, 2 * gap
        while heap - too_small > HEAP_STEP:
            middle = (too_small + heap) // (2 * HEAP_STEP) * HEAP_STEP
            too_small, heap = (too_small, middle) if runs(work, middle) else (middle, heap)
        hungriest, passed = work[0], 1
    return heap, hungriest
