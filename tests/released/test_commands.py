"""The first release's commands, flags, JSON fields, bench scenes and Simulator."""

import json
import re
import wave
from pathlib import Path

import pytest
from PIL import Image

from facets_host import cli
from facets_host.simulator import Simulator

FIXTURES = Path(__file__).parent / "fixtures"
SAVE = FIXTURES.parents[1] / "fixtures/save-v1.bin"
RELEASED = json.loads((FIXTURES / "commands.json").read_text())


@pytest.fixture
def facets(capsys):
    def facets(*words):
        try:
            status = cli.main([str(word) for word in words])
        except SystemExit as leaving:  # as after --help
            status = leaving.code
        return status, *capsys.readouterr()

    return facets


@pytest.mark.parametrize("command", RELEASED["flags"])
def test_a_command_has_its_flags(facets, command):
    status, out, _ = facets(*command.split()[1:], "--help")
    assert status == 0
    assert set(RELEASED["flags"][command].split()) <= set(re.findall(r"--?[a-z][-a-z]*", out))


@pytest.mark.parametrize("name", RELEASED["replays"])
def test_replay_prints_every_field(facets, tmp_path, name):
    case = RELEASED["replays"][name]
    (tmp_path / "replay.toml").write_text(case["file"])
    status, out, _ = facets("replay", tmp_path / "replay.toml")
    state = json.loads(out)
    assert status == 0
    assert {field: state[field] for field in case["prints"]} == case["prints"]


def test_replay_writes_pictures_sound_and_a_save(facets, tmp_path):
    (tmp_path / "replay.toml").write_text('game = "slide"\nkeys = "left settle start settle"')
    flags = [
        part for kind in ("shot", "gif", "wav", "save") for part in (f"--{kind}", tmp_path / kind)
    ]
    assert (
        facets("replay", tmp_path / "replay.toml", "--board", "pybadge", "--scale", 2, *flags)[0]
        == 0
    )
    for name, form in (("shot", "PNG"), ("gif", "GIF")):
        with Image.open(tmp_path / name) as picture:
            assert (picture.format, picture.size) == (form, (320, 256))
    with wave.open(str(tmp_path / "wav")) as sound:
        assert any(sound.readframes(sound.getnframes()))
    save = (tmp_path / "save").read_bytes()
    assert (save[:4], len(save)) == (b"FCTS", 8192)


def test_a_bad_replay_exits_2_with_one_line(facets, tmp_path):
    (tmp_path / "replay.toml").write_text('keys = "jump"')
    status, out, err = facets("replay", tmp_path / "replay.toml")
    assert (status, out, len(err.splitlines())) == (2, "", 1)


def test_scores_prints_every_released_score(facets):
    status, out, _ = facets("scores", "--csv", SAVE)
    released = (FIXTURES / "scores.csv").read_text().splitlines()
    assert status == 0
    assert [",".join(row.split(",")[:7]) for row in out.splitlines()] == released
    assert facets("scores", SAVE)[1].startswith(RELEASED["scores"])


@pytest.mark.parametrize("scene", RELEASED["scenes"].split())
def test_bench_knows_the_scene(facets, scene):
    status, _, err = facets("bench", "--scene", scene, "--case", "none has this name")
    assert status == 2
    assert "no case matches" in err


def test_bench_still_names_its_json_fields():
    """Running the bench takes too long here, so this reads its source."""
    source = " ".join(path.read_text() for path in Path(cli.__file__).parent.rglob("*.py"))
    assert [name for name in RELEASED["bench"].split() if f'"{name}"' not in source] == []


def test_the_simulator_runs_the_manuals_example():
    with Simulator("pybadge", paint=False) as handheld:
        handheld.start("gems", seed=7)
        handheld.keys("auto:2 start settle")
        handheld.power_cycle()
        assert handheld.state()["screen"] == "menu"
        assert handheld.nvm_writes == 1


def test_the_simulator_shows_the_screen_and_the_program():
    with Simulator() as handheld:
        handheld.start("slide", seed=7, board=["11..", "....", "....", "...."])
        handheld.keys("left settle")
        assert handheld.image().size == (160, 128)
        assert handheld.image().tobytes() == handheld.repainted().tobytes()
        assert handheld.app.game.score == handheld.state()["score"] > 0
        assert handheld.module("facets.core.keys").A == 2
        assert ["press", "left"] in [entry[1:] for entry in handheld.script]


@pytest.mark.parametrize(("flash", "keys"), [("nvm", "start wait:30"), ("drive", "start settle")])
def test_the_simulator_cuts_the_power(flash, keys):
    with Simulator(paint=False) as handheld:
        handheld.start("slide")
        handheld.cut_power(flash, 0)
        handheld.keys(keys)
        if flash == "drive":  # the backup is written at power-on
            handheld.power_cycle()
        assert not handheld.powered
        handheld.power_cycle()
        assert handheld.powered
        handheld.power_cycle(safe_mode="BROWNOUT")
        handheld.keys("wait:600")
        assert handheld.state()["screen"] == "menu"


def test_the_simulator_sets_the_hardware():
    with Simulator(paint=False) as handheld:
        machine = handheld.machine
        assert machine.keeps_sleep_memory
        handheld.start("gems", cursor=[3, 3])
        machine.controls.raw_stick = (65535, 32768)
        handheld.keys("wait:3")
        machine.controls.raw_stick = None
        assert handheld.state()["cursor"] == [4, 3]
        machine.battery_volts = 3.3
        messages = set()
        for _ in range(25):
            handheld.keys("wait:60")
            messages.add(handheld.state()["message"])
        assert any("Battery low" in message for message in messages if message)
