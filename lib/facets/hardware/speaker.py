"""Plucked notes, played from RAM by DMA.

A note is a short sample that fades to the DAC's middle level by itself, and its pitch is
set by the sample rate. So it needs no stopping, cannot drone through a slow frame, and
ends without a click. Of its voice's fades, a note gets the longest that fits.
"""

import audiocore
import audioio
import board
import digitalio
from micropython import const

_MIDDLE = const(128)
_LENGTH = const(384)  # one length for all, because play() allocates when it changes
_EFFECT_FADES = const((96, 32, 12))  # in cycles
_MUSIC_FADES = const((96,))
_PEAKS = const((0, 8, 16, 32, 64, 120))  # by volume: each step sounds twice as loud
_MAX_RATE = const(1_000_000)


class _Voice:
    """Some fades at one volume."""

    def __init__(self, fades: tuple[int, ...]) -> None:
        self.fades = fades
        self.volume = 0
        self.waves = [bytearray(bytes([_MIDDLE]) * _LENGTH) for _ in fades]
        self.samples = [audiocore.RawSample(wave) for wave in self.waves]

    def set_volume(self, volume: int) -> None:
        if volume != self.volume:
            self.volume = volume
            for wave, cycles in zip(self.waves, self.fades):
                _write_fade(wave, cycles, _PEAKS[volume])


def _write_fade(wave: bytearray, cycles: int, amplitude: int) -> None:
    """Each cycle is middle, high, middle, low. The middles and the last cycle are never touched.

    So one note cutting into another moves the DAC no further than their own edges do.
    """
    quarter = _LENGTH // cycles // 4
    low = 2 * quarter
    for cycle in range(cycles - 1):
        level = amplitude * (cycles - cycle) // cycles
        start = (cycle * 4 + 1) * quarter
        for at in range(start, start + quarter):
            wave[at] = _MIDDLE + level
            wave[at + low] = _MIDDLE - level


class Speaker:
    def __init__(self) -> None:
        self.out = audioio.AudioOut(board.SPEAKER)
        # Only now, so that nobody hears AudioOut ramp up to the middle level.
        self._amplifier = digitalio.DigitalInOut(board.SPEAKER_ENABLE)
        self._amplifier.switch_to_output(value=False)
        self.effects = _Voice(_EFFECT_FADES)
        self._music = _Voice(_MUSIC_FADES)
        self._silence = audiocore.RawSample(bytearray(bytes([_MIDDLE]) * _LENGTH))
        self._silence.sample_rate = 96_000

    def set_volumes(self, effects: int, music: int) -> None:
        self.effects.set_volume(effects)
        self._music.set_volume(music)
        self._amplifier.value = bool(effects or music)

    def pluck(self, hertz: int, ticks: int, is_effect: bool) -> None:
        voice = self.effects if is_effect else self._music
        if not voice.volume:
            return
        room = hertz * ticks // 60
        fade = 0
        while fade < len(voice.fades) - 1 and voice.fades[fade] > room:
            fade += 1
        sample = voice.samples[fade]
        sample.sample_rate = min(hertz * (_LENGTH // voice.fades[fade]), _MAX_RATE)
        self.out.play(sample)

    def silence(self) -> None:
        """stop() would leave the DAC wherever the wave had got to."""
        self.out.play(self._silence)

    def switch_off(self) -> None:
        """Before a reload, which lets the DAC drop with a thump."""
        self.silence()
        self._amplifier.value = False
