"""Sound, judged by what the DAC is given."""

from itertools import pairwise

import numpy as np
import pytest

from facets.core import rtttl
from facets_host.simulator.dac import RATE
from shell_support import NAMES, choose, play, quit_to_menu, switch_on

LOUDEST = {"effect_volume": 5, "music_volume": 5}


def heard(notes, pitch=100, **options):
    with switch_on(listen=True, options=options) as sim:
        sim.app.cues.tunes["test"] = rtttl.parse(notes.encode())
        sim.app.cues.sound("test", pitch)
        sim.tick(90)
        return sim.machine.dac.waveform(sim.machine.elapsed_ms).astype(float)


def hertz(wave):
    return np.abs(np.fft.rfft(wave, 4 * RATE)).argmax() / 4


def level_at(playback, ms):
    place = (ms - playback.ms) * playback.rate // 1000
    return int(playback.samples[min(place, len(playback.samples) - 1)])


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
    assert hertz(heard(":b=120:" + note, pitch)) == pytest.approx(expected, rel=0.008)


def test_the_highest_note_at_a_high_pitch_is_within_the_firmwares_rate():
    assert heard(":b=900:64b8,1b8", 400).any()


def test_each_step_of_volume_about_doubles_the_wave_and_the_lowest_is_silence():
    peaks = [np.abs(heard("::a4", effect_volume=volume)).max() for volume in range(6)]
    assert peaks[0] == 0
    assert all(1.8 < louder / softer <= 2 for softer, louder in pairwise(peaks[1:]))


@pytest.mark.parametrize("game", NAMES)
def test_play_has_no_clicks(game):
    """Every note starts and ends at the middle, and cutting one off is no more than an edge."""
    with switch_on(listen=True, options=LOUDEST) as sim:
        play(sim, game)
        sim.keys("auto:3 wait:120 start settle wait:30")
        notes = [each for each in sim.machine.dac.playbacks if len(each.samples)]
    assert len(notes) > 15
    for note, following in pairwise(notes):
        edge = np.abs(np.diff(note.samples.astype(int))).max()
        assert (note.samples[0], note.samples[-1], note.samples.sum(), note.loop) == (
            0,
            0,
            0,
            False,
        )
        assert abs(level_at(note, following.ms) - following.samples[0]) <= edge


def test_the_amplifier_comes_on_only_once_the_dac_is_at_its_middle():
    with switch_on() as sim:
        order = []
        sim.module("audioio").AudioOut = lambda pin: order.append("dac")
        sim.app.handheld.speaker._amplifier.deinit()
        sim.machine.dac.amplify = lambda ms, on: order.append(on)
        sim.module("facets.hardware.speaker").Speaker().set_volumes(1, 0)
        assert (order[0], order[-1]) == ("dac", True)


def amplified_at_each_end(sim):
    """Returns a list that fills as programs end, before the firmware lets the DAC drop."""
    seen, release = [], sim.machine.release
    sim.machine.release = lambda: (seen.append(sim.machine.dac.amplified), release())
    return seen


def test_the_amplifier_is_off_before_the_firmware_reloads_for_a_write_by_the_pc():
    with switch_on() as sim:
        play(sim, "gems")
        at_end = amplified_at_each_end(sim)
        sim.app.game.tick = lambda keys: sim.module("supervisor").reload()
        sim.keys("wait:1 settle")
        assert (at_end, sim.state()["screen"]) == ([False], "menu")


def test_the_amplifier_is_off_before_a_reload_and_when_both_volumes_are_nothing():
    with switch_on() as sim:
        dac, at_end = sim.machine.dac, amplified_at_each_end(sim)
        play(sim, "gems")
        quit_to_menu(sim)
        play(sim, "twist")
        assert at_end == [False] * 3 and dac.amplified
        sim.keys("start settle")
        choose(sim, "Options", "Sound and light")
        sim.keys("left left left down left left")
        assert not dac.amplified


def test_the_tune_has_its_own_volume_and_stops_in_a_pause():
    with switch_on(listen=True, options={"effect_volume": 0, "music_volume": 1}) as sim:
        play(sim, "gems")
        sim.keys("wait:200 start settle")
        paused = sim.machine.elapsed_ms
        sim.tick(200)
        wave = sim.machine.dac.waveform(sim.machine.elapsed_ms)
    assert np.abs(wave).max() == 8 * 256
    assert not wave[paused * RATE // 1000 :].any()
