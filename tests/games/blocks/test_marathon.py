"""Marathon's starting level, its endless choice, and their two top tens."""

import pytest

from blocks_support import Table, dealt
from facets.core import scores
from facets.games.blocks.modes import MODES, ROW, Setup
from facets_host import cli, replay
from shell_support import captions, choose, open_modes, screen, sections_of, switch_on, words_on

ROWS = ["JJ........", "IOTSZJLIO."]
UPRIGHT = {"kind": "I", "rotation": 1, "at": [7, 0]}
TOP_OUT = "up " * 14 + "settle"


@pytest.fixture
def sim():
    with switch_on() as simulator:
        yield simulator


def through_the_lobby(sim, keys):
    open_modes(sim, "blocks")
    choose(sim, "Marathon")
    assert screen(sim) == "lobby"
    sim.keys(keys + " a settle")


def chosen(sim):
    assert screen(sim) == "play"
    return sim.state()["level"], sim.state()["endless"]


def test_a_alone_starts_the_released_game(sim):
    through_the_lobby(sim, "")
    assert (*chosen(sim), sim.state()["to_go"]) == (1, False, 150)


def test_the_choices_are_remembered_and_leave_classics_alone(sim):
    through_the_lobby(sim, "+right wait:100 -right left down right")
    assert chosen(sim) == (14, True)
    sim.keys("start settle")
    choose(sim, "Change mode", "Classic")
    sim.keys("right down left a settle")
    assert (*chosen(sim), len(sim.state()["board"][0])) == (2, False, 9)
    sim.power_cycle()
    sim.keys("a settle")
    choose(sim, "Marathon", "Start a new game")
    sim.keys("a settle")
    assert chosen(sim) == (14, True)


@pytest.mark.parametrize(
    ("kept", "classic", "marathon"),
    [
        (b"", (10, 20, 1, 0), (10, 20, 1, 0)),
        (bytes([7, 9, 4]), (7, 9, 4, 0), (10, 20, 1, 0)),  # from before marathon had choices
        (bytes([0, 0, 0, 15, 1]), (10, 20, 1, 0), (10, 20, 15, 1)),
        (bytes([7, 9, 4, 16, 0]), (7, 9, 4, 0), (10, 20, 1, 0)),
        (bytes([7, 9, 4, 3, 2]), (7, 9, 4, 0), (10, 20, 1, 0)),
    ],
)
def test_a_missing_or_impossible_choice_is_the_usual_one(kept, classic, marathon):
    found = [tuple(vars(Setup.from_bytes(kept, modern)).values()) for modern in (False, True)]
    assert found == [classic, marathon]


def test_a_continued_endless_game_is_still_endless_and_so_is_its_restart(sim):
    through_the_lobby(sim, "right right down right")
    sim.keys("auto:3 start settle")
    before = sim.state()["board"]
    choose(sim, "Change mode", "Marathon", "Start a new game")
    sim.keys("left down left b settle")  # which changes the choices, and starts nothing
    sim.power_cycle()
    sim.keys("a settle a settle")
    assert (*chosen(sim), sim.state()["board"]) == (3, True, before)
    sim.keys("start settle")
    choose(sim, "Restart")
    sim.keys("down a settle")
    assert (*chosen(sim), sim.state()["pieces"]) == (3, True, 0)


@pytest.mark.parametrize(
    ("mode", "level", "lines", "ends", "reaches"),
    [
        ("marathon", 1, 149, True, 15),
        ("marathon", 12, 39, False, 15),
        ("marathon", 12, 149, True, 15),
        ("endless", 1, 149, False, 16),
        ("endless", 15, 299, False, 20),
    ],
)
def test_only_endless_goes_past_150_lines_and_level_15(mode, level, lines, ends, reaches):
    rules = dealt(mode, level=level, lines=lines, board=ROWS, piece=UPRIGHT)
    Table(rules).keys("up settle")
    assert (bool(rules.ending), rules.level) == (ends, reaches)


def test_endless_keeps_to_the_formula_for_its_speeds():
    for level in range(16, 21):
        seconds = (0.8 - 0.007 * (level - 1)) ** (level - 1)
        assert MODES["endless"].speed(level) == pytest.approx(ROW / 60 / seconds, abs=1)


def test_each_has_its_own_top_ten_whose_rows_give_the_starting_level(sim, tmp_path, capsys):
    through_the_lobby(sim, "right")
    sim.keys(TOP_OUT)
    choose(sim, "Play again")
    sim.keys("right right down right a settle up start settle")
    assert "Endless #" in words_on(sim)
    choose(sim, "Finish and submit")
    assert (sim.state()["result"], sim.app.game.kit.best) == ("finished", 0)
    sim.keys("a settle up a a a settle")
    assert (screen(sim), sim.app.mode.name) == ("scores", "endless")
    save = sim.app.save
    tables = [
        (scores.read(save, "blocks", name)[0][0], scores.variants(save, "blocks", name))
        for name in ("marathon", "endless")
    ]
    assert tables[0] == ("AAA", [b"Lv 2"])
    assert tables[1][0] != "AAA" and tables[1][1] == [b"Lv 4"]
    sim.keys("a settle")
    choose(sim, "Play again")
    assert (screen(sim), sim.app.mode.name) == ("lobby", "marathon")

    (tmp_path / "save.bin").write_bytes(sim.nvm)
    assert cli.main(["scores", str(tmp_path / "save.bin")]) == 0
    assert "Blocks, endless" in capsys.readouterr().out


def test_the_menu_turns_to_endless_top_ten_and_erases_it(sim):
    sim.start("blocks", "marathon", endless=True)
    sim.keys(TOP_OUT)
    choose(sim, "Menu")
    open_modes(sim, "blocks")
    assert "Endless" not in captions(sim)
    choose(sim, "Top ten")
    for _ in range(4):
        sim.keys("right settle")
    assert (sim.app.mode.name, len(sim.state()["scores"])) == ("endless", 1)
    sim.keys("b settle b settle start settle")
    choose(sim, "Erase scores", "Yes, erase")
    assert not [name for name in sections_of(sim.nvm) if name.startswith("top/")]


def test_a_marathon_with_an_end_cannot_be_finished_early(sim):
    sim.start("blocks", "marathon")
    sim.keys("start settle")
    assert "Finish and submit" not in captions(sim)


@pytest.mark.parametrize(("header", "comes_to"), [("", "play"), ("format = 2\n", "lobby")])
def test_a_replay_with_no_format_plays_again_without_the_lobby(header, comes_to):
    text = f'{header}game = "blocks"\nmode = "marathon"\nkeys = "{TOP_OUT} down a settle"'
    outcome = replay.run(replay.parse(text))
    with outcome.simulator:
        assert outcome.state["screen"] == comes_to
