"""A suspended game to each mode, what the menus say of them, and the questions that guard them."""

import re

import pytest

import full_save
from facets.core import waiting
from facets.games.catalogue import find
from facets_host import replay
from facets_host.errors import FacetsError
from shell_support import (
    MODES,
    NAMES,
    captions,
    choose,
    game_state,
    image_of,
    open_modes,
    opened,
    play,
    quit_to_menu,
    screen,
    start_long_game,
    switch_on,
    words_on,
)

TYPE_20091 = "up up a a a down a up a settle"


def suspend(sim, game, mode, moves=2):
    start_long_game(sim, game, mode, 7)
    sim.keys(f"auto:{moves} start settle")
    return game_state(sim)


def words(sim):
    return " ".join(words_on(sim).split())


def waiting_modes(sim, game):
    return [mode.name for mode, _ in waiting.read(opened(sim.nvm), find(game))]


def test_every_mode_keeps_its_own_game():
    with switch_on() as sim:
        left = {pair: suspend(sim, *pair) for pair in MODES}
        sim.power_cycle()
        for game, mode in MODES:
            open_modes(sim, game)
            choose(sim, mode.capitalize())
            sim.keys("+a -a")
            while screen(sim) != "play":
                sim.tick()
            assert game_state(sim) == left[game, mode] | {"screen": "play"}
            sim.power_cycle()


def test_continue_is_the_latest_and_then_the_one_before():
    with switch_on() as sim:
        for mode in ("blitz", "zen", "classic"):
            suspend(sim, "gems", mode)
        choose(sim, "Change mode", "Zen", "Continue it")
        sim.keys("start settle")
        assert waiting_modes(sim, "gems") == ["zen", "classic", "blitz"]
        choose(sim, "Finish and submit")
        sim.power_cycle()
        sim.keys("a settle a settle")
        assert (screen(sim), sim.app.mode.name) == ("play", "classic")


def test_a_games_menu_shows_what_is_waiting():
    with switch_on(save=image_of({"kept/gems": bytes([1, 1])})) as sim:
        score = suspend(sim, "gems", "zen")["score"]
        suspend(sim, "gems", "journey")
        choose(sim, "Change mode")
        # The rows are laid from the bottom up.
        assert f"Journey saved level 3 Zen saved {score} Blitz Classic" in words(sim)
        assert "Journey, level 3" in words(sim)


@pytest.mark.parametrize("game", NAMES)
def test_power_on_opens_on_the_last_game_and_a_a_is_back_in_play(game):
    with switch_on() as sim:
        suspend(sim, NAMES[NAMES.index(game) - 1], find(NAMES[NAMES.index(game) - 1]).modes[0].name)
        mode = find(game).modes[-1].name
        suspend(sim, game, mode)
        sim.power_cycle()
        assert sim.app.entry.name == game and mode.capitalize() in words(sim)
        sim.keys("a settle a settle")
        assert (screen(sim), sim.app.mode.name, sim.app.seed) == ("play", mode, 7)


@pytest.mark.parametrize(("game", "mode"), MODES)
def test_the_longest_score_fits_wherever_it_is_told(game, mode):
    with switch_on() as sim:
        timed = find(game).mode(mode).is_timed
        waiting.put(sim.app.save, game, mode, (1, 5_999_990 if timed else 9_999_999, 0, 0), b"x")
        shown = "99:59.99" if timed else "9999999"
        sim.app.handheld.write(sim.app.save)
        sim.power_cycle()
        while sim.app.entry.name != game:
            sim.keys("right")
        assert shown in words(sim)
        open_modes(sim, game)
        assert f"At {shown}" in words(sim)
        assert f"{mode.capitalize()}, {shown}" in words(sim)
        choose(sim, mode.capitalize())
        assert f"is waiting {'Time' if timed else 'Score'} {shown}" in words(sim)
        if len(find(game).modes) == 1:  # as a game made by `facets new` has
            return
        sim.start(game, find(game).modes[find(game).modes[0].name == mode].name)
        sim.keys("start settle")
        choose(sim, "Change mode")
        assert re.search(f"{mode.capitalize()} (saved|at) {shown}", words(sim))


def test_a_game_from_the_first_release_is_told_without_a_score():
    with switch_on(save=(full_save.FIXTURES / "save-v1.bin").read_bytes()) as sim:
        assert "Journey is waiting" in words(sim)
        open_modes(sim, "gems")
        assert "Waiting" in words(sim) and "Saved" not in words(sim)


def test_a_new_game_asks_first_and_replaces_the_waiting_one_only_when_it_is_saved():
    with switch_on() as sim:
        suspend(sim, "gems", "zen")
        before = sim.nvm
        choose(sim, "Change mode", "Zen")
        assert captions(sim)[sim.app.screen.chosen] == "Continue it"
        sim.keys("b settle")
        choose(sim, "Zen", "Start a new game")
        sim.keys("auto:1")
        assert sim.nvm == before
        number = sim.app.seed
        quit_to_menu(sim)
        play(sim, "gems", "Continue")
        assert sim.app.seed == number != 7


@pytest.mark.parametrize("game", NAMES)
def test_restart_asks_only_when_there_is_something_to_lose(game):
    with switch_on() as sim:
        play(sim, game)
        sim.keys("wait:30 start settle")
        choose(sim, "Restart")
        assert screen(sim) == "play"
        sim.keys("auto:1 start settle")
        number = sim.app.seed
        sim.power_cycle()
        sim.keys("a settle a settle start settle down a settle")
        assert screen(sim) == "confirm"
        sim.keys("a settle")  # a double press lands on the safe answer
        assert (screen(sim), sim.app.seed) == ("play", number)
        sim.keys("start settle")
        choose(sim, "Restart", "Yes, restart")
        assert screen(sim) == "play" and sim.app.seed != number


@pytest.mark.parametrize("save", [None, "save-v2.bin"], ids=["a top score", "too low a score"])
def test_finishing_asks_first_if_the_score_would_not_be_kept(save):
    with switch_on(save=save and (full_save.FIXTURES / save).read_bytes()) as sim:
        before = suspend(sim, "gems", "zen")
        choose(sim, "Finish and submit")
        if save:
            assert "too low for the top ten" in words(sim)
            sim.keys("b settle a settle a settle start settle")  # back, again, and No
            assert game_state(sim) == before
            choose(sim, "Finish and submit", "Yes, finish")
        assert screen(sim) == "over"


@pytest.mark.parametrize(
    ("game", "mode", "change"),
    [("blocks", "Classic", "down left left"), ("rainbow", "Deduce", "down")],
)
@pytest.mark.parametrize("switched_off", [False, True])
def test_restart_keeps_a_games_own_size_whatever_its_lobby_was_left_at(
    game, mode, change, switched_off
):
    def width():
        rules = sim.app.game.play.rules
        return rules.well.width if game == "blocks" else rules.size

    with switch_on() as sim:
        play(sim, game, mode)
        sim.keys("left start settle")
        dealt = width()
        choose(sim, "Change mode", mode, "Start a new game")
        sim.keys(change + (" a settle" if switched_off else " b settle"))
        if switched_off:  # The new game was never saved, but its size was.
            assert width() != dealt
            sim.power_cycle()
            sim.keys("a settle")
        choose(sim, "Continue")
        sim.keys("start settle")
        choose(sim, "Restart", "Yes, restart")
        assert width() == dealt


def test_restart_keeps_a_typed_number_even_after_switching_off_but_play_again_does_not():
    with switch_on() as sim:
        sim.app.next_seed = None
        open_modes(sim, "gems")
        choose(sim, "Game number")
        sim.keys(TYPE_20091)
        choose(sim, "Zen")
        dealt = sim.state()["board"]
        sim.keys("auto:1 start settle")
        sim.power_cycle()
        sim.keys("a settle a settle")
        for _ in range(2):
            sim.keys("auto:1 start settle")
            choose(sim, "Restart", "Yes, restart")
            assert (sim.app.seed, sim.state()["board"]) == (20091, dealt)
        sim.keys("start settle")
        choose(sim, "Finish and submit", "Play again")
        assert sim.app.seed != 20091


@pytest.mark.parametrize("spoilt", [10, 3], ids=["the furthest level", "its own level"])
def test_continue_needs_no_levels_file(spoilt):
    with switch_on(save=image_of({"kept/gems": bytes([1] * 9)})) as sim:
        sim.start("gems", "journey", 7, level=3)
        sim.keys("auto:1 start settle")
        left = game_state(sim)
        sim.drive.write(f"lib/facets/games/gems/levels/{spoilt:02d}.txt", b"moves: ten")
        sim.power_cycle()
        sim.keys("a settle a settle")
        assert game_state(sim) == left | {"screen": "play"}
        sim.keys("auto:40")
        assert screen(sim) == "over"


def test_a_replay_resumes_the_named_mode():
    with switch_on() as sim:
        zen = suspend(sim, "gems", "zen")
        suspend(sim, "gems", "blitz", 3)
    text = 'game = "gems"\nmode = "zen"\nresume = true\nkeys = ""'
    recorded = replay.parse(text)
    assert replay.parse(replay.dumps(recorded)) == recorded
    outcome = replay.run(recorded, save=sim.nvm)
    with outcome.simulator:
        assert game_state(outcome.simulator) == zen | {"screen": "play"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('game = "gems"\nresume = true', "no suspended game of gems classic"),
        ("resume = true", "resume needs a game"),
        ('game = "gems"\nresume = "yes"', "resume must be true or false"),
        ('game = "gems"\nresume = true\ncursor = [1, 1]', "cursor arranges a new game"),
    ],
)
def test_a_replay_that_cannot_resume_says_why(text, cause):
    with pytest.raises(FacetsError, match=cause):
        replay.run(replay.parse(text + '\nkeys = ""'))
