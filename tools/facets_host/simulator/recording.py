"""A RawSample as a source of blocks for the DAC."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from facets_host.simulator.synthesis import BLOCK


def levels(buffer: Any, channels: int) -> bytes:
    """A sample's buffer as it is now, in signed 16-bit pairs. Mono leaves the second silent."""
    view = memoryview(buffer)
    wide = np.array(view, np.int32) << (8 if view.itemsize == 1 else 0)
    wide -= 32768 if view.format.isupper() else 0
    pairs = np.zeros((len(wide) // channels, 2), np.int16)
    pairs[:, :channels] = wide[: len(pairs) * channels].reshape(-1, channels)
    return pairs.tobytes()


class Recording:
    def __init__(self, wave: bytes, loop: bool) -> None:
        self._pairs = np.frombuffer(wave, np.int16).reshape(-1, 2)
        self._loop = loop
        self._at = 0

    def block(self) -> NDArray[np.int64]:
        """After the end, the DAC holds the last level."""
        places = self._at + np.arange(BLOCK)
        self._at = (self._at + BLOCK) % len(self._pairs) if self._loop else self._at + BLOCK
        pairs = self._pairs.take(places, axis=0, mode="wrap" if self._loop else "clip")
        return np.asarray(pairs, np.int64)
