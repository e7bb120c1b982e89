"""Builds the speaker, and brings the DAC up and down without a pop. Play needs none of this."""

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

if False:  # for the type checker
    from facets.hardware.speaker import Speaker

# The firmware refills the DAC's buffers between bytecodes, 256 samples at a time. At this rate
# that is every 23 ms, which a collection just fits into.
_RATE = const(11_025)
_CENTRE = const(0x8000)
_SIZE = const(64)  # samples in a wave, and four times as many in noise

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


def build(speaker: Speaker) -> None:
    speaker.synth = synthio.Synthesizer(sample_rate=_RATE, channel_count=2)
    speaker.buffer = array.array("h", bytes(2 * 8 * _SIZE))  # silent until they are loaded
    view = memoryview(speaker.buffer)
    speaker.waves = [view[at * _SIZE : (at + 1) * _SIZE] for at in range(4)] + [view[4 * _SIZE :]]
    rows = range(0, len(_INSTRUMENTS), 5)
    speaker.kinds = bytes([_INSTRUMENTS[at] for at in rows])
    speaker.envelopes = [
        synthio.Envelope(
            attack_time=_INSTRUMENTS[at + 1] / 1000,
            decay_time=_INSTRUMENTS[at + 2] / 1000,
            release_time=0.045,
            attack_level=_INSTRUMENTS[at + 3] / 1000,
            sustain_level=_INSTRUMENTS[at + 4] / 1000,
        )
        for at in rows
    ]
    speaker.notes = [synthio.Note(frequency=440) for _ in range(5)]
    speaker.due = bytearray(5)
    # AudioOut would keep us waiting for its own ramp. This one rises while the rest loads.
    speaker.out = audioio.AudioOut(board.A0, right_channel=board.A1, quiescent_value=0)
    speaker.out.play(ramp(0, _CENTRE, 64))
    speaker.amplifier = digitalio.DigitalInOut(board.SPEAKER_ENABLE)
    speaker.amplifier.switch_to_output(value=False)


def ramp(start: int, end: int, ms: int) -> audiocore.RawSample:
    """The DAC is off at 0 and silent at its middle. A step between them would pop."""
    values = array.array("H", range(start, end, (end - start) // 512))
    return audiocore.RawSample(values, channel_count=2, sample_rate=256_000 // ms)


def fade_out(speaker: Speaker) -> None:
    """Start to bring the DAC to its middle, from where `switch_off` lowers it."""
    if speaker.began < 0:
        speaker.tick()
        for note in speaker.notes:  # one more buffer at half the level, and then silence
            note.amplitude /= 2
            note.envelope = None
        speaker.synth.release_all()
        speaker.began = supervisor.ticks_ms()


def switch_off(speaker: Speaker) -> None:
    fade_out(speaker)
    down = ramp(_CENTRE, 0, 32)
    # The fade takes three buffers, as two were already filled.
    time.sleep(max(0, 72 - ((supervisor.ticks_ms() - speaker.began) & 0xFFFF)) / 1000)
    speaker.amplifier.value = False
    speaker.out.play(down)
    time.sleep(0.032)
