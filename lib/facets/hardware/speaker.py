"""Five synthio voices, played straight into both channels of the DAC."""

from __future__ import annotations

from micropython import const

if False:  # for the type checker
    from typing import Any

_FIRST_EFFECT = const(3)
# Each voice's percentage of its full level. Together they reach 81% of the DAC's range.
_SHARES = const((26, 22, 16, 30, 30))
# sounds/waves.raw has five waves: 0 sine, 1 soft, 2 square, 3 saw and 4 noise.
_LIMITS = const((5400, 1800, 1080, 900, 32_767))  # the pitch above which its harmonics would alias
_DRUMS = const(8)


class Speaker:
    """Voices 0 to 2 are the music's, and 3 and 4 the effects'. hardware/audio.py builds it."""

    synth: Any
    out: Any
    amplifier: Any
    buffer: Any  # the samples of all the waves
    waves: list[Any]
    kinds: bytes  # each instrument's wave,
    envelopes: list[Any]  # and its envelope
    notes: list[Any]  # each voice's one Note,
    due: bytearray  # and the presses that it is still due
    muted = 0  # a bit for each voice
    enabled = False  # until the program has loaded, by when the DAC has risen
    began = -1  # to fade out

    def set_volumes(self, effects: int, music: int) -> None:
        """Each is from 0 to 5."""
        for voice, note in enumerate(self.notes):
            note.amplitude = _SHARES[voice] * (music if voice < _FIRST_EFFECT else effects) / 500
        self.muted = (0 if music else 0b00111) | (0 if effects else 0b11000)
        self.amplifier.value = bool(effects or music)

    def press(self, voice: int, instrument: int, hertz: int) -> None:
        """The note starts with the next `tick`."""
        if self.muted >> voice & 1:
            return
        if instrument == _DRUMS and hertz > 255:
            instrument += 2 if hertz > 1020 else 1
        wave = self.kinds[instrument]
        while hertz > _LIMITS[wave]:
            if wave:
                wave -= 1
            else:
                hertz //= 2
        note = self.notes[voice]
        note.waveform = self.waves[wave]
        note.envelope = self.envelopes[instrument]
        note.frequency = hertz
        # Wave 4 is the noise.
        note.bend = -4 if wave == 4 else 0  # in octaves: too low to be heard as a pitch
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
        voice = 0
        for left in due:
            if left:
                due[voice] = left - 1
                self.synth.press(self.notes[voice])
            voice += 1
        out = self.out
        if out.playing:
            out.resume()
        else:  # a late refill can make the firmware give up
            out.play(self.synth)

    def hold(self) -> None:
        """Stop the wave where it is until the next `tick`, which carries on from there.

        Call it before anything that keeps the firmware from refilling, such as a save. The DAC
        would go round its stale buffers, with a click at each turn.
        """
        if self.enabled and self.out.playing:
            self.out.pause()
