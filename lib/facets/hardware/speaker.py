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
_MIDDLE = const(0x8000)
_FIRST_EFFECT = const(3)
# Each voice's percentage of its full level. Together they reach 81% of the DAC's range.
_SHARES = const((26, 22, 16, 30, 30))

# sounds/waves.raw has five waves: 0 sine, 1 soft, 2 square, 3 saw and 4 noise.
_NOISE = const(4)
_SIZE = const(128)  # samples in each, and twice as many in noise
_LIMITS = const((5400, 1800, 1080, 900, 32_767))  # the pitch above which its harmonics would alias

# In the order of their names in core/tunes.py. Times are in ms, and levels in thousandths.
# fmt: off
_INSTRUMENTS = const((
    # wave, attack, decay, peak, sustain
    2,  0,  450, 1000,   0,  # pluck
    1,  0,  350, 1000,   0,  # chime
    0,  0, 1200, 1000,   0,  # bell
    1, 70,  250,  900, 650,  # flute
    2,  0,  150,  800, 550,  # reed
    3, 45,  200, 1000, 650,  # brass
    3,  0,  250, 1000, 500,  # bass
    4,  0,  400, 1000,   0,  # noise
    2,  0,   70, 1000,   1,  # drums: a kick below middle C,
    4,  0,   90, 1000,   1,  # a snare in the next two octaves,
    4,  0,   30,  500,   1,  # and a hat above them
))
# fmt: on
_DRUMS = const(8)


class Speaker:
    """Voices 0 to 2 are the music's, and 3 and 4 the effects'."""

    def __init__(self) -> None:
        self.buffer = array.array("h", bytes(2 * 6 * _SIZE))  # silent until they are loaded
        view = memoryview(self.buffer)
        self.waves = [view[at * _SIZE : (at + 1) * _SIZE] for at in range(_NOISE)]
        self.waves.append(view[_NOISE * _SIZE :])
        self.envelopes = [
            synthio.Envelope(
                attack_time=_INSTRUMENTS[at + 1] / 1000,
                decay_time=_INSTRUMENTS[at + 2] / 1000,
                release_time=0.045,
                attack_level=_INSTRUMENTS[at + 3] / 1000,
                sustain_level=_INSTRUMENTS[at + 4] / 1000,
            )
            for at in range(0, len(_INSTRUMENTS), 5)
        ]
        self.notes = [synthio.Note(frequency=440) for _ in range(5)]
        self.due = bytearray(5)  # each voice's presses
        self.muted = 0  # a bit for each voice
        self.enabled = False
        self.began: int | None = None  # to fade out
        self.synth = synthio.Synthesizer(sample_rate=_RATE, channel_count=2)
        # AudioOut would keep us waiting for its own ramp. This one rises while the rest loads.
        self.out = audioio.AudioOut(board.A0, right_channel=board.A1, quiescent_value=0)
        self.ramp(0, _MIDDLE, 64)
        self._amplifier = digitalio.DigitalInOut(board.SPEAKER_ENABLE)
        self._amplifier.switch_to_output(value=False)

    def ramp(self, start: int, end: int, ms: int) -> None:
        """The DAC is off at 0 and silent at its middle. A step between them would pop."""
        levels = array.array("H", range(start, end, (end - start) // 512))
        self.out.play(audiocore.RawSample(levels, channel_count=2, sample_rate=256_000 // ms))

    def switch_on(self) -> None:
        """Call it once the program has loaded, by when the DAC has risen."""
        self.enabled = True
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
        wave = _INSTRUMENTS[5 * instrument]
        while hertz > _LIMITS[wave]:
            if wave:
                wave -= 1
            else:
                hertz //= 2
        note = self.notes[voice]
        note.waveform = self.waves[wave]
        note.envelope = self.envelopes[instrument]
        note.frequency = hertz
        note.bend = -4 if wave == _NOISE else 0  # in octaves: too low to be heard as a pitch
        # synthio drops a press that comes in the 23 ms after its note has died away, so it is
        # repeated. A drum would stutter: it never quite dies instead.
        self.due[voice] = 3 if instrument < _DRUMS else 1

    def release(self, voice: int) -> None:
        self.due[voice] = 0
        note = self.notes[voice]
        note.envelope = self.envelopes[0]  # with a low sustain, a release would be slow
        self.synth.release(note)

    def tick(self) -> None:
        """Call it on every tick in which something should be heard."""
        due = self.due
        for voice in range(5):
            if due[voice]:
                due[voice] -= 1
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
        if self.enabled and self.out.playing:
            self.out.pause()

    def fade_out(self) -> None:
        """Start to bring the DAC to its middle, from where `switch_off` lowers it."""
        if self.began is None:
            self.tick()
            for note in self.notes:  # one more buffer at half the level, and then silence
                note.amplitude /= 2  # type: ignore[operator]
                note.envelope = None  # type: ignore[assignment]
            self.synth.release_all()
            self.began = supervisor.ticks_ms()

    def switch_off(self) -> None:
        self.fade_out()
        assert self.began is not None
        # The fade takes three buffers, as two were already filled.
        time.sleep(max(0, 72 - ((supervisor.ticks_ms() - self.began) & 0xFFFF)) / 1000)
        self._amplifier.value = False
        self.ramp(_MIDDLE, 0, 32)
        time.sleep(0.032)
