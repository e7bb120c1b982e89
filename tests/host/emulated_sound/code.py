"""Gives one order in the middle of a block, again and again. dac.wav is what came of it.

That is emulated: CircuitPython 10.2.1 for the PyGamer ran this file on an emulated SAMD51, and
the WAV has one sample for each step of its DAC, A1 on the left. Record it again after any change.
"""

import array
import time

import audioio
import board
import supervisor
import synthio

board.DISPLAY.auto_refresh = False
saw = array.array("h", range(-32000, 32000, 500))
steps = array.array("h", [30000, 10000, -10000, -30000] * 64)
pluck = synthio.Envelope(attack_time=0, decay_time=0.06, sustain_level=0)
swell = synthio.Envelope(
    attack_time=0.07, decay_time=0.05, release_time=0.045, attack_level=0.9, sustain_level=0.6
)
low = synthio.Note(frequency=196, waveform=saw, envelope=swell, amplitude=0.3)
high = synthio.Note(frequency=1047, waveform=saw, envelope=pluck, amplitude=0.25, panning=-0.5)
loud = [synthio.Note(frequency=hertz, waveform=saw) for hertz in (331, 333)]
synth = synthio.Synthesizer(sample_rate=11025, channel_count=2)
out = audioio.AudioOut(board.A0, right_channel=board.A1)
synth.press(low)
out.play(synth)
began = supervisor.ticks_ms()


def block(number):
    while (supervisor.ticks_ms() - began) & 0xFFFF < (number + 0.5) * 23.22:
        time.sleep(0.001)


block(4)
synth.press(high)
block(8)
synth.press(high)  # It has only just died away, so this is dropped.
block(10)
synth.press(high)
block(11)
high.panning, high.bend = 1, 0.3
synth.press(high)  # It still sounds, so it attacks from where it is.
block(12)
out.pause()
block(15)
out.resume()
block(17)
low.waveform, low.bend = steps, -4
block(19)
synth.release(low)
block(20)
low.waveform, low.bend, low.frequency, low.amplitude = saw, 0, 523, 0.5
synth.press(low)
block(22)
synth.press(loud)  # Together they are squeezed.
block(23)
synth.release_all()
block(30)
