"""Five synthio voices, played straight into both channels of the DAC."""

from __future__ import annotations

import array
import time

import audiocore
import audioio
import board
import digitalio
import supervisor
import synthio
from micropython import const

# The firmware refills the DAC's buffers between bytecodes, 256 samples at a time. At this rate
# that is every 23 ms, which a collection just fits into.
_RATE = const(11_025)
_FADE_MS = const(95)  # two buffers that are already filled, and two of fading
_MIDDLE = const(0x8000)
_RISE_MS = const(64)
_FALL_MS = const(32)
_VOICES = const(5)
_FIRST_EFFECT = const(3)
# Each voice's percentage of its full level. Together they reach 81% of the DAC's range.
_SHARES = const((26, 22, 16, 30, 30))

# The waves of sounds/waves.raw. Each but noise has more harmonics than the one before.
_SINE = const(0)
_SOFT = const(1)
_SQUARE = const(2)
_SAW = const(3)
_NOISE = const(4)
_CYCLE = const(128)  # samples in each, and twice as many in noise
_TOP_HERTZ = const((5400, 1800, 1080, 900, 32_767))  # above it, a wave's harmonics would alias


def _envelope(attack: int, decay: int, peak: int, sustain: float) -> synthio.Envelope:
    """Times are in ms and levels in percent."""
    return synthio.Envelope(
        attack_time=attack / 1000,
        decay_time=decay / 1000,
        release_time=0.045,
        attack_level=peak / 100,
        sustain_level=sustain / 100,
    )


# In the order of their names in core/rtttl.py.
_INSTRUMENTS = (
    (_SQUARE, _envelope(0, 450, 100, 0)),  # pluck
    (_SOFT, _envelope(0, 350, 100, 0)),  # chime
    (_SINE, _envelope(0, 1200, 100, 0)),  # bell
    (_SOFT, _envelope(70, 250, 90, 65)),  # flute
    (_SQUARE, _envelope(0, 150, 80, 55)),  # reed
    (_SAW, _envelope(45, 200, 100, 65)),  # brass
    (_SAW, _envelope(0, 250, 100, 50)),  # bass
    (_NOISE, _envelope(0, 400, 100, 0)),  # noise
    (_SQUARE, _envelope(0, 70, 100, 0.02)),  # drums: a kick below middle C,
    (_NOISE, _envelope(0, 90, 100, 0.02)),  # a snare in the next two octaves,
    (_NOISE, _envelope(0, 30, 50, 0.02)),  # and a hat above them
)
_DRUMS = const(8)


class Speaker:
    """Voices 0 to 2 are the music's, and 3 and 4 the effects'."""

    def __init__(self) -> None:
        self.samples = array.array("h", bytes(2 * 6 * _CYCLE))  # silent until they are loaded
        view = memoryview(self.samples)
        self.waves = [view[at * _CYCLE : (at + 1) * _CYCLE] for at in range(_NOISE)]
        self.waves.append(view[_NOISE * _CYCLE :])
        self.notes = [synthio.Note(frequency=440) for _ in range(_VOICES)]
        self.presses = bytearray(_VOICES)  # that each voice is still due
        self.muted = 0  # a bit for each voice
        self.is_on = False
        self.faded_at: int | None = None
        self.synth = synthio.Synthesizer(sample_rate=_RATE, channel_count=2)
        # AudioOut would keep us waiting for its own ramp. This one rises while the rest loads.
        self.out = audioio.AudioOut(board.A0, right_channel=board.A1, quiescent_value=0)
        self.ramp(0, _MIDDLE, _RISE_MS)
        self._amplifier = digitalio.DigitalInOut(board.SPEAKER_ENABLE)
        self._amplifier.switch_to_output(value=False)

    def ramp(self, start: int, end: int, ms: int) -> None:
        """The DAC is off at 0 and silent at its middle. A step between them would pop."""
        levels = array.array("H", range(start, end, (end - start) // 512))
        self.out.play(audiocore.RawSample(levels, channel_count=2, sample_rate=256_000 // ms))

    def switch_on(self) -> None:
        """Call it once the program has loaded, by when the DAC has risen."""
        self.is_on = True
        self.out.play(self.synth)  # type: ignore[arg-type]
        self.hold()

    def set_volumes(self, effects: int, music: int) -> None:
        """Each is from 0 to 5."""
        for voice, note in enumerate(self.notes):
            note.amplitude = _SHARES[voice] * (music if voice < _FIRST_EFFECT else effects) / 500
        self.muted = (0 if music else 0b00111) | (0 if effects else 0b11000)
        self._amplifier.value = bool(effects or music)

    def press(self, voice: int, instrument: int, hertz: int) -> None:
        """The note starts with the next `tick`."""
        if self.muted >> voice & 1:
            return
        if instrument == _DRUMS and hertz > 255:
            instrument += 2 if hertz > 1020 else 1
        wave, envelope = _INSTRUMENTS[instrument]
        while hertz > _TOP_HERTZ[wave]:
            if wave:
                wave -= 1
            else:
                hertz //= 2
        note = self.notes[voice]
        note.waveform = self.waves[wave]
        note.envelope = envelope
        note.frequency = hertz
        note.bend = -4 if wave == _NOISE else 0  # in octaves: too low to be heard as a pitch
        # synthio drops a press that comes in the 23 ms after its note has died away, so it is
        # repeated. A drum would stutter: it never quite dies instead.
        self.presses[voice] = 3 if instrument < _DRUMS else 1

    def release(self, voice: int) -> None:
        self.presses[voice] = 0
        note = self.notes[voice]
        note.envelope = _INSTRUMENTS[0][1]  # with a low sustain, a release would be slow
        self.synth.release(note)

    def tick(self) -> None:
        """Call it on every tick in which something should be heard."""
        presses = self.presses
        for voice in range(_VOICES):
            if presses[voice]:
                presses[voice] -= 1
                self.synth.press(self.notes[voice])
        out = self.out
        if out.playing:
            out.resume()
        else:  # a late refill can make the firmware give up
            out.play(self.synth)  # type: ignore[arg-type]

    def hold(self) -> None:
        """Stop the wave where it is until the next `tick`, which carries on from there.

        Call it before anything that keeps the firmware from refilling, such as a save. The DAC
        would go round its stale buffers, with a click at each turn.
        """
        if self.is_on and self.out.playing:
            self.out.pause()

    def fade_out(self) -> None:
        """Start to bring the DAC to its middle, from where `switch_off` lowers it."""
        if self.faded_at is None:
            for voice in range(_VOICES):
                self.release(voice)
            self.tick()
            self.faded_at = supervisor.ticks_ms()

    def switch_off(self) -> None:
        self.fade_out()
        assert self.faded_at is not None
        time.sleep(max(0, _FADE_MS - ((supervisor.ticks_ms() - self.faded_at) & 0xFFFF)) / 1000)
        self._amplifier.value = False
        self.ramp(_MIDDLE, 0, _FALL_MS)
        time.sleep(_FALL_MS / 1000)
