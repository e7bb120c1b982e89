from facets_host.standins.checks import in_range

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from facets_host.simulator.machine import Machine

_machine: "Machine"


class RawSample:
    _channels = 1

    def __init__(
        self,
        buffer: "Any",
        *,
        channel_count: int = 1,
        sample_rate: int = 8000,
        single_buffer: bool = True,
    ) -> None:
        _machine.discount(True)
        kind = getattr(memoryview(buffer), "format", "h")  # MicroPython does not tell
        _machine.discount(False)
        if kind not in ("h", "H", "b", "B"):
            raise ValueError("buffer must be a bytearray or array of type 'h', 'H', 'b', or 'B'")
        if channel_count not in (1, 2) or not single_buffer:
            raise NotImplementedError("the stand-in plays one or two channels from one buffer")
        if channel_count == 2:
            self._channels = 2
        self._buffer = buffer
        self.sample_rate = sample_rate

    @property
    def sample_rate(self) -> int:
        return self._rate

    @sample_rate.setter
    def sample_rate(self, rate: int) -> None:
        self._rate = in_range(rate, 1, 0x3FFFFFFF, "sample_rate")
