"""Games written for the first release run unchanged on today's drive."""

import ast
import inspect
import json
import shutil
from pathlib import Path

import pytest

from facets_host import cli

FIXTURES = Path(__file__).parent / "fixtures"
ENTRIES = """
    Entry("lamps", "Put them all out", Mode("classic", "The fewest presses win")),
    Entry("tally", "Count", Mode("stroll", "No end", ENDLESS), Mode("race", "Three", TIME)),
"""
TO_LAMPS = "left settle left settle a settle"
TO_TALLY = "left settle a settle"
# A game may still define these. Only the shell called them, and it no longer does.
RETIRED_HOOKS = ("Game.shelved", "Game.unshelve", "Game.lend_room")
DEALT = 35  # Tally's total at the start of game 3


@pytest.fixture(scope="module")
def bundle(tmp_path_factory):
    folder = tmp_path_factory.mktemp("drive")
    assert cli.main(["bundle", "--source", str(folder)]) == 0
    for game in (FIXTURES / "games").iterdir():
        shutil.copytree(game, folder, dirs_exist_ok=True)
    catalogue = folder / "lib/facets/games/catalogue.py"
    source = catalogue.read_text()
    (games,) = [node for node in ast.parse(source).body if ast.unparse(node).startswith("GAMES")]
    lines = source.splitlines()
    lines.insert(games.end_lineno - 1, ENTRIES)
    catalogue.write_text("\n".join(lines))
    return folder


@pytest.fixture
def player(switch_on, bundle):
    shutil.rmtree(bundle / "saves", ignore_errors=True)  # a backup would restore the last test's
    player = switch_on("seed = 3", drive=bundle)
    yield player
    assert "Traceback" not in player.handheld.serial


def after(player, keys, *fields):
    player.keys(keys)
    state = player.state()
    assert state["message"] is None
    return tuple(state[field] for field in ("screen", *fields))


def test_lamps_is_played_paused_continued_and_won(player):
    assert after(player, f"{TO_LAMPS} point:How_to_play a settle") == ("help",)
    assert after(player, "b settle point:Classic a settle", "score") == ("play", 1000)
    assert after(player, "right down down a start settle up a settle") == ("menu",)
    assert after(player, f"power {TO_LAMPS} a settle", "score") == ("play", 990)
    solution = "right a down down down a right right right a down down a settle"
    assert after(player, solution, "result") == ("over", "won")
    assert after(player, "a settle start settle", "scores") == (
        "scores",
        [{"name": "AAA", "score": 950}],
    )


def test_a_lobby_keeps_its_choices_and_starts_the_game(player):
    assert after(player, f"{TO_TALLY} a settle") == ("lobby",)
    assert after(player, "down right right down a settle") == ("bonus",)
    assert after(player, "up up a up a settle") == ("lobby",)
    assert after(player, "a settle", "score") == ("play", DEALT + 21)
    assert after(player, "a settle", "score") == ("play", DEALT + 24)
    assert player.state()["sounds"][-1] == {"name": "tally/count", "pitch": 1.1}
    player.keys(f"power {TO_TALLY} a settle")
    assert player.handheld.app.game.kit.kept == bytes([3, 21, 0])


def test_a_lobby_saves_on_its_way_back_to_the_modes(player):
    assert after(player, f"{TO_TALLY} a settle down right b settle") == ("modes",)
    assert after(player, f"power {TO_TALLY} a settle up a settle") == ("about",)
    assert player.handheld.app.game.kit.kept == bytes([2, 0, 0])
    assert player.handheld.image().getpixel((145, 105))[1:] == (0, 0)
    assert after(player, "b settle") == ("modes",)


def test_an_endless_game_is_continued_and_finished(player):
    assert after(player, f"{TO_TALLY} a settle a settle b", "score") == ("play", DEALT + 1102)
    game = player.handheld.app.game
    assert game.paints > 0 and not game.resumed
    assert player.handheld.image().getpixel((145, 45))[::2] == (0, 0)
    assert after(player, "a start settle point:How_to_play a settle b settle b settle") == ("play",)
    assert game.resumed
    player.keys(f"start settle power {TO_TALLY} a settle")
    finish = "start settle point:Finish_and_submit a settle"
    assert after(player, finish, "result", "score") == ("over", "finished", DEALT + 1103)
    player.keys(f"power {TO_TALLY} a settle")
    assert player.handheld.app.game.kit.kept == bytes([1, 0, 1])


def test_the_results_show_the_summary(player):
    pictures = []
    for caption in ("Presses", "Taps"):
        player.keys(f"power {TO_TALLY} point:Race a settle")
        player.handheld.app.game.summary = lambda caption=caption: [(caption, "3")]
        assert after(player, "a settle a settle a settle") == ("over",)
        pictures.append(player.handheld.image().tobytes())
    assert pictures[0] != pictures[1]


def test_the_lowest_time_wins_a_race(player):
    for speed in (1, 2):
        player.keys(f"power {TO_TALLY} point:Race a settle")
        player.handheld.app.game.kit.options.speed = speed
        assert after(player, "a settle a settle a settle", "result") == ("over", "won")
        player.keys("a settle start settle")
    assert [row["score"] for row in player.state()["scores"]] == [400, 600]


def test_every_name_that_a_game_could_import_is_still_there(switch_on):
    handheld = switch_on('game = "slide"').handheld
    lost = []
    for path, names in json.loads((FIXTURES / "names.json").read_text()).items():
        for name in names.split():
            name, _, parameters = name.rstrip(")").partition("(")
            if name in RETIRED_HOOKS:
                continue
            found = handheld.module(path)
            for part in name.split("."):
                found = getattr(found, part, lost)
            if found is lost:
                lost.append(f"{path}.{name}")
            elif parameters:
                taken = inspect.signature(found).parameters.values()
                names = ",".join(parameter.name for parameter in taken)
                takes_any = any(parameter.kind is parameter.VAR_KEYWORD for parameter in taken)
                if not (takes_any or (names + ",").startswith(parameters + ",")):
                    lost.append(f"{path}.{name}({parameters})")
    assert lost == []
