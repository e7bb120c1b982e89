from types import SimpleNamespace

import pytest

from facets.core import rtttl
from facets.core.cues import Cues

A4, B4, C5, D5, A6 = 440, 493, 523, 587, 1760


class Band:
    """Cues, with a speaker that notes the tick and pitch of all that it is asked to play."""

    def __init__(self, effect_volume=3):
        self.heard = {}
        self.lit = []
        self.now = 0
        speaker = SimpleNamespace(
            pluck=lambda hertz, ticks, is_effect: self.heard.update({self.now: hertz}),
            silence=lambda: None,
            effects=SimpleNamespace(volume=effect_volume),
        )
        lights = SimpleNamespace(show=lambda count, colour: self.lit.append((self.now, count)))
        self.cues = Cues(speaker, lights)
        self.cues.tunes = {
            "tune": rtttl.parse(b":d=4,o=4,b=120:a,b,c5,d5"),
            "effect": rtttl.parse(b":d=8,o=6,b=120:a,p,a"),
            "uneven": rtttl.parse(b":d=16,b=133:a"),
        }

    def with_music(self, name="tune"):
        self.cues.music(name)
        self.cues.music_on = True
        return self

    def run(self, ticks):
        for _ in range(ticks):
            self.cues.tick()
            self.now += 1
        return self.heard


def test_a_tune_keeps_its_tempo_and_loops():
    assert Band().with_music().run(121) == {0: A4, 30: B4, 60: C5, 90: D5, 120: A4}


def test_notes_that_are_no_whole_number_of_ticks_do_not_drift():
    assert len(Band().with_music("uneven").run(3600)) == 133 * 4


def test_an_effect_interrupts_the_tune_which_goes_on_in_time():
    band = Band().with_music()
    band.run(10)
    band.cues.sound("effect")
    assert band.run(90) == {0: A4, 10: A6, 40: A6, 60: C5, 90: D5}


def test_an_effect_that_is_switched_off_leaves_no_hole_in_the_tune():
    band = Band(effect_volume=0).with_music()
    band.run(10)
    band.cues.sound("effect")
    assert band.run(90)[30] == B4


@pytest.mark.parametrize(("pitch", "heard"), [(100, {0: A6, 30: A6}), (150, {0: 2640, 20: 2640})])
def test_an_effect_plays_once_and_quickens_as_it_rises(pitch, heard):
    band = Band()
    band.cues.sound("effect", pitch)
    assert band.run(200) == heard


def test_a_tune_quickens_without_rising():
    band = Band().with_music()
    band.cues.music_tempo(200)
    assert band.run(31) == {0: A4, 15: B4, 30: C5}


def test_a_tune_waits_while_the_game_is_paused():
    band = Band().with_music()
    band.run(20)
    band.cues.music_on = False
    band.run(100)
    band.cues.music_on = True
    assert band.run(20) == {0: A4, 130: B4}


def test_a_hushed_effect_does_not_go_on():
    band = Band()
    band.cues.sound("effect")
    band.run(1)
    band.cues.hush()
    assert band.run(60) == {0: A6}


def test_a_glow_goes_out_by_itself():
    band = Band()
    band.cues.glow(3, 0xFF0000)
    band.run(200)
    assert band.lit == [(0, 3), (39, 0)]
