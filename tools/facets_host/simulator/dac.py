"""The DAC and amplifier: a log of what they were told, and the waveform that comes of it."""

import itertools
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

RATE = 44100

Wave = NDArray[np.int16]


def levels(buffer: Any) -> Wave:
    """Returns a sample's buffer as it is now, as signed 16-bit levels."""
    view = memoryview(buffer)
    wide = np.array(view, np.int32) << (8 if view.itemsize == 1 else 0)
    return (wide - (32768 if view.format.isupper() else 0)).astype(np.int16)


@dataclass(frozen=True)
class Playback:
    """A sample that starts at `ms` and runs until the next one. An empty one is a stop."""

    ms: int
    samples: Wave
    rate: int = RATE
    loop: bool = False

    def resampled(self, count: int | None = None) -> Wave:
        """Returns `count` samples at RATE, or one pass. The DAC holds each level, and the last."""
        one_pass = -(-len(self.samples) * RATE // self.rate)
        if count is None:
            count = one_pass
        elif count > one_pass and not self.loop:
            held = np.full(count - one_pass, self.samples[-1])
            return np.concatenate((self.resampled(), held))
        # Each output sample is the mean over its span. Picking single levels would add whistles.
        length = len(self.samples)
        edges = np.arange(count + 1) * (self.rate / RATE)
        sums = np.concatenate(([0], np.cumsum(self.samples, dtype=np.int64)))
        if self.loop:
            passes, edges = np.divmod(edges, length)
            beyond = passes * sums[-1]
        else:
            beyond = np.maximum(edges - length, 0) * self.samples[-1]
        area = np.interp(edges, np.arange(length + 1), sums) + beyond
        return np.asarray(np.round(np.diff(area) * RATE / self.rate), np.int16)


class Dac:
    def __init__(self, listening: bool) -> None:
        self.listening = listening
        self.playbacks: list[Playback] = []
        self.amplifier: list[tuple[int, bool]] = [(0, False)]

    @property
    def amplified(self) -> bool:
        return self.amplifier[-1][1]

    def play(self, playback: Playback) -> None:
        if self.listening:
            self.playbacks.append(playback)

    def stop(self, ms: int) -> None:
        self.play(Playback(ms, np.zeros(0, np.int16)))

    def amplify(self, ms: int, on: bool) -> None:
        if on != self.amplified:
            self.amplifier.append((ms, on))

    def waveform(self, until_ms: int) -> Wave:
        """Returns what the speaker was given, clicks and all."""
        wave = np.zeros(_place(until_ms), np.int16)
        edges = [_place(playback.ms) for playback in self.playbacks] + [len(wave)]
        for playback, start, end in zip(self.playbacks, edges, edges[1:], strict=False):
            if len(playback.samples):
                wave[start:end] = playback.resampled(end - start)
            elif start:
                wave[start:end] = wave[start - 1]
        switches = [*self.amplifier, (until_ms, False)]
        for (ms, on), (next_ms, _) in itertools.pairwise(switches):
            if not on:
                wave[_place(ms) : _place(next_ms)] = 0
        return wave


def _place(ms: int) -> int:
    return ms * RATE // 1000
