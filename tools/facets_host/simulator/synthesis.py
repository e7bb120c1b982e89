"""What synthio computes: blocks of samples from the notes that are down, in its own integers."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

BLOCK = 256
POLYPHONY = 12

_FULL = 32767
_SQUARE = np.array([-32768, 32767], np.int16).tobytes()
_KNEE = 28000  # A louder sum is squeezed, so that twelve voices still fit.
_SQUEEZE = 0xFFFFFFF // (32768 * POLYPHONY - _KNEE)
_SEMITONES = [round(32768 * (2 ** (step / 12) - 1)) for step in range(13)]
_STEPS = np.arange(1, BLOCK + 1)


class Envelope(NamedTuple):
    attack_time: float = 0
    decay_time: float = 0
    release_time: float = 0
    attack_level: float = 1
    sustain_level: float = 1


NO_ENVELOPE = Envelope()  # full level from the press to the release


@dataclass(frozen=True)
class Tone:
    """A Note's settings at one moment. `wave` has the bytes of its 16-bit samples."""

    frequency: float = 0
    amplitude: float = 1
    panning: float = 0
    bend: float = 0
    wave: bytes | None = None
    envelope: Envelope = NO_ENVELOPE


class Contour:
    """An envelope's level, which moves once a block."""

    def __init__(self) -> None:
        self.level = 0
        self.stage = "attack"

    def step(self, envelope: Envelope, rate: int) -> None:
        peak = int(_FULL * envelope.attack_level)
        sustain = int(_FULL * envelope.sustain_level * envelope.attack_level)
        if self.stage == "attack":
            self.level = min(self.level + _slope(peak, envelope.attack_time, rate), peak)
            if self.level == peak:
                self.stage = "decay"
        elif self.stage == "decay":
            fall = _slope(peak - sustain, envelope.decay_time, rate)
            self.level = max(self.level - fall, sustain)
            if self.level == sustain:
                self.stage = "sustain"
        elif self.stage == "release":
            self.level = max(self.level - _slope(sustain or peak, envelope.release_time, rate), 0)


def _slope(height: int, seconds: float, rate: int) -> int:
    samples = _rounded(seconds * rate)
    return min(max(height * BLOCK // samples, 1), _FULL) if samples else _FULL


def _rounded(value: float) -> int:
    return int(value + math.copysign(0.5, value))


def _fixed(value: float, limit: float = _FULL / 32768) -> int:
    return _rounded(min(max(value, -limit), limit) * 32768)


def _bent(tone: Tone) -> int:
    """The frequency in 65,536ths of a hertz. A bend goes straight from semitone to semitone."""
    octave, within = divmod(_fixed(tone.bend, 12), 32768)
    semitone, part = divmod(24 * within, 65536)
    low, high = _SEMITONES[semitone : semitone + 2]
    factor = 32768 + (low * (65535 - part) + high * part >> 16)
    return _rounded(tone.frequency * 65536) * factor >> 15 - octave & 0xFFFFFFFF


def _loudness(tone: Tone, level: int) -> list[int]:
    """For each channel. A panning above 0 turns the second one down."""
    panning, amplitude = _fixed(tone.panning), _fixed(tone.amplitude)
    sides = (32768, _FULL - panning) if panning >= 0 else (_FULL + panning, 32768)
    return [level * (side * amplitude >> 15) >> 15 for side in sides]


class Synthesis:
    """`tones` has each voice's settings, which may change while it sounds."""

    def __init__(self, rate: int, channels: int) -> None:
        self.rate = rate
        self.channels = channels
        self.tones: dict[int, Tone] = {}
        self.contours: dict[int, Contour] = {}  # of the voices that sound
        self._phases: dict[int, int] = {}

    def press(self, voice: int) -> None:
        """A voice that still sounds attacks from the level and the phase that it has."""
        if voice in self.contours:
            self.contours[voice].stage = "attack"
            return
        if len(self.contours) == POLYPHONY:
            fading = [other for other, each in self.contours.items() if each.stage == "release"]
            if not fading:
                return
            del self.contours[min(fading, key=lambda other: self.contours[other].level)]
        self.contours[voice], self._phases[voice] = Contour(), 0
        self.contours[voice].step(self.tones[voice].envelope, self.rate)

    def release(self, voice: int) -> None:
        if voice in self.contours:
            self.contours[voice].stage = "release"

    def release_all(self) -> None:
        for voice in self.contours:
            self.release(voice)

    def levels(self) -> dict[int, int]:
        """Moves the envelopes on by a block, and returns the level of each voice in it."""
        self.contours = {voice: each for voice, each in self.contours.items() if each.level}
        levels = {voice: each.level for voice, each in self.contours.items()}
        for voice, contour in self.contours.items():
            contour.step(self.tones[voice].envelope, self.rate)
        return levels

    def block(self) -> NDArray[np.int64]:
        """Returns the next samples, in two columns. Mono leaves the second silent."""
        mix = np.zeros((BLOCK, 2), np.int64)
        for voice, level in self.levels().items():
            product = np.outer(self._oscillate(voice), _loudness(self.tones[voice], level))
            mix += np.sign(product) * (np.abs(product) >> 16)
        mix[:, self.channels :] = 0
        within = np.clip(mix, -_KNEE, _KNEE)
        return within + ((mix - within) * _SQUEEZE >> 16)

    def _oscillate(self, voice: int) -> NDArray[np.int64]:
        tone = self.tones[voice]
        wave = np.frombuffer(tone.wave or _SQUARE, np.int16)
        cycle = len(wave) << 16
        stride = (self.rate // 2 + _bent(tone) * len(wave)) // self.rate
        if stride > cycle // 2:  # too high to play
            return np.zeros(BLOCK, np.int64)
        phases = (self._phases[voice] + stride * _STEPS) % cycle
        self._phases[voice] = int(phases[-1])
        return np.asarray(wave[phases >> 16], np.int64)
