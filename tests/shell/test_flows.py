"""Round the menus as a player goes, by the keys alone."""

import pytest

from facets.core import scores
from facets.games.catalogue import ENDLESS, GAMES
from facets_host.bench import saves
from shell_support import (
    MODES,
    NAMES,
    captions,
    choose,
    game_state,
    open_modes,
    opened,
    play,
    quit_to_menu,
    screen,
    start_long_game,
    switch_on,
    words_on,
)

BOARDS = pytest.mark.parametrize("board", ["pygamer", "pybadge"])
TYPE_20091 = "up up a a a down a up a settle"


def finish_zen(sim, moves):
    play(sim, "gems", "Zen")
    sim.keys(f"auto:{moves} start settle")
    choose(sim, "Finish and submit", "Submit your score")


@BOARDS
def test_a_score_reaches_the_leaderboard_and_is_there_in_the_next_run(board):
    with switch_on(board, seed=7) as sim:
        assert screen(sim) == "menu"
        sim.keys("a settle a settle auto:30")
        score = sim.state()["score"]
        assert (screen(sim), sim.state()["moves_left"]) == ("over", 0) and score >= 900
        assert "#00007" in " ".join(words_on(sim).split())
        sim.keys("a settle up a a down a settle")
        assert (screen(sim), sim.nvm_writes) == ("scores", 2)
    with switch_on(board, save=sim.nvm) as sim:
        open_modes(sim, "gems")
        choose(sim, "Top ten")
        assert sim.state()["scores"] == [{"name": "BA.", "score": score}]
        assert f"1 BA. {score:>9}  #00007" in words_on(sim)


def test_the_last_initials_are_offered_first_even_after_switching_off():
    with switch_on() as sim:
        finish_zen(sim, 1)
        sim.keys("up up a up a a settle")
        sim.power_cycle()
        finish_zen(sim, 2)
        sim.keys("start settle")
        assert [row["name"] for row in sim.state()["scores"]] == ["CBA", "CBA"]


@pytest.mark.parametrize("in_the_table", ["", "left settle"])
def test_the_top_ten_leads_on_to_another_game_of_the_mode_that_was_played(in_the_table):
    with switch_on() as sim:
        finish_zen(sim, 1)
        sim.keys(f"start settle {in_the_table} a settle")
        assert (screen(sim), captions(sim)) == ("over", ["Play again", "Menu"])
        sim.keys("a settle")
        assert (screen(sim), sim.app.mode.name, sim.state()["score"]) == ("play", "zen", 0)


def test_mashing_b_at_the_results_does_not_throw_the_score_away():
    with switch_on() as sim:
        finish_zen(sim, 1)
        sim.keys("b settle b b b")
        choose(sim, "Submit your score")
        sim.keys("start settle")
        assert len(sim.state()["scores"]) == 1


@pytest.mark.parametrize(
    ("game", "mode"),
    [(entry.name, mode.name) for entry in GAMES for mode in entry.modes if mode.ranking == ENDLESS],
)
@pytest.mark.parametrize("ticks", [0, 8, 25, 60])
def test_an_endless_game_can_be_finished_in_the_middle_of_a_move(game, mode, ticks):
    with switch_on() as sim:
        sim.start(game, mode)
        sim.keys("auto:1 start settle b settle")
        pause_at = []

        def pause_in_the_move(sim):
            if not pause_at and sim.app.game.busy:
                pause_at.append(sim.ticks + ticks)
            if pause_at == [sim.ticks]:
                sim.set_key("start", True)

        sim.on_tick = pause_in_the_move
        sim.keys("auto:1 wait:70 -start")
        choose(sim, "Finish and submit")
        assert (screen(sim), sim.state()["result"]) == ("over", "finished")
        choose(sim, "Menu")
        open_modes(sim, game)
        assert "Continue" not in captions(sim)


@pytest.mark.parametrize(("game", "mode"), MODES)
def test_every_way_out_of_the_pause_menu_and_back_leaves_the_game_as_it_was(game, mode):
    with switch_on() as sim:
        start_long_game(sim, game, mode, 5)
        sim.keys("auto:2 start settle")
        before = game_state(sim)
        for there in (["How to play"], ["Options", "Play"]):
            choose(sim, *there)
            sim.keys("b settle " * len(there))
            assert game_state(sim) == before
        choose(sim, "Change mode")
        sim.keys("b settle")
        assert game_state(sim) == before
        choose(sim, "Resume")
        sim.keys("auto:1")
        assert screen(sim) == "play", sim.serial
        sim.keys("start settle")
        choose(sim, "Restart", "Yes, restart")
        assert screen(sim) == "play" and sim.app.seed != 5


@pytest.mark.parametrize("game", NAMES)
def test_a_typed_game_number_deals_the_same_game_on_any_handheld_and_only_once(game):
    deals = []
    for board, entropy in (("pygamer", 1), ("pybadge", 2)):
        with switch_on(board, seed=entropy) as sim:
            sim.app.next_seed = None
            open_modes(sim, game)
            choose(sim, "Game number")
            sim.keys(TYPE_20091 + " b settle")
            play(sim, game)
            assert (sim.app.seed, sim.app.next_seed) == (20091, None)
            sim.keys("auto:2")
            deals.append(game_state(sim))
    assert deals[0] == deals[1]


def test_new_games_get_new_numbers():
    with switch_on() as sim:
        play(sim, "slide")
        numbers = set()
        for _ in range(8):
            sim.keys("start settle down a settle")
            numbers.add(sim.app.seed)
        assert len(numbers) == 8


@pytest.mark.parametrize("keys", ["up up a settle down a", "down a settle up a b"])
def test_a_change_to_every_games_part_of_the_save_is_one_write(keys):
    with switch_on(save=saves.fullest()) as sim:
        sim.keys(f"start settle {keys} settle")
        assert (screen(sim), sim.nvm_writes) == ("options", 1)


def test_scores_are_erased_only_after_a_confirmation_and_nothing_else_is():
    with switch_on() as sim:
        finish_zen(sim, 1)
        sim.keys("start settle a settle")
        choose(sim, "Menu")
        play(sim, "gems")
        quit_to_menu(sim)
        sim.keys("start settle")
        choose(sim, "Erase scores")
        sim.keys("a settle")  # a double press lands on the safe answer
        assert scores.read(opened(sim.nvm), "gems", "zen")
        choose(sim, "Erase scores", "Yes, erase")
        save = opened(sim.nvm)
        assert not scores.read(save, "gems", "zen") and save.get("game/gems/classic")
        assert sim.state()["message"] == "Scores erased"
