from types import SimpleNamespace

import pytest

from facets.core import rtttl
from facets.core.cues import Cues

A3, A4, B4, C5, D5, E5, A6 = 220, 440, 494, 523, 587, 659, 1760
MELODY, BASS = 0, 1
EFFECTS = (3, 4)
CHIME, BRASS, BASS_GUITAR = 1, 5, 6


def part(text, instrument=0, key=0):
    return rtttl.parse(text.encode()) + bytes([key << 4 | instrument])


class Band:
    """Cues, with a speaker that notes all that it is asked to play."""

    def __init__(self):
        self.notes = []
        self.released = []
        self.lit = []
        self.loads = []
        self.now = 0
        speaker = SimpleNamespace(
            press=lambda *note: self.notes.append((self.now, *note)),
            release=lambda voice: self.released.append((self.now, voice)),
            tick=lambda: None,
            hold=lambda: self.loads.append("hold"),
        )
        lights = SimpleNamespace(show=lambda count, colour: self.lit.append((self.now, count)))
        self.cues = Cues(speaker, lights, self.load)
        self.cues.tunes = {
            "tune": part(":d=4,o=4,b=120:a,b,c5,d5", BRASS),
            "effect": part(":d=8,o=6,b=120:a,p,a"),
            "long": part(":d=1,o=5,b=120:e"),
            "jingle": part(":d=4,o=5,b=120:c,d"),
            "uneven": part(":d=16,b=133:a"),
            "clear": part(":d=8,o=5,b=120:c", CHIME),
        }
        self.cues.parts = {
            "tune": [part(":d=2,o=3,b=120:a", BASS_GUITAR)],
            "jingle": [part(":d=2,o=3,b=120:a")],
        }

    def load(self, name):
        self.loads.append(name)
        self.cues.tunes[name] = part("::a")
        self.cues.parts[name] = [part("::a3")]

    def with_music(self, name="tune"):
        self.cues.music(name)
        self.cues.music_on = True
        return self

    def run(self, ticks):
        for _ in range(ticks):
            self.cues.tick()
            self.now += 1
        return self

    def heard(self, *voices):
        """The pitch that these voices began on each tick."""
        return {tick: hertz for tick, voice, _, hertz in self.notes if voice in voices}


def test_each_part_keeps_the_tempo_loops_and_has_its_own_instrument():
    band = Band().with_music().run(121)
    assert band.heard(MELODY) == {0: A4, 30: B4, 60: C5, 90: D5, 120: A4}
    assert band.heard(BASS) == {0: A3, 60: A3, 120: A3}
    assert {note[1:3] for note in band.notes} == {(MELODY, BRASS), (BASS, BASS_GUITAR)}


def test_notes_that_are_no_whole_number_of_ticks_do_not_drift():
    assert len(Band().with_music("uneven").run(3600).heard(MELODY)) == 133 * 4


def test_parts_stay_together_through_changes_of_tempo():
    band = Band().with_music()
    for tempo in (100, 135, 106, 125, 118) * 20:
        band.cues.music_tempo(tempo)
        band.run(37)
    assert list(band.heard(MELODY))[::2] == list(band.heard(BASS))


def test_effects_take_no_note_from_the_music():
    band = Band().with_music()
    for _ in range(24):
        band.cues.sound("jingle")
        band.cues.sound("effect")
        band.run(5)
    alone = Band().with_music().run(120)
    assert (band.heard(MELODY), band.heard(BASS)) == (alone.heard(MELODY), alone.heard(BASS))
    assert len(band.heard(*EFFECTS)) == 24


def test_two_effects_sound_together_and_a_third_replaces_the_older():
    band = Band()
    for name in ("jingle", "long", "effect", "clear"):
        band.cues.sound(name)
        band.run(1)
    voice_of = {tick: voice for tick, voice, _, _ in band.notes}
    assert voice_of[1] != voice_of[2]
    assert voice_of[3] == voice_of[1]


def test_short_effects_in_turn_leave_a_long_one_alone():
    band = Band()
    band.cues.sound("long")
    for _ in range(4):
        band.cues.sound("clear")
        band.run(20)
    (voice,) = [voice for _, voice, _, hertz in band.notes if hertz == E5]
    assert band.heard(voice) == {0: E5}


def test_a_jingle_plays_both_of_its_parts_once():
    band = Band()
    band.cues.sound("jingle")
    played = sorted((tick, hertz) for tick, _, _, hertz in band.run(200).notes)
    assert played == [(0, A3), (0, C5), (30, D5)]


@pytest.mark.parametrize(("pitch", "heard"), [(100, {0: A6, 30: A6}), (150, {0: 2640, 20: 2640})])
def test_an_effect_plays_once_and_quickens_as_it_rises(pitch, heard):
    band = Band()
    band.cues.sound("effect", pitch)
    assert band.run(200).heard(*EFFECTS) == heard


@pytest.mark.parametrize(
    ("key", "scale"),
    [
        (0, [523, 587, 659, 698, 784, 880, 988, 1047]),
        (2, [587, 659, 740, 784, 880, 988, 1109, 1175]),
        (10, [466, 523, 587, 622, 698, 784, 880, 932]),
    ],
    ids=["C", "D", "B flat"],
)
def test_a_combo_climbs_the_scale_of_the_music(key, scale):
    band = Band()
    band.cues.tunes["tune"] = part("::1p", key=key)
    band.with_music()
    for combo in range(8):
        band.cues.sound("clear", 100 + 12 * combo)
        band.run(20)
    assert list(band.heard(*EFFECTS).values()) == pytest.approx(scale, abs=1)


def test_a_tune_quickens_without_rising():
    band = Band().with_music()
    band.cues.music_tempo(200)
    assert band.run(31).heard(MELODY) == {0: A4, 15: B4, 30: C5}


def test_a_tune_falls_silent_and_keeps_its_place_while_the_game_is_paused():
    band = Band().with_music().run(20)
    band.cues.pause()
    band.run(100)
    band.cues.music_on = True
    assert band.run(20).heard(MELODY) == {0: A4, 130: B4}
    assert {(20, MELODY), (20, BASS)} <= set(band.released)


def test_a_tune_with_fewer_parts_leaves_none_of_the_last_playing():
    band = Band().with_music().run(1).with_music("uneven").run(200)
    assert band.heard(BASS) == {0: A3}


def test_only_the_piece_that_is_playing_is_kept_of_those_read_on_demand():
    band = Band()
    for name in ("first", "first", "tune", "second"):
        band.cues.music(name)
    assert band.loads == ["hold", "first", "hold", "second"]
    assert "first" not in band.cues.tunes | band.cues.parts
    assert {"tune", "second"} <= band.cues.tunes.keys() & band.cues.parts.keys()


def test_a_hushed_effect_does_not_go_on():
    band = Band()
    band.cues.sound("effect")
    band.run(1).cues.hush()
    assert band.run(60).heard(*EFFECTS) == {0: A6}


def test_a_glow_goes_out_by_itself():
    band = Band()
    band.cues.glow(3, 0xFF0000)
    assert band.run(200).lit == [(0, 3), (39, 0)]
