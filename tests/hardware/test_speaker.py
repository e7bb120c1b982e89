"""The voices, judged by what the DAC is given."""

from itertools import pairwise

import numpy as np
import pytest

from facets.core import rtttl
from facets_host.simulator.dac import RATE
from listening import LOUDEST, record, spectrum
from shell_support import switch_on

INSTRUMENTS = ["pluck", "chime", "bell", "flute", "reed", "brass", "bass", "noise", "drums"]
PITCHED = INSTRUMENTS[:7]


def heard(notes, instrument="pluck", pitch=100, volume=5, ticks=70):
    with switch_on(listen=True, options={"effect_volume": volume, "music_volume": 0}) as sim:
        cues = sim.app.cues
        cues.music(None)
        cues.tunes["test"] = rtttl.parse(notes.encode()) + bytes([INSTRUMENTS.index(instrument)])
        cues.sound("test", pitch)
        return record(sim, f"wait:{ticks}")


def loudness(wave):
    """Of each 10 ms."""
    size = RATE // 100
    return np.abs(wave[: len(wave) // size * size, 0]).reshape(-1, size).max(axis=1)


@pytest.mark.parametrize(
    ("note", "pitch", "expected"),
    [
        ("2c3", 100, 130.8),
        ("a4", 100, 440),
        ("16c#6", 100, 1108.7),
        ("32b7", 100, 3951),
        ("a4", 150, 660),
    ],
)
def test_a_note_is_in_tune(note, pitch, expected):
    found = spectrum(heard(":b=120:" + note, pitch=pitch)).argmax()
    assert found == pytest.approx(expected, rel=0.008)


def test_a_note_too_high_to_play_is_heard_some_octaves_down():
    assert spectrum(heard(":b=63:1b8", pitch=400)).argmax() == pytest.approx(3951, rel=0.008)


@pytest.mark.parametrize("instrument", PITCHED)
@pytest.mark.parametrize("note", ["a5", "c6", "a6", "c7", "b7", "e8"])
def test_a_high_note_does_not_alias(instrument, note):
    """Whatever is not one of its harmonics is 30 dB under it."""
    strengths = spectrum(heard(":b=120:1" + note, instrument))
    hertz, peak = strengths.argmax(), strengths.max()
    for harmonic in range(hertz, len(strengths) + 200, hertz):
        strengths[harmonic - 200 : harmonic + 200] = 0
    assert 20 * np.log10(strengths.max() / peak) < -30


def test_no_two_instruments_have_both_the_same_timbre_and_the_same_envelope():
    traits = set()
    for instrument in PITCHED:
        wave = heard(":b=120:1c4", instrument)
        strengths, levels = spectrum(wave), loudness(wave)
        harmonics = [strengths[n * 262 - 9 : n * 262 + 9].max() for n in range(2, 7)]
        timbre = tuple(each > strengths.max() / 30 for each in harmonics)
        traits.add((timbre, levels[7] > levels.max() * 0.8, round(levels[80] / levels.max(), 1)))
    assert len(traits) == len(PITCHED)


def test_noise_has_no_pitch():
    strengths = spectrum(heard(":b=120:1c5", "noise")) ** 2
    loudest = strengths.argmax()
    assert strengths[max(0, loudest - 10) : loudest + 10].sum() < strengths.sum() / 10


@pytest.mark.parametrize("drum", ["c3", "c5", "c7"])
@pytest.mark.parametrize("tempo", range(60, 151, 15))
def test_each_drum_beat_is_heard_exactly_once(drum, tempo):
    levels = loudness(heard(f":d=16,b={tempo}:" + f"{drum}," * 8, "drums", ticks=130))
    loud = levels > 0.6 * levels.max()
    strikes = [at for at in range(3, len(loud)) if loud[at] and not loud[at - 3 : at].any()]
    assert len(strikes) == 8


@pytest.mark.parametrize("gap", range(1, 12))
def test_a_note_is_heard_however_soon_it_follows_the_last(gap):
    with switch_on(listen=True, options={"music_volume": 0}) as sim:
        speaker = sim.app.handheld.speaker
        speaker.press(3, 4, 440)
        sim.tick(5)
        speaker.release(3)
        sim.tick(gap)
        speaker.press(3, 4, 440)
        sim.tick(12)
        assert np.ptp(record(sim, "wait:6")) > 1000


def test_each_step_of_volume_is_louder_and_the_lowest_is_silence():
    peaks = [np.abs(heard("::a4", volume=volume)).max() for volume in range(6)]
    assert peaks[0] == 0
    assert all(louder > 1.2 * softer for softer, louder in pairwise(peaks))


def test_all_five_voices_in_step_at_full_volume_stay_under_81_percent_of_the_dacs_range():
    with switch_on(listen=True, options=LOUDEST) as sim:
        sim.app.cues.music(None)
        sim.tick(20)
        speaker = sim.app.handheld.speaker
        for voice in range(5):
            speaker.press(voice, INSTRUMENTS.index("bell"), 220)
        speaker.tick()
        wave = record(sim, "wait:20", raw=True)
    assert 0.78 < (32768 + wave.max()) / 65536 <= 0.81
    assert wave[:, 0] == pytest.approx(wave[:, 1], abs=16)


def test_a_stream_that_the_firmware_stops_is_started_again():
    with switch_on(listen=True) as sim:
        sim.tick(30)
        sim.machine.lose_stream()
        sim.tick(10)
        assert np.ptp(record(sim, "wait:10")) > 500
