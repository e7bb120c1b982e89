from facets_host.standins.checks import in_range
from facets_host.standins.pins import Peripheral, Pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from facets_host.simulator.machine import Machine

_machine: "Machine"

_DACS = ("A0", "A1")


class AudioOut(Peripheral):
    def __init__(
        self, left_channel: Pin, *, right_channel: "Pin | None" = None, quiescent_value: int = 32768
    ) -> None:
        self._claim(left_channel, _DACS)
        if right_channel is not None:
            self._claim(right_channel, _DACS)
        self._copy = bytearray()
        _machine.charge("start the audio", quiescent_value)

    def play(self, sample: "Any", *, loop: bool = False) -> None:
        self._own_pin()
        if type(sample).__name__ != "RawSample":
            raise TypeError(f"'{type(sample).__name__}' object does not support audiosample")
        rate = in_range(sample.sample_rate, 1, 1_000_000, "sample_rate")
        length = in_range(len(sample._buffer), 1, 65535, "length of the sample")
        size = length if isinstance(sample._buffer, bytearray) else 2 * length
        if len(self._copy) != size:  # The firmware keeps a second buffer of the same size.
            self._copy = bytearray(size)
        _machine.charge("play a sample", length)
        _machine.play(sample._buffer, rate, loop)

    def stop(self) -> None:
        self._own_pin()
        _machine.stop_playing()

    def deinit(self) -> None:
        if self._pin is not None:
            self.stop()
        self._release()
