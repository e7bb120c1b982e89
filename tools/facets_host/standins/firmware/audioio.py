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
        self._buffers: Any = None
        _machine.charge("start the audio", quiescent_value)

    def play(self, sample: "Any", *, loop: bool = False) -> None:
        self._own_pin()
        if type(sample).__name__ == "RawSample":
            return
        if type(sample).__name__ != "Synthesizer":
            raise TypeError(f"'{type(sample).__name__}' object does not support audiosample")
        in_range(sample.sample_rate, 1, 1_000_000, "sample_rate")
        size = len(sample._buffers[0])
        if self._buffers is None or len(self._buffers[0]) != size:  # the DMA's two blocks
            self._buffers = (bytearray(size), bytearray(size))
        _machine.charge("start the stream")
        self._become("playing", "play")

    def stop(self) -> None:
        self._own_pin()
        self._become("stopped", "stop")

    def pause(self) -> None:
        if not self.playing:
            raise RuntimeError("Not playing")
        self._become("paused", "pause")

    def resume(self) -> None:
        if self.paused:
            self._become("playing", "resume")

    @property
    def playing(self) -> bool:
        return self._state() != "stopped"

    @property
    def paused(self) -> bool:
        return self._state() == "paused"

    def deinit(self) -> None:
        if self._pin is not None:
            self.stop()
        self._release()

    def _state(self) -> str:
        self._own_pin()
        _machine.charge("ask after the stream")
        return _machine.stream_state

    def _become(self, state: str, action: str) -> None:
        if state != _machine.stream_state or action == "play":
            _machine.stream_state = state
            _machine.stream(action)
