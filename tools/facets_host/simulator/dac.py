"""A log of what the synthesizer, the DAC and the amplifier were told, and the sound of it."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from facets_host.simulator import recording
from facets_host.simulator.playback import RATE, Event, Playback, Wave
from facets_host.simulator.synthesis import NO_ENVELOPE

__all__ = ["RATE", "Dac"]


class Dac:
    """It keeps the log only if `listening`, and works out no sample until one is asked for."""

    def __init__(self, listening: bool) -> None:
        self.listening = listening
        self.amplified = False
        self.log: list[Event] = []
        self._waves: dict[bytes, bytes] = {}  # so that events share them

    def events(self, *actions: str) -> list[Event]:
        return [event for event in self.log if event.action in actions]

    @property
    def presses(self) -> list[Event]:
        return self.events("press")

    def waveform(self, until_ms: int, *, raw: bool = False) -> Wave:
        """Returns the sound from power-on: what is heard, or if `raw` what the DAC put out."""
        return np.concatenate([np.zeros((0, 2), np.int16), *self.pieces(until_ms, raw=raw)])

    def pieces(self, until_ms: int, *, raw: bool = False) -> Iterator[Wave]:
        """The same, up to a second at a time."""
        playback, done = Playback(), 0
        for event in [*(each for each in self.log if each.ms < until_ms), Event(ms=until_ms)]:
            while count := min(event.ms * RATE // 1000 - done, RATE):
                yield playback.raw(count) if raw else playback.heard(count)
                done += count
            playback.obey(event)

    # What the board tells it

    def amplify(self, ms: int, on: bool) -> None:
        if on != self.amplified:
            self.amplified = on
            self.stream(ms, "amplify" if on else "mute")

    def stream(self, ms: int, action: str, rate: int = 0, channels: int = 0) -> None:
        if self.listening:
            self.log.append(Event(ms=ms, action=action, rate=rate, channels=channels))

    def sample(self, ms: int, source: Any, pins: int, loop: bool) -> None:
        if not self.listening:
            return
        wave = self._shared(recording.levels(source._buffer, source._channels))
        self.log.append(
            Event(ms=ms, action="sample", wave=wave, rate=source._rate, channels=pins, loop=loop)
        )

    def voice(self, ms: int, action: str, note: Any) -> None:
        if not self.listening:
            return
        event = Event(
            ms=ms,
            action=action,
            voice=note._number,
            frequency=note.frequency,
            amplitude=note.amplitude,
            panning=note.panning,
            bend=note.bend,
            wave=None if note.waveform is None else self._shared(bytes(note.waveform)),
            envelope=note.envelope._shape if note.envelope else NO_ENVELOPE,
        )
        last = self.log[-1] if self.log else Event()
        if (last.action, last.ms, last.voice) == ("change", ms, event.voice):
            self.log.pop()  # This event has all that it said.
        self.log.append(event)

    def _shared(self, wave: bytes) -> bytes:
        return self._waves.setdefault(wave, wave)
