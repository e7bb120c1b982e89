"""The hardware: everything that outlasts one run of the VM."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TextIO

from facets_host.simulator import pixels
from facets_host.simulator.dac import Dac
from facets_host.simulator.display import Display
from facets_host.simulator.filesystem import Filesystem
from facets_host.simulator.memory import Nvm, SleepMemory
from facets_host.simulator.power import Supply
from facets_host.simulator.synthesis import Envelope
from facets_host.standins.controls import Controls
from facets_host.standins.pins import make_pins

BOARDS = ("pygamer", "pybadge")
LIGHTS = 5

_TICKS_PERIOD = 1 << 29
_FIRST_TICK = _TICKS_PERIOD - 65536  # the firmware makes the counter wrap early, on purpose


class Machine:
    pixels = pixels
    shape = Envelope

    def __init__(
        self, board_id: str, nvm: bytes, drive: Path | None, paint: bool, listen: bool
    ) -> None:
        self.board_id = board_id
        self.supply = Supply()
        self.nvm = Nvm(nvm, self.supply)
        self.sleep_memory = SleepMemory()
        self.drive = Filesystem(drive, self.supply)
        self.controls = Controls(has_stick=board_id == "pygamer")
        self.pins = make_pins(self.controls.has_stick)
        self.display = Display(paint, lambda: self.serial[self.run_began_at :])
        self.dac = Dac(listen)
        self.stream_state = "stopped"  # or "playing" or "paused"
        self._voices = 0
        self.lights = bytes(3 * LIGHTS)  # green, red, blue for each

        self.battery_volts = 3.9
        self.keeps_sleep_memory = True  # over a reload
        self.missing_modules: set[str] = set()  # as some languages' builds have no fontio
        self.entropy_seed = 0
        self.entropy_used = 0

        self.uptime_ms = 0  # since the last reset
        self.elapsed_ms = 0  # since the simulation began
        self.serial = ""
        self.echo: TextIO | None = None
        self.run_began_at = 0  # the place in `serial` where the running script's output starts
        self.script_name = ""
        self.run_reason = "STARTUP"
        self.safe_mode_reason = "NONE"
        self.sleep: Callable[[float], None] = lambda seconds: None
        self.on_native: Callable[[str, int], None] | None = None

    def ticks_ms(self) -> int:
        return (self.uptime_ms + _FIRST_TICK) % _TICKS_PERIOD

    def advance(self, ms: int) -> None:
        self.uptime_ms += ms
        self.elapsed_ms += ms

    def write(self, text: str) -> None:
        """Sends text to the serial console."""
        self.serial += text
        if self.echo:
            self.echo.write(text)

    def release(self) -> None:
        """Takes back all that a script was using, as the firmware does when one ends."""
        self.pins = make_pins(self.controls.has_stick)
        self.controls.events = None
        self.amplify(False)
        self.lose_stream()
        self._voices = 0
        self.lights = bytes(3 * LIGHTS)
        self.display.release()

    def lose_stream(self) -> None:
        """Stops the sound, as the firmware may after a late refill."""
        if self.stream_state != "stopped":
            self.stream_state = "stopped"
            self.stream("stop")

    # For the stand-ins that the rig shares. Its rig/vm/machine.py has the same names.

    def charge(self, native: str, amount: int = 1) -> None:
        """Reports a native call, by its name in the cost model."""
        if self.on_native:
            self.on_native(native, amount)

    def discount(self, begin: bool) -> None:
        """Brackets what allocates in a stand-in but not on the board. No heap is counted here."""

    def battery_level(self) -> int:
        """The pin is behind a divider that halves the voltage, and its scale ends at 3.3 V."""
        return min(round(self.battery_volts / 2 / 3.3 * 65535), 65535)

    def amplify(self, on: bool) -> None:
        self.dac.amplify(self.elapsed_ms, on)

    def number_voice(self) -> int:
        """Numbers a run's Notes from 0, in the order of their making."""
        self._voices += 1
        return self._voices - 1

    def voice(self, action: str, note: Any) -> None:
        self.dac.voice(self.elapsed_ms, action, note)

    def stream(self, action: str, rate: int = 0, channels: int = 0) -> None:
        self.dac.stream(self.elapsed_ms, action, rate, channels)

    def sample(self, source: Any, pins: int, loop: bool) -> None:
        self.dac.sample(self.elapsed_ms, source, pins, loop)

    def light(self, buffer: Any) -> None:
        sent = memoryview(buffer).tobytes()[: len(self.lights)]
        self.lights = sent + self.lights[len(sent) :]
