"""The sound that comes of the board's orders: the stream's queue, the DAC and the amplifier."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from facets_host.simulator.recording import Recording
from facets_host.simulator.synthesis import BLOCK, Synthesis, Tone

RATE = 44100

_TIMER_HZ = 48_000_000
_QUEUED_BLOCKS = 2
_DAC_BITS = ~0xF  # the top twelve
_SETTLING_SAMPLES = RATE // 100

Wave = NDArray[np.int16]  # a row for each sample: the left ear (A1), and the right (A0)
Levels = NDArray[np.float64]


@dataclass(frozen=True)
class Event(Tone):
    """One order. Those for a voice, which are press, release and change, carry its settings.

    The rest are new (a Synthesizer), release_all, play, sample (a RawSample's play), pause,
    resume, stop, amplify and mute.
    """

    ms: int = 0
    action: str = ""
    voice: int | None = None
    rate: int = 0
    channels: int = 0
    loop: bool = False


def obey(synthesis: Synthesis, event: Event) -> None:
    """Carries out an event, if it is one for the synthesizer."""
    if event.voice is not None:
        synthesis.tones[event.voice] = event
        if event.action == "press":
            synthesis.press(event.voice)
        elif event.action == "release":
            synthesis.release(event.voice)
    elif event.action == "release_all":
        synthesis.release_all()


class Settling:
    """Lets a step in the level die away, as a coupling capacitor does, so that it cannot click."""

    def __init__(self) -> None:
        self.rest: Levels = np.zeros(2)

    def take(self, count: int) -> Levels:
        curve = np.outer(np.exp(-np.arange(count + 1) / _SETTLING_SAMPLES), self.rest)
        self.rest = curve[-1]
        return curve[:-1]


class Playback:
    """Takes events, and between them gives samples at RATE."""

    def __init__(self) -> None:
        self._synthesis = Synthesis(RATE, 2)
        self._source: Synthesis | Recording = self._synthesis
        self._stride = 1.0  # the DAC's steps in each sample
        self._pins = 2
        self._running = self._amplified = False
        self._queue = np.zeros((0, 2), np.int64)  # from the start of the block that is playing
        self._place = 0.0  # in that block
        self._held: Levels = np.zeros(2)
        self._settling = Settling()

    def obey(self, event: Event) -> None:
        before = self._held * self._is_heard()
        match event.action:
            case "new":
                self._synthesis = Synthesis(event.rate, event.channels)
                self._running, self._held = False, np.zeros(2)
            case "play":
                self._start(self._synthesis, event.rate, event.channels)
            case "sample":
                self._start(Recording(event.wave or b"", event.loop), event.rate, event.channels)
            case "pause" | "resume" | "stop":
                self._running = event.action == "resume"
            case "amplify" | "mute":
                self._amplified = event.action == "amplify"
            case _:
                obey(self._synthesis, event)
        self._settling.rest = self._settling.rest + before - self._held * self._is_heard()

    def heard(self, count: int) -> Wave:
        """The next samples as a listener has them: a level that is held dies away."""
        return as_wave(self._levels(count) * self._is_heard() + self._settling.take(count))

    def raw(self, count: int) -> Wave:
        """The next samples as the DAC has them, whatever the amplifier does."""
        return as_wave(self._levels(count))

    def _start(self, source: Synthesis | Recording, rate: int, pins: int) -> None:
        self._source, self._pins = source, pins
        self._stride = _TIMER_HZ / (_TIMER_HZ // rate) / RATE
        self._running, self._queue, self._place = True, self._queue[:0], 0.0
        self._refill(0)

    def _is_heard(self) -> bool:
        return self._running and self._amplified

    def _levels(self, count: int) -> Levels:
        if not self._running or not count:
            return np.tile(self._held, (count, 1))
        edges = self._place + np.arange(count + 1) * self._stride
        played = int(edges[-1]) // BLOCK
        self._refill(played)
        # Each sample is the mean of the DAC's steps over its span. Picking one would add whistles.
        steps, whole = self._queue[:, ::-1], edges.astype(int)
        area = (np.cumsum(steps, axis=0) - steps)[whole] + steps[whole] * (edges - whole)[:, None]
        self._held = steps[whole[-1]].astype(float)
        self._queue, self._place = self._queue[played * BLOCK :], edges[-1] - played * BLOCK
        return np.asarray(np.diff(area, axis=0) / self._stride)

    def _refill(self, played: int) -> None:
        wanted = played + _QUEUED_BLOCKS - len(self._queue) // BLOCK
        blocks = [self._source.block() & _DAC_BITS for _ in range(wanted)]
        self._queue = np.concatenate([self._queue, *blocks])
        self._queue[:, self._pins :] = 0


def as_wave(levels: Levels) -> Wave:
    return np.ascontiguousarray(np.clip(np.round(levels), -32768, 32767), np.int16)
