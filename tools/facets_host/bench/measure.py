"""Plays the cases on the VM: for their frames, and for the least heap that they need."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from facets_host.bench.cases import Case
from facets_host.rig import player
from facets_host.rig.board import Board, RigError
from facets_host.rig.frames import Frame, MeteredBoard
from facets_host.rig.images import Image, Program
from facets_host.rig.painter import SCREEN

_BETWEEN_SCREENS = "blank"
HEAP_STEP = 256
_HEAP_RANGE = (16 * 1024, 400 * 1024)

Workload = tuple[str, Callable[[Board], object]]


@dataclass
class Result:
    case: Case
    frames: list[Frame]

    @property
    def worst(self) -> Frame:
        return max(self.frames, key=lambda frame: frame.total)


def measure(program: Program, case: Case, source: bool = False) -> Result:
    try:
        with MeteredBoard(program, source=source, seed=case.seed) as board:
            frames = _frames(board, case.without_bots())
            if case.shows and not board.evaluate(f"bool({case.shows})"):
                raise RigError(f"{case.shows} is false at the end, at {board.status}")
        if not frames:
            raise RigError("it has no frame that counts")
    except RigError as error:
        raise RigError(f"{case.scene} ({case}): {error}") from None
    return Result(case, frames)


def _frames(board: MeteredBoard, case: Case) -> list[Frame]:
    case.begin(board)
    first, screen = len(board.frames), board.status.screen
    board.paced = True
    player.press(board, case.keys)
    player.check(board)
    if case.call:
        first = len(board.frames)
        board.time(case.call)
    frames = board.frames[first:]
    match case.scene:
        case "boot":
            return [_joined(board.frames[:first])]  # until the menu has settled
        case "screen":
            return [frame for frame in frames if frame.pixels >= SCREEN.size and not frame.saved]
        case "launch" if not case.call:
            for count, frame in enumerate(frames, start=1):
                if frame.screen not in (screen, _BETWEEN_SCREENS):
                    return [_joined(frames[:count])]
            return []
    return frames


def _joined(frames: list[Frame]) -> Frame:
    whole = Frame(frames[0].number, 0, frames[-1].screen, alive=frames[-1].alive)
    for frame in frames:
        whole.ticks += frame.ticks
        whole.allocated += frame.allocated
        whole.pixels += frame.pixels
        whole.repaints += frame.repaints
        whole.spent.update(frame.spent)
    return whole


def least_heap(image: Image, workloads: Sequence[Workload]) -> tuple[int, str]:
    """The smallest heap that bisection finds in which every workload runs, and which set it."""

    def runs(work: Callable[[Board], object], heap: int) -> bool:
        try:
            with Board(image, heap) as board:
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
        name, work = workloads[turn % len(workloads)]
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
        hungriest, passed = name, 1
    return heap, hungriest
