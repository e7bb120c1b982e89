"""`facets replay`: what it reads, what it refuses and what it writes."""

import json
import wave

import numpy as np
import pytest
from PIL import Image

from facets_host import paths, replay
from facets_host.errors import FacetsError
from facets_host.simulator import Simulator

FIELDS = "screen score moves_left cursor result board clears piece balls sounds scores message"
FIELDS += " tip awards"
TEXT = '# caf\xe9\ngame = "gems"\nseed = 7\nkeys = """\nright\nsettle"""\n'


@pytest.fixture
def file(tmp_path):
    def write(content):
        path = tmp_path / "replay.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_a_replay_loads_however_an_editor_saved_it(file, encoding, line_end):
    loaded = replay.load(file(TEXT.replace("\n", line_end).encode(encoding)))
    assert loaded == replay.Replay(keys="right\nsettle", game="gems", seed=7)


def test_curly_quotes_dashes_and_hard_spaces_count_as_plain_ones(file):
    typed = "game\xa0= \u2018gems\u2019\nkeys = \u201c+a\xa0\u2013a\u201d"
    assert replay.load(file(typed.encode("cp1252"))) == replay.Replay(keys="+a -a", game="gems")


def test_dots_in_text_and_comments_are_no_dotted_key():
    text = (
        "# ..........\ngame = 'slide'\nkeys = ''\nboard = [\"\"\"\n..........\"\"\", '..........']"
    )
    assert replay.parse(text).setup == {"board": [".........."] * 2}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "keys is missing"),
        ("keys = a", "not valid TOML"),
        ("keys = ['a']", "keys must be text"),
        ("key = 'a'", "did you mean 'keys'"),
        ("keys = 'a rihgt'", "word 2: unknown key word 'rihgt'; did you mean 'right'"),
        ("keys = 'wait:-1'", "must be wait:N"),
        ("keys = 'wait:9000000 wait:9000000'", "may add up to"),
        ("keys = ''\nseed = 100000", "from 0 to 99999"),
        ("keys = ''\nseed = true", "whole number"),
        ("keys = ''\nformat = 3", "format 3 needs a newer Facets"),
        ("keys = ''\nformat = '2'", "format must be a whole number from 1 to 2"),
        ("keys = ''\nsede = 1", "did you mean 'seed'"),
        ("keys = ''\nuptime_ms = -1", "uptime_ms must be"),
        ("keys = ''\nhardware = 'pyportal'", "unknown hardware"),
        ("keys = ''\nsave = 'AAAA'", "save must be"),
        ("keys = ''\nboard = []", "board needs a game"),
        ("keys = ''\ngame = 'chess'", "choose from gems"),
        ("keys = ''\ngame = 'gems'\nmode = 'sprint'", "unknown mode of gems"),
        ("keys = ''\ngame = 'gems'\nboard = 'RGB'", "list of rows"),
        ("keys = ''\ngame = 'gems'\nboard = ['RGB']", "board"),
        ("keys = ''\ngame = 'gems'\ncursor = [1.5, 2]", "cursor must be [x, y]"),
        ("keys = ''\ngame = 'gems'\ncursor = [8, 0]", "cursor"),
        ("keys = ''\ngame = 'gems'\npiece = {}", "unknown key for gems 'piece'"),
        ("keys = ''\n[options]\nvolume = 1", "unknown option"),
        ("keys = ''\n[options]\nspeed = 3", "from 0 to 2"),
        pytest.param("keys = " + "[" * 5000, "not valid TOML", id="deep"),
        pytest.param(f"keys = '{'auto:100000 ' * 5000}'", "add up to 1,000,000", id="endless"),
        pytest.param("keys = ''\n" + "a." * 10_000 + "a = 1", "may have 8 parts", id="dotted"),
        pytest.param("keys = ''\n[" + "'a' . " * 10_000 + "a]", "may have 8 parts", id="table"),
        pytest.param("x = {" + '"a,".' * 10_000 + "a = 1}", "may have 8 parts", id="inline"),
        pytest.param("a.b.c = 1\n" * 40_000, "may have 100,000 TOML keys", id="many keys"),
        pytest.param("#" * (replay.MAX_BYTES + 1), "4,000,000 bytes", id="huge"),
    ],
)
def test_a_bad_replay_is_refused_with_its_cause(refused, file, text, cause):
    assert cause in refused("replay", file(text))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--board pyportal", "invalid choice"),
        ("--scale 0", "from 1 to 16"),
        ("--shot nowhere/x.png", "no folder"),
        ("--gif .", "is a folder"),
        ("--shot replay.toml", "would overwrite the replay"),
        ("--save x --wav x", "would overwrite --save"),
        ("--drive .", "no code.py"),
    ],
)
def test_a_bad_option_is_refused_with_its_cause(refused, file, monkeypatch, options, cause):
    path = file("keys = ''")
    monkeypatch.chdir(path.parent)
    assert cause in refused("replay", path, *options.split())


def test_a_file_that_is_no_save_is_left_alone(refused, file, tmp_path):
    (tmp_path / "essay.txt").write_text("precious")
    assert "not a save" in refused("replay", file("keys = ''"), "--save", tmp_path / "essay.txt")
    assert (tmp_path / "essay.txt").read_text() == "precious"


def test_the_save_is_read_and_written_back(facets, file, scripts, tmp_path):
    drive = scripts(code="from microcontroller import nvm; nvm[0] -= 1")
    for _ in range(2):
        facets("replay", file("keys = ''"), "--drive", drive, "--save", tmp_path / "save")
    assert (tmp_path / "save").read_bytes() == b"\xfd" + b"\xff" * 8191


def test_what_the_board_prints_stays_out_of_the_json(facets, file, scripts):
    result = facets("replay", file("keys = 'a'"), "--drive", scripts(code="print('hello')"))
    state = json.loads(result.out)
    assert (result.status, result.err) == (0, "hello\n")
    assert list(state) == FIELDS.split()
    assert (state["screen"], state["message"]) == ("error", "hello")


def test_settle_gives_up_on_a_screen_that_stays_busy(scripts):
    code = """
        import time
        class app:
            busy = True
        while True:
            time.sleep(0.016)
    """
    simulator = Simulator(drive=scripts(code=code), paint=False, settle=False)
    with pytest.raises(FacetsError, match="3,600 ticks"):
        simulator.keys("settle")
    assert simulator.ticks == 3600


def test_the_script_has_every_key_change_at_its_tick(bare):
    bare.keys("a +left wait:2 lag:40 -left")
    assert bare.script == [
        [0, "press", "a"],
        [3, "release", "a"],
        [6, "press", "left"],
        [8, "lag", 40],
        [8, "release", "left"],
        [8, "end", None],
    ]


def test_the_seed_and_options_reach_a_game_started_from_the_menu():
    text = "seed = 77\nkeys = 'a settle a settle'\n[options]\nreduced_motion = true\nspeed = 2"
    outcome = replay.run(replay.parse(text))
    options = outcome.simulator.app.options
    assert (options.reduced_motion, options.speed) == (1, 2)
    direct = replay.run(replay.Replay(keys="", game="gems", seed=77))
    assert outcome.state["board"] == direct.state["board"] is not None


def test_pictures_and_sound_are_those_of_the_game(facets, file, tmp_path):
    shot, gif, wav = (tmp_path / name for name in ("a.png", "a.gif", "a.wav"))
    path = file("game = 'gems'\nkeys = 'auto:1'")
    result = facets("replay", path, "--shot", shot, "--gif", gif, "--wav", wav)
    assert result.out == facets("replay", path).out
    with Image.open(shot) as still, Image.open(gif) as film:
        assert still.size == (640, 512)
        assert film.n_frames > 10
        film.seek(film.n_frames - 1)
        assert film.convert("RGB").tobytes() == still.tobytes()
    with wave.open(str(wav)) as sound:
        levels = np.frombuffer(sound.readframes(sound.getnframes()), np.int16)
    assert levels.max() > 1000
    assert levels[0] == 0


def test_expectations_ignore_the_order_of_cells_but_not_of_waves():
    state = {"clears": [[[0, 0], [1, 0]], [[2, 2]]], "score": 30}
    assert replay.mismatches({"clears": [[[1, 0], [0, 0]], [[2, 2]]]}, state) == []
    assert len(replay.mismatches({"clears": state["clears"][::-1], "score": 3}, state)) == 2


@pytest.mark.parametrize(
    ("text", "warns"),
    [
        ('keys = "a settle a settle"', True),
        ('game = "gems"\nkeys = "start settle down a"', True),
        ('release = "0.9"\nkeys = "right"', True),
        ('game = "gems"\nkeys = "left start settle a settle down"', False),
        (f'release = "{paths.release()}"\nkeys = "a settle a settle"', False),
    ],
    ids=["the menu", "the pause menu", "another release", "only a pause", "this release"],
)
def test_another_releases_recording_warns_if_it_walks_through_a_menu(facets, file, text, warns):
    result = facets("replay", file(text))
    assert (result.status, "rows may have moved" in result.err) == (0, warns)
    assert json.loads(result.out)["screen"] in ("menu", "play")
