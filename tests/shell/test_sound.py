"""What a player hears, from power-on to the end of a game."""

import random

import numpy as np
import pytest

from facets_host import paths
from facets_host.simulator.dac import RATE
from facets_host.simulator.interpreter import Interpreter
from listening import LOUDEST, notes_since, record, share_sounding
from shell_support import MODES, NAMES, choose, play, quit_to_menu, screen, switch_on

RINGTONE = b"Lamplight:d=4,o=5,b=120:c,e,g#"  # the title that Gems' tune had in Facets 1.0
MUSIC = (0, 1, 2)
WITH_MUSIC = ("gems", "twist", "blocks", "slide", "rainbow")  # a game that is added need have none


def voices_heard(sim, keys):
    start = sim.machine.elapsed_ms
    sim.keys(keys)
    return {event.voice for event in sim.machine.dac.presses if event.ms > start}


def piece(sim):
    cues = sim.app.cues
    (name,) = [name for name, tune in cues.tunes.items() if tune is cues.voices[0].tune]
    return name


@pytest.mark.parametrize("game", [None, *WITH_MUSIC], ids=lambda game: game or "title")
def test_music_has_three_parts_and_fills_both_channels(game):
    with switch_on(listen=True) as sim:
        if game:
            play(sim, game)
        assert share_sounding(record(sim, "wait:600")) > 0.9
        assert voices_heard(sim, "wait:300") >= set(MUSIC)


@pytest.mark.parametrize(
    ("game", "mode", "setup", "expected"),
    [
        ("gems", "classic", {}, "gems/tune"),
        ("gems", "zen", {}, "gems/zen"),
        ("gems", "journey", {"level": 12}, "gems/world1"),
        ("gems", "journey", {"level": 13}, "gems/world2"),
        ("slide", "classic", {}, "slide/classic"),
        ("slide", "quest", {}, "slide/quest"),
    ],
)
def test_a_mode_has_its_own_piece_also_when_it_is_continued(game, mode, setup, expected):
    with switch_on() as sim:
        sim.start(game, mode, 1, **setup)
        assert piece(sim) == expected
        sim.keys("auto:1 start settle")
        sim.power_cycle()
        sim.resume(game, mode)
        assert piece(sim) == expected


def test_only_one_worlds_piece_is_in_the_heap():
    with switch_on() as sim:
        sim.start("gems", "journey", 1, level=1)
        sim.app.game.level_number = 13
        sim.app.new_game()
        sim.keys("wait:1 settle")
        cues = sim.app.cues
        assert [name for name in cues.tunes | cues.parts if "world" in name] == ["gems/world2"]


def test_the_music_has_its_own_volume_and_stops_in_a_pause():
    with switch_on(listen=True, options={"effect_volume": 0, "music_volume": 1}) as sim:
        play(sim, "gems")
        assert voices_heard(sim, "auto:2 wait:100") == set(MUSIC)
        sim.keys("start settle down up wait:30")
        assert share_sounding(record(sim, "down up wait:200")) == 0
        assert share_sounding(record(sim, "a settle wait:200")) > 0.7


@pytest.mark.parametrize(
    ("game", "mode", "setup", "keys"),
    [
        ("gems", "classic", {"moves_left": 4}, "auto:1"),
        ("twist", "classic", {"moves_left": 4}, "auto:1"),
        ("gems", "blitz", {}, "wait:4900"),
        ("blocks", "marathon", {}, "up wait:20 " * 9),
        (
            "slide",
            "classic",
            {"board": ["1234", "3451", "1234", "5..."]},
            "right settle",
        ),
    ],
)
def test_the_music_quickens_as_moves_time_or_room_run_out(game, mode, setup, keys):
    with switch_on() as sim:
        sim.start(game, mode, 1, **setup)
        assert sim.app.cues.tempo == 100
        sim.keys(keys)
        assert screen(sim) == "play" and sim.app.cues.tempo > 110


@pytest.mark.parametrize(
    ("file", "game"), [("ui/title", None), ("gems/tune", "gems"), ("blocks/tune", "blocks")]
)
def test_a_ringtone_dropped_over_a_piece_plays_alone(file, game):
    with switch_on(listen=True, options={"effect_volume": 0}) as sim:
        sim.drive.write(f"sounds/{file}.rtttl", RINGTONE)
        sim.power_cycle()
        if game:
            play(sim, game)
        start = sim.machine.elapsed_ms + 100
        sim.tick(200)
        assert {hertz for _, hertz in notes_since(sim, start, *MUSIC)} == {523, 659, 831}
        assert sim.state()["message"] is None


@pytest.mark.parametrize(
    ("file", "change", "is_parsed"),
    [
        ("tune.2.rtttl", lambda data: data.replace(b"\n", b"\r\n"), False),
        ("tune.2.rtttl", lambda data: data + b" ", True),
        ("instruments.txt", lambda data: b"# mine\n" + data, True),
        ("tune.notes", lambda data: data[:9], True),
    ],
    ids=["other line ends", "an edited part", "an edited list", "notes cut short"],
)
def test_a_piece_is_parsed_only_if_its_notes_may_be_wrong(file, change, is_parsed):
    with switch_on() as sim:
        sim.start("gems")
        wanted = [voice.tune for voice in sim.app.cues.voices[:3]]
    with switch_on() as sim:
        path = "sounds/gems/" + file
        sim.drive.write(path, change((paths.HANDHELD / path).read_bytes()))
        sim.start("gems")
        assert ("gems/tune" not in sim.app.cues.waiting) == is_parsed
        assert [voice.tune for voice in sim.app.cues.voices[:3]] == wanted and all(wanted)


@pytest.mark.parametrize(
    ("file", "content", "message", "voices"),
    [
        ("gems/tune.2.rtttl", b"x::z", "has a bad note 'z'", {0, 2}),
        ("gems/instruments.txt", b"Lamplight Trio: tuba", "line 1 has an unknown instrument", {0}),
        (
            "gems/instruments.txt",
            b"\nLamplight Trio",
            "line 2 needs title: 1 to 3 instruments",
            {0},
        ),
        ("gems/instruments.txt", b"#" * 2049, "is over 2048 bytes", {0}),
        ("waves.raw", b"", "is cut short", {0, 1, 2}),
    ],
    ids=["part", "instrument", "line", "long list", "waves"],
)
def test_a_bad_file_is_named_and_the_rest_plays(file, content, message, voices):
    with switch_on(listen=True) as sim:
        sim.drive.write("sounds/" + file, content)
        play(sim, "gems")
        assert sim.state()["message"] == f"sounds/{file} {message}"
        assert voices_heard(sim, "wait:300") == voices


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_list_of_instruments_loads_as_it_is_typed(encoding):
    with switch_on(listen=True) as sim:
        text = "# Mine\r\n\r\n  Lamplight Trio :Reed,\tBASS \r\n"
        sim.drive.write("sounds/gems/instruments.txt", text.encode(encoding))
        play(sim, "gems")
        assert (sim.state()["message"], voices_heard(sim, "wait:300")) == (None, {0, 1})


def test_a_jingle_marks_each_new_best():
    with switch_on() as sim:
        jingles = []
        for score in (1000, 9000, 5000):
            sim.start("gems", "classic", 1, moves_left=1)
            sim.app.game.rules.score = score
            sim.keys("auto:1 settle wait:120 settle")
            jingles.append(sim.state()["sounds"][-1]["name"])
            sim.keys("wait:60 a settle a a a settle")
        assert jingles == ["ui/best", "ui/best", "ui/win"]


@pytest.mark.parametrize(("game", "mode"), MODES)
def test_the_synthesizer_never_runs_through_a_save_or_an_import(game, mode, monkeypatch):
    """The firmware cannot refill the DAC then, and a stale buffer would click."""
    with switch_on(listen=True) as sim:
        sim.start(game, mode, 3)
        orders = []

        def watched(function):
            def call(*args):
                last = sim.machine.dac.events("sample", "play", "pause", "resume", "stop")[-1]
                orders.append(last.action)
                return function(*args)

            return call

        monkeypatch.setattr(Interpreter, "_read", watched(Interpreter._read))
        sim.machine.nvm._store = watched(sim.machine.nvm._store)
        keys = random.Random(mode)
        for _ in range(120):
            sim.keys(keys.choice(["a", "a", "b", "left", "down", "up", "start", "wait:60"]))
    assert "pause" in orders and not {"play", "resume"} & set(orders)


def test_the_sound_is_held_before_a_frame_that_saves_is_drawn():
    """On 9.2 a top-out, with its banner and a tip to remove, outlasts the DAC's buffers."""
    with switch_on(listen=True) as sim:
        sim.start("blocks", "marathon", 3)
        orders, draw = {False: set(), True: set()}, sim.app.draw

        def watched():
            last = sim.machine.dac.events("play", "pause", "resume")[-1]
            orders[sim.app.saving_in_place].add(last.action)
            draw()

        sim.keys("wait:200")
        sim.app.draw = watched
        sim.keys("up wait:20 " * 20)
        assert orders[True] == {"pause"} and orders[False] - {"pause"}


def test_the_titles_music_is_held_while_the_self_test_loads(monkeypatch):
    with switch_on(listen=True) as sim:
        sim.keys("start settle up")
        orders, read = [], Interpreter._read

        def watched(*args):
            orders.append(sim.machine.dac.events("play", "pause", "resume")[-1].action)
            return read(*args)

        monkeypatch.setattr(Interpreter, "_read", watched)
        sim.keys("a settle")
        assert sim.app.screen.name == "selftest" and set(orders) == {"pause"}


@pytest.mark.parametrize("game", NAMES)
def test_the_sound_fades_and_the_dac_sinks_smoothly_on_the_way_in_and_out_of_a_game(game):
    with switch_on(listen=True, options=LOUDEST) as sim:
        sim.tick(30)
        play(sim, game)
        sim.keys("auto:3")
        quit_to_menu(sim)
        dac = sim.machine.dac
        wave = dac.waveform(sim.machine.elapsed_ms, raw=True)[:, 0].astype(int)
        ends = [event.ms * RATE // 1000 for event in dac.events("mute")]
    assert len(ends) == 2
    for at in ends:
        assert np.abs(wave[at - 40 : at]).max() < 64
        fall = wave[at - 1 : at + 31 * RATE // 1000]
        assert np.abs(np.diff(fall)).max() <= 128 and fall[-1] < -31_000


def amplified_at_each_end(sim):
    """Returns a list that fills as programs end, before the firmware lets the DAC drop."""
    seen, release = [], sim.machine.release
    sim.machine.release = lambda: (seen.append(sim.machine.dac.amplified), release())
    return seen


def test_the_amplifier_comes_on_only_once_the_dac_has_risen():
    with switch_on(listen=True) as sim:
        order = [event.action for event in sim.machine.dac.events("sample", "play", "amplify")]
        assert order == ["sample", "play", "amplify"]


def test_the_amplifier_is_off_before_the_firmware_reloads_for_a_write_by_the_pc():
    with switch_on() as sim:
        play(sim, "gems")
        at_end = amplified_at_each_end(sim)
        sim.app.game.tick = lambda keys: sim.module("supervisor").reload()
        sim.keys("wait:1 settle")
        assert (at_end, sim.state()["screen"]) == ([False], "menu")


def test_the_amplifier_is_off_before_a_reload_and_all_is_still_when_both_volumes_are_nothing():
    with switch_on(listen=True) as sim:
        dac, at_end = sim.machine.dac, amplified_at_each_end(sim)
        play(sim, "gems")
        quit_to_menu(sim)
        play(sim, "twist")
        assert at_end == [False] * 3 and dac.amplified
        sim.keys("start settle")
        choose(sim, "Options", "Sound and light")
        sim.keys("left left left down left left b settle b settle")
        choose(sim, "Resume")
        assert not dac.amplified
        assert not record(sim, "auto:2", raw=True).any()


def test_the_self_test_plays_each_voice_and_then_each_ear():
    with switch_on(listen=True) as sim:
        sim.keys("start settle")
        choose(sim, "Self-test")
        sim.tick(60)
        waves, voices = [], []
        for _ in range(8):
            start = sim.machine.elapsed_ms
            waves.append(record(sim, "a wait:60"))
            voices.append({each.voice for each in sim.machine.dac.presses if each.ms >= start})
    assert voices == [{0}, {1}, {2}, {3}, {4}, {3}, {3}, {0, 1, 2, 3, 4}]
    ears = [tuple(np.ptp(wave, axis=0) > 500) for wave in waves]
    assert ears == [(True, True)] * 5 + [(True, False), (False, True), (True, True)]
