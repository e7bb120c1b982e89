"""Ways to hear the simulator."""

import numpy as np

from facets_host.simulator.dac import RATE

LOUDEST = {"effect_volume": 5, "music_volume": 5}
SYNTH_RATE = 11_025


def record(sim, keys, raw=False):
    """What is heard while these keys are played, in two columns."""
    start = sim.machine.elapsed_ms
    sim.keys(keys)
    wave = sim.machine.dac.waveform(sim.machine.elapsed_ms, raw=raw)
    return wave[start * RATE // 1000 :].astype(float)


def share_sounding(wave):
    """Of its 20 ms stretches, those with sound in both channels."""
    size = RATE // 50
    stretches = wave[: len(wave) // size * size].reshape(-1, size, 2)
    return (np.ptp(stretches, axis=1) > 64).all(axis=1).mean()


def spectrum(wave):
    """The strength of the left channel at each whole hertz, up to half the synthesizer's rate."""
    left = wave[:RATE, 0]
    return np.abs(np.fft.rfft(left * np.blackman(len(left)), RATE))[: SYNTH_RATE // 2]


def notes_since(sim, ms, *voices):
    """When each note began, and its pitch. The speaker repeats a press, which counts once."""
    notes, last = [], {}
    for event in sim.machine.dac.events("change", "press"):
        if event.action == "change":
            last.pop(event.voice, None)
        elif last.get(event.voice) != event.frequency and event.ms >= ms and event.voice in voices:
            notes.append((event.ms, event.frequency))
            last[event.voice] = event.frequency
    return notes
