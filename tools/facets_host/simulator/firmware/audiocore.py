from typing import Any

import numpy as np

from facets_host.simulator.dac import Wave


class RawSample:
    def __init__(
        self,
        buffer: Any,
        *,
        channel_count: int = 1,
        sample_rate: int = 8000,
        single_buffer: bool = True,
    ) -> None:
        self._view = memoryview(buffer)
        if self._view.format not in ("h", "H", "b", "B"):
            raise ValueError("buffer must be a bytearray or array of type 'h', 'H', 'b', or 'B'")
        if channel_count != 1 or not single_buffer:
            raise NotImplementedError("the simulator plays only mono samples from one buffer")
        self.sample_rate = sample_rate

    @property
    def sample_rate(self) -> int:
        return self._sample_rate

    @sample_rate.setter
    def sample_rate(self, rate: int) -> None:
        if not isinstance(rate, int):
            raise TypeError(f"can't convert {type(rate).__name__} to int")
        self._sample_rate = rate

    def deinit(self) -> None:
        self._view.release()

    def _levels(self) -> Wave:
        """Returns the buffer as it is now, as signed 16-bit levels."""
        levels = np.array(self._view, np.int32) << (8 if self._view.itemsize == 1 else 0)
        return (levels - (32768 if self._view.format.isupper() else 0)).astype(np.int16)
