"""A RawSample as a source of blocks for the DAC."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from facets_host.simulator.synthesis import BLOCK


def levels(buffer: Any) -> bytes:
    """Returns a sample's buffer as it is now, as signed 16-bit levels."""
    view = memoryview(buffer)
    wide = np.array(view, np.int32) << (8 if view.itemsize == 1 else 0)
    return bytes((wide - (32768 if view.format.isupper() else 0)).astype(np.int16))


class Recording:
    def __init__(self, wave: bytes, loop: bool) -> None:
        self._levels = np.frombuffer(wave, np.int16)
        self._loop = loop
        self._at = 0

    def block(self) -> NDArray[np.int64]:
        """Mono leaves the second column silent. After the end, the DAC holds the last level."""
        places = self._at + np.arange(BLOCK)
        self._at += BLOCK
        last = len(self._levels) - 1
        block = np.zeros((BLOCK, 2), np.int64)
        block[:, 0] = self._levels[places % (last + 1) if self._loop else np.minimum(places, last)]
        return block
