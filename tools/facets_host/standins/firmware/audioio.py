from facets_host.standins.checks import in_range
from facets_host.standins.pins import Peripheral, Pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from facets_host.simulator.machine import Machine

_machine: "Machine"

_DACS = ("A0", "A1")
_PADDING = 128  # to its weight in the firmware's heap
_HEADER_BYTES = 16  # of a bytearray. The firmware's buffers have none
_NO_BUFFER = bytearray()


def _resized(buffer: bytearray, size: int) -> bytearray:
    """The DMA plays from copies, which are kept until another size is needed."""
    size = max(0, size - _HEADER_BYTES)
    return buffer if len(buffer) == size else bytearray(size)


class AudioOut(Peripheral):
    def __init__(
        self, left_channel: Pin, *, right_channel: "Pin | None" = None, quiescent_value: int = 32768
    ) -> None:
        self._claim(left_channel, _DACS)
        if right_channel is not None:
            self._claim(right_channel, _DACS)
        self._first = self._second = _NO_BUFFER
        self._padding = bytearray(_PADDING)
        _machine.charge("start the audio", quiescent_value)

    def play(self, sample: "Any", *, loop: bool = False) -> None:
        pins = 2 if self._own_pin()._next else 1
        kind = type(sample).__name__
        if kind not in ("RawSample", "Synthesizer"):
            raise TypeError(f"'{kind}' object does not support audiosample")
        rate = in_range(sample.sample_rate, 1, 1_000_000, "sample_rate")
        if kind == "RawSample":
            length = in_range(len(sample._buffer), 1, 65535, "length of the sample")
            size = length if isinstance(sample._buffer, bytearray) else 2 * length
            self._first = _resized(self._first, size)
            _machine.charge("play a sample", length)
            _machine.sample(sample, pins, loop)
        else:
            size = len(sample._buffers[0])
            self._first, self._second = _resized(self._first, size), _resized(self._second, size)
            _machine.charge("start the stream")
            _machine.stream("play", rate, pins)
        _machine.stream_state = "playing"  # The firmware does not notice a sample's end either.

    def stop(self) -> None:
        self._own_pin()
        self._become("stopped", "stop")

    def pause(self) -> None:
        if self._state() == "stopped":
            raise RuntimeError("Not playing")
        self._become("paused", "pause")

    def resume(self) -> None:
        if self._state() == "paused":
            self._become("playing", "resume")

    @property
    def playing(self) -> bool:
        _machine.charge("ask after the stream")
        return self._state() != "stopped"

    @property
    def paused(self) -> bool:
        _machine.charge("ask after the stream")
        return self._state() == "paused"

    def deinit(self) -> None:
        if self._pin is not None:
            self.stop()
        self._release()

    def _state(self) -> str:
        self._own_pin()
        return _machine.stream_state

    def _become(self, state: str, action: str) -> None:
        if state != _machine.stream_state:
            _machine.stream_state = state
            _machine.stream(action)
