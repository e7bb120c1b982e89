from typing import Any

from facets_host.simulator.checks import in_range
from facets_host.simulator.dac import Playback
from facets_host.simulator.machine import Machine
from facets_host.simulator.pins import Peripheral, Pin

_machine: Machine


class AudioOut(Peripheral):
    def __init__(
        self, left_channel: Pin, *, right_channel: Pin | None = None, quiescent_value: int = 0x8000
    ) -> None:
        channels = [left_channel] if right_channel is None else [left_channel, right_channel]
        if any(pin not in (_machine.pins["A0"], _machine.pins["A1"]) for pin in channels):
            raise ValueError("Invalid pin")
        self._claim(*channels)
        self._playing = False

    def play(self, sample: Any, *, loop: bool = False) -> None:
        self._check_alive()
        if type(sample).__name__ != "RawSample":
            raise TypeError(f"'{type(sample).__name__}' object does not support audiosample")
        rate = in_range(sample.sample_rate, 1, 1_000_000, "sample_rate")
        in_range(len(sample._view), 1, 65535, "length of the sample")
        if _machine.dac.listening:
            _machine.dac.play(Playback(_machine.elapsed_ms, sample._levels(), rate, loop))
        self._playing = True

    def stop(self) -> None:
        self._check_alive()
        _machine.dac.stop(_machine.elapsed_ms)
        self._playing = False

    def deinit(self) -> None:
        if self._pins:
            self.stop()
        super().deinit()

    @property
    def playing(self) -> bool:
        """As on the board, this stays True after a RawSample has ended."""
        self._check_alive()
        return self._playing
