"""A handheld whose processor is the 32-bit VM: a new process for each script that it runs."""

import json
import os
import select
import struct
import subprocess
import tempfile
import zlib
from array import array
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from facets_host import probes
from facets_host.errors import FacetsError
from facets_host.rig import fetch, images
from facets_host.rig.vm import protocol
from facets_host.simulator.runtime import RELOAD_MS

HEAP_LIMIT = 146_000 - 12_000  # a PyBadge's heap, which is the smaller, less what must stay free
ROOMY_HEAP = 900_000
TICKS_AT_POWER_ON = 0x1FFF0000
PATIENCE_SECONDS = 60

_RECORD = struct.Struct(f"<{protocol.FIELDS}i")
_RIG_ALLOWANCE = 146_000  # more than the rig takes and lends; the driver fills what is over
_START = "from facets_host.rig.vm import driver; driver.main()"
_START_WITHOUT_COLLECTING = (
    "from facets_host.rig.vm import driver, link; link.collect = lambda *_: None; driver.main()"
)

Record = tuple[int, ...]


class RigError(FacetsError):
    """The program on the VM did something that ends the run."""


@dataclass(frozen=True)
class Status:
    screen: str | None = None
    message: str | None = None
    game: str | None = None
    mode: str | None = None
    result: str | None = None
    score: int = 0
    busy: bool = False


def _inflated(data: bytes, wbits: int) -> bytes:
    """The VM's own would need a window, which the firmware's does without."""
    try:
        whole = zlib.decompress(data, wbits)
    except zlib.error:
        return struct.pack("<i", -1)
    return struct.pack("<i", len(whole)) + whole


class Board:
    """Switches on: boot.py runs, then code.py up to its first sleep.

    Each script starts with `heap` bytes free. With `watch`, the probes follow the program.
    Of code.py, `on_trace` gets every record with its bytes, and `on_counters` a meter's counts.
    """

    def __init__(
        self,
        image: images.Image,
        heap: int = ROOMY_HEAP,
        *,
        hardware: str = "pygamer",
        nvm: bytes | None = None,
        uptime_ms: int = 0,
        seed: int = 0,
        watch: bool = False,
        on_trace: Callable[[Record, bytes], None] | None = None,
        on_counters: Callable[["array[int]"], None] | None = None,
    ) -> None:
        self.image = image
        self.status = Status()
        self.nvm = nvm or b"\xff" * 8192
        self.nvm_writes = self.reloads = self.steps = self.overhead = self.free_at_start = 0
        self.clock = (uptime_ms + TICKS_AT_POWER_ON) % 2**29
        self.earlier_sounds: list[list[Any]] = []  # from before the last reload
        self.running = False
        self._heap, self._hardware, self._seed, self._watch = heap, hardware, seed, watch
        self._on_trace, self._on_counters = on_trace, on_counters
        self._sleep_memory = bytes(8192)
        self._held: list[int] = []
        self._entropy_drawn = 0
        self._process: subprocess.Popen[bytes] | None = None
        self._scratch = tempfile.TemporaryDirectory(prefix="facets-drive-")
        self._drive = Path(self._scratch.name)
        for entry in image.folder.iterdir():
            (self._drive / entry.name).symlink_to(entry)
        self._serial = tempfile.TemporaryFile("a+b")
        try:
            self._power_on()
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._stop()
        self._serial.close()
        self._scratch.cleanup()

    @property
    def serial(self) -> str:
        self._serial.seek(0)
        return self.image.true_lines(self._serial.read().decode(errors="replace"))

    def set_key(self, key: str, down: bool) -> None:
        number = protocol.KEYS.index(key)
        self._held = [held for held in self._held if held != number] + [number] * down
        if self.running:
            self._order(protocol.KEY, number, down)

    def run(self, steps: int = 1, *, until_calm: bool = False, late_ms: int = 0) -> None:
        """Run so many steps, the first of them late. A reload is part of the step that asks."""
        goal = self.steps + steps
        while self.running and self.steps < goal:
            self._order(protocol.RUN, goal - self.steps, until_calm, late_ms)
            late_ms = 0
            (code, done, why, *_), _ = self._listen()
            self.steps += done
            if code == protocol.ENDED:
                self.steps += 1
                self._restart(why)
            if until_calm and not self.status.busy:
                return

    def evaluate(self, expression: str, answer: bool = True) -> Any:
        """The value, by way of JSON, of an expression in `app`, `game` and `load(module)`."""
        if not self.running:
            raise RigError(f"the program has ended:\n{self.serial}")
        text = expression.encode()
        self._order(protocol.EVALUATE, len(text), answer, data=text)
        value = json.loads(self._listen()[1])
        if not value:
            raise RigError(f"{expression[:60]} failed on the VM:\n{self.serial}")
        return value[0]

    def alive(self) -> int:
        """The program's bytes after a collection, with none of those that evaluating takes."""
        self._order(protocol.WEIGH)
        return self._listen()[0][1]

    def _power_on(self) -> None:
        if (self._drive / "boot.py").exists():
            self._start("boot.py")
        self._start("code.py")

    def _restart(self, why: int) -> None:
        if why == protocol.RESET:
            self._power_on()
        elif why == protocol.RELOADED:
            self.reloads += 1
            self.clock = (self.clock + RELOAD_MS) % 2**29
            self._start("code.py")

    def _start(self, script: str) -> None:
        self._stop()
        self._script = script
        self._reports, theirs = os.pipe()
        self._received = bytearray()
        counters = self.image.meter.counter_count if self.image.meter else 0
        heap = 4 * self._heap if counters else self._heap
        tracing = self._on_trace is not None and script == "code.py"
        numbers = (theirs, heap, self.clock, tracing, self._watch, counters)
        size = (heap + _RIG_ALLOWANCE + 12 * counters) * 33 // 32  # The collector has tables too.
        # A metered copy's heap means nothing, and collecting as a board does would triple its time.
        start = _START_WITHOUT_COLLECTING if counters and not tracing else _START
        self._process = subprocess.Popen(
            [*fetch.command(), "-X", f"heapsize={size}", "-c", start, script, self._hardware]
            + [str(int(number)) for number in numbers],
            cwd=self._drive,
            env={"MICROPYPATH": str(images.library())},
            stdin=subprocess.PIPE,
            stdout=self._serial,
            stderr=self._serial,
            pass_fds=[theirs],
            bufsize=0,
        )
        os.close(theirs)
        self.running = True
        self._write(self.nvm + self._sleep_memory)
        for number in self._held:
            self._order(protocol.KEY, number, True)
        self._order(protocol.RUN)
        (code, _, why, *_), _ = self._listen()
        if code == protocol.ENDED:
            self._restart(why)

    def _stop(self) -> None:
        self.running = False
        if self._process:
            self._process.kill()
            self._process.communicate()
            os.close(self._reports)
            self._process = None

    def _order(self, code: int, a: int = 0, b: int = 0, c: int = 0, data: bytes = b"") -> None:
        self._write(_RECORD.pack(code, a, b, c, 0, 0) + data)

    def _write(self, data: bytes) -> None:
        assert self._process and self._process.stdin
        try:
            self._process.stdin.write(data)
        except BrokenPipeError:
            raise RigError(f"the VM died:\n{self.serial}") from None

    def _read(self, size: int) -> bytes:
        while len(self._received) < size:
            if not select.select([self._reports], [], [], PATIENCE_SECONDS)[0]:
                raise RigError(f"the program has hung, some time after {self.status}")
            data = os.read(self._reports, 1 << 16)
            if not data:
                raise RigError(f"the VM died:\n{self.serial}")
            self._received += data
        data = bytes(self._received[:size])
        del self._received[:size]
        return data

    def _listen(self) -> tuple[Record, bytes]:
        """Deal with reports up to the one after which the VM waits, and return that."""
        texts: dict[str, Any] = {}
        while True:
            record = _RECORD.unpack(self._read(_RECORD.size))
            code, a, b, c, d, _ = record
            data = self._read(a) if code < protocol.FIRST_PLAIN else b""
            if self._on_trace:
                self._on_trace(record, data)
            match code:
                case protocol.ANSWER | protocol.WEIGHT:
                    return record, data
                case protocol.STOPPED:
                    self.status, self.clock = Status(**texts, score=c, busy=bool(b)), d
                    return record, data
                case protocol.ENDED:
                    self.status, self.clock = Status("error", self.serial.strip()), d
                    self._stop()
                    return record, data
                case protocol.TEXT:
                    texts[protocol.STATUS[b]] = data.decode(errors="replace")
                case protocol.COUNTERS if self._on_counters and self._script == "code.py":
                    self._on_counters(array("i", data))
                case protocol.NVM:
                    self.nvm = data
                    self.nvm_writes += 1
                case protocol.SLEEP_MEMORY:
                    self._sleep_memory = data
                case protocol.SOUNDS:
                    self.earlier_sounds += json.loads(data)
                case protocol.INFLATE:
                    self._write(_inflated(data, b - 16))
                case protocol.ENTROPY:
                    self._write(probes.entropy(self._seed, self._entropy_drawn, a))
                    self._entropy_drawn += a
                case protocol.READY:
                    self.overhead, self.free_at_start = a, b
