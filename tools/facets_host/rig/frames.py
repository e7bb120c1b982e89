"""Puts a modelled cost on every frame, and lets a slow one make the next late."""

import math
from array import array
from collections import Counter
from contextlib import ExitStack
from dataclasses import dataclass, field
from typing import Any, Self

import numpy as np

from facets_host.rig import costs, loading, stopwatch
from facets_host.rig.board import Board, Record, RigError, Status
from facets_host.rig.images import Program
from facets_host.rig.painter import SCREEN, Painter, Repaint
from facets_host.rig.synth_load import SynthLoad
from facets_host.rig.vm import protocol

PARTS = ("python", "drawing", "bus", "loading", "gc")
MOST_CATCH_UP = 6
_REFILLS = "synthio's refills"
_WINDING_DOWN = "sleeping before a reload"
_NEW_OBJECTS = (
    *(protocol.NEW_BITMAP, protocol.NEW_PALETTE, protocol.NEW_CONVERTER),
    *(protocol.NEW_GRID, protocol.NEW_GROUP),
)


@dataclass
class Frame:
    """One step of the app. Times are in microseconds."""

    number: int = 0
    ticks: int = 1
    screen: str | None = None
    keyed: bool = False  # whether a key went down just before it
    refreshed: bool = False
    new_screen: bool = False
    saved: bool = False
    reloaded: bool = False
    cover: float = 0  # how long it ran before it reloaded, if it had painted the whole screen
    sleep: float = 0  # from its start, how long it leaves before the next step
    allocated: int = 0
    alive: int = 0
    pixels: int = 0
    refilled_until: float = 0  # how much of its time has been charged for synthio's refills
    repaints: list[Repaint] = field(default_factory=list)
    spent: Counter[tuple[str, str]] = field(default_factory=Counter)  # by part and cause

    def charge(self, part: str, cause: str, microseconds: float) -> None:
        self.spent[part, cause] += microseconds  # type: ignore[assignment]

    def part(self, name: str) -> float:
        return sum(time for (part, _), time in self.spent.items() if part == name)

    @property
    def total(self) -> float:
        return sum(self.spent.values())


class Heap:
    """When a board would collect garbage, which the traced VM, with room to spare, never must.

    The firmware's heap starts small, and doubles only when a collection leaves it too full.
    """

    def __init__(self) -> None:
        self.alive = 0.0
        self._in_use = 0.0  # garbage included
        self.size = costs.FIRST_HEAP
        self.modules = 0
        self.one_piece = False

    def grow(self, size: int) -> None:
        """The program has made it take this size at once."""
        if size > self.size:
            self.size, self.one_piece = size, True

    def allocate(self, size: int, alive_after: int) -> float:
        """Returns the time spent collecting. What survives is taken to be spread evenly."""
        time, pieces = 0.0, size // 256 + 1
        survives = max(0, alive_after - self.alive) / pieces
        for _ in range(pieces):
            self._in_use += size / pieces
            self.alive += survives
            if self._in_use > self.size and self.alive < costs.BOARD_HEAP - costs.FIRST_HEAP // 4:
                time += self.collect(self.modules)
                if self.alive > self.size * 7 / 8:  # What is left will be in small pieces.
                    self.size = min(2 * self.size, costs.BOARD_HEAP)
        self.alive = alive_after
        return time

    def collect(self, modules: int = 0) -> float:
        self._in_use = self.alive
        return costs.collection(self.alive, modules, self.one_piece)


class MeteredBoard:
    """Two boards in step: the unchanged program draws and allocates, and a copy counts Python.

    `frames` starts with the one from code.py's first line to its first sleep. While `paced`,
    time runs as it would on the board, but a frame never catches up across a change of keys.
    """

    def __init__(self, program: Program, *, source: bool = False, **settings: Any) -> None:
        self.frames: list[Frame] = []
        self.paced = False
        self.key_scan = 0  # the time from one look at the buttons to the next
        self._frame = Frame()
        timed = program.timed_as_source if source else program.timed
        self._meter = timed.meter
        self._image = program.source if source else program.compiled
        self._names = self._dac_level = 0
        self._lateness = 0.0
        self._counting_cover = False
        self._first_sleep = 0.0
        self._painter, self._heap, self._synth = Painter(), Heap(), SynthLoad()
        with ExitStack() as stack:
            self._plain = stack.enter_context(Board(self._image, on_trace=self._trace, **settings))
            self._counting = stack.enter_context(Board(timed, on_counters=self._count, **settings))
            self._boards = stack.pop_all()
        self._end_frame(1)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._boards.close()

    @property
    def status(self) -> Status:
        return self._plain.status

    @property
    def serial(self) -> str:
        return self._plain.serial

    def set_key(self, key: str, down: bool) -> None:
        self._frame.keyed |= down
        self._plain.set_key(key, down)
        self._counting.set_key(key, down)

    def run(self, steps: int = 1, *, until_calm: bool = False, late_ms: int = 0) -> None:
        """Run for `steps` ticks, in as few frames as the board would have time for."""
        while steps > 0 and self._plain.running:
            ticks = min(1 + int(self._lateness // costs.TICK), steps)
            self._lateness -= (ticks - 1) * costs.TICK
            late_ms += math.ceil((ticks - 1) * costs.TICK / 1000)
            self._plain.run(late_ms=late_ms)
            self._counting.run(late_ms=late_ms)
            self._end_frame(ticks)
            steps, late_ms = steps - ticks, 0
            if until_calm and not self.status.busy:
                return

    def evaluate(self, expression: str, answer: bool = True) -> Any:
        value = self._plain.evaluate(expression, answer)
        self._counting.evaluate(expression, answer)
        self._frame = Frame()
        return value

    def time(self, expression: str) -> None:
        """Add a frame that holds the cost of an expression alone."""
        self._plain.evaluate(expression, answer=False)
        self._counting.evaluate(expression, answer=False)
        self._end_frame(1, whole_refills=False)

    def _end_frame(self, ticks: int, whole_refills: bool = True) -> None:
        if self._counting.status != self.status and self.status.screen != "error":
            raise RigError(
                f"the counting copy went astray: {self._counting.status}, not {self.status}\n"
                + self._counting.serial
            )
        self._refill()
        if (rest := self._synth.end_frame()) and whole_refills:
            self._frame.charge("python", _REFILLS, rest)
        frame, self._frame = self._frame, Frame()
        frame.number, frame.ticks, frame.screen = len(self.frames), ticks, self.status.screen
        frame.alive = round(self._heap.alive)
        # The app forgives the time spent on changing screen or saving.
        same_screen = frame.refreshed and not (frame.new_screen or frame.saved)
        lateness = self._lateness + frame.total - costs.TICK if self.paced and same_screen else 0
        self._lateness = min(max(0, lateness), (MOST_CATCH_UP - 1) * costs.TICK)
        self.frames.append(frame)

    def _count(self, counters: "array[int]") -> None:
        """A step that reloads has two sets of counts, and the first belongs to its cover."""
        frame, before = self._frame, self._frame.total
        assert self._meter
        for index in np.flatnonzero(np.frombuffer(counters, np.int32)).tolist():
            if index == stopwatch.STRINGS:
                time = counters[index] * costs.new_name(self._names)
                frame.charge("python", "searching the names for new strings", time)
            else:
                time = counters[index] * stopwatch.UNIT_US
                frame.charge("python", str(self._meter.sites[index]), time)
        if self._counting_cover:
            python = frame.total - before
            frame.cover += python
            frame.charge("loading", _WINDING_DOWN, -min(python, self._first_sleep))
            self._counting_cover, self._first_sleep = False, 0

    def _trace(self, record: Record, data: bytes) -> None:
        code, a, b, c, d, e = record
        frame = self._frame
        if code > protocol.REFRESH:
            self._painter.apply(code, a, b, c, d, e)
            time = costs.NEW_DISPLAY_OBJECT if code in _NEW_OBJECTS else costs.DISPLAY_CALL
            frame.charge("python", "calls to displayio", time)
            frame.new_screen |= code == protocol.ROOT
            return
        match code:
            case protocol.REFRESH:
                self._refresh()
            case protocol.NATIVE:
                self._native(a, b)
            case protocol.LAST_SLEEP:
                self._wind_down(1000 * a)
            case protocol.SOUND:
                self._refill()
                self._synth.obey(protocol.SOUND_ORDERS[a], b)
            case protocol.HEAP:
                self._heap.grow(e)
                self._weigh(a, b, c, d)
            case protocol.HEAP_WALK:
                time = self._heap.size * costs.HEAP_WALK_BYTE
                frame.charge("gc", "gc.mem_alloc() or mem_free()", time)
            case protocol.PIXELS:
                self._painter.load_pixels(b, data)
            case protocol.IMPORT:  # It looks for each level's own name, and for its dotted one.
                self._names = b
                frame.charge("loading", "import statements", 2 * a * costs.known_name(b))
            case protocol.LOADED:
                self._load(data.decode(), b)
            case protocol.NVM:
                frame.saved = True
                frame.charge("loading", "writing the save", costs.NVM_WRITE)
            case protocol.STOPPED:
                frame.sleep = 1000 * e
            case protocol.READY:
                self._start_afresh()

    def _wind_down(self, sleep: float) -> None:
        """The VM's clock stands still in a step, so its first sleep runs from the step's start.

        Python's time so far is not known yet. `_count` takes that off.
        """
        self._refill()
        frame = self._frame
        if ("loading", _WINDING_DOWN) not in frame.spent:
            sleep = self._first_sleep = max(0, sleep - frame.total)
        frame.charge("loading", _WINDING_DOWN, sleep)
        frame.refilled_until = frame.total

    def _start_afresh(self) -> None:
        self._refill()
        frame = self._frame
        if self.frames:
            frame.reloaded = True
            if frame.pixels >= SCREEN.size:
                frame.cover = frame.total - frame.spent["loading", _WINDING_DOWN]
                self._counting_cover = True
            frame.charge("loading", "reload", costs.RELOAD + costs.DAC_RAMP * self._dac_level)
        else:
            self._frame = Frame()
            self._frame.charge("drawing", "the console, at power-on", costs.CONSOLE)
        self._painter, self._heap, self._synth = Painter(), Heap(), SynthLoad()
        self._names = self._dac_level = 0
        self._load("code.py", 0)

    def _load(self, path: str, known_names: int) -> None:
        file = self._image.folder / path.lstrip("/")
        for cause, time in loading.costs_of(file, known_names, self._heap.alive).items():
            self._frame.charge("loading", cause, time)

    def _native(self, index: int, amount: int) -> None:
        name = protocol.NATIVES[index]
        native = costs.NATIVES[name]
        self._frame.charge(native.part, name, native.call + native.each * amount)
        if index == protocol.SEND and amount > 4:
            self._frame.pixels += amount // 2
        elif index == protocol.AUDIO_START:
            self._dac_level = amount
        elif index == protocol.KEY_SCAN:
            self.key_scan = 1000 * amount

    def _refill(self) -> None:
        """Python's time is known only at a step's end, so it goes by the sound as it is then."""
        frame = self._frame
        if time := self._synth.during(frame.total - frame.refilled_until):
            frame.charge("python", _REFILLS, time)
        frame.refilled_until = frame.total

    def _refresh(self) -> None:
        frame = self._frame
        frame.refreshed = True
        for repaint in self._painter.refresh():
            frame.repaints.append(repaint)
            frame.pixels += repaint.box.size
            drawing = repaint.drawing_us if repaint.layers else repaint.chunks * costs.CHUNK
            frame.charge("drawing", "displayio", drawing)
            frame.charge("bus", "displayio", repaint.bus_us)
        # It visits every layer once for its dirty areas, and once more to clear them.
        frame.charge("drawing", "finding dirty areas", 2 * costs.LAYER * self._painter.layer_count)

    def _weigh(self, allocated: int, alive: int, why: int, modules: int) -> None:
        frame, heap = self._frame, self._heap
        frame.allocated += allocated
        frame.charge("gc", "finding gaps", allocated * costs.ALLOCATE_BYTE)
        if time := heap.allocate(allocated, alive):
            frame.charge("gc", "collections as the heap fills", time)
        if why == protocol.AFTER_IMPORT:
            heap.modules = modules
            frame.charge("gc", "collections after imports", heap.collect(modules))
        elif why == protocol.ASKED:
            frame.charge("gc", "gc.collect()", heap.collect())
