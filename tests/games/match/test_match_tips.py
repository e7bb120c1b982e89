"""The tips of Gems and Twist: when each shows, what it points at, and what sends it away."""

import pytest

from facets.core import career
from facets_host import paths
from match_boards import filled
from shell_support import choose, quit_to_menu, switch_on, words_on
from teaching import switch_off_and_continue, texts, tip_after

EMPTY = "........ "
SWAP = "Hold {A}, push {PAD} to swap"
# Swapping (2, 6) down makes three reds along the bottom.
THREE = {"board": filled(EMPTY * 6 + "..R..... RRO....."), "cursor": [2, 6]}
PRISM = {"board": filled(EMPTY * 6 + "..*..... ..R....."), "cursor": [2, 6]}


def cell_under_the_hand(sim):
    still = sim.app.game.view.motion.still
    return [(still.hand.x + 3) // still.art.size, (still.hand.y - 2) // still.art.size]


@pytest.mark.parametrize("game", ["gems", "twist"])
def test_the_first_tip_shows_a_swap_until_one_is_made(game):
    with switch_on(options={"hints": 0}) as sim:
        sim.start(game, seed=3)
        assert tip_after(sim, "left") == SWAP and "to swap" in words_on(sim)
        assert sim.app.game.view.motion.still.hand.y >= 0 and sim.state()["hint"] is None
        assert tip_after(sim, "auto:1") != SWAP
        switch_off_and_continue(sim)
        assert tip_after(sim, "left") != SWAP


@pytest.mark.parametrize(
    ("setup", "cell", "word"),
    [
        (THREE | {"row_gems": [[0, 7]]}, [0, 7], "row"),
        (THREE | {"column_gems": [[1, 7]]}, [1, 7], "column"),
        (THREE | {"blasts": [[0, 7]]}, [0, 7], "blast"),
        (THREE | {"ice": [[1, 7]]}, [1, 7], "ice"),
        (PRISM, [2, 6], "prism"),
    ],
)
def test_a_special_gem_is_pointed_at_until_one_of_its_kind_goes_off(setup, cell, word):
    with switch_on() as sim:
        sim.start("gems", **setup)
        sim.app.game.kit.learn(0)
        assert word in tip_after(sim, "") and cell_under_the_hand(sim) == cell
        sim.keys("a down settle")
        sim.start("gems", **setup)
        assert tip_after(sim, "") is None


@pytest.mark.parametrize(
    ("game", "mode", "is_endless"),
    [("gems", "zen", True), ("twist", "classic", True), ("gems", "blitz", False)],
)
def test_only_an_endless_game_says_how_to_finish(game, mode, is_endless):
    with switch_on() as sim:
        sim.start(game, mode, seed=3)
        for tip in (0, 2, 3, 4, 5, 6):
            sim.app.game.kit.learn(tip)
        sim.app.game.rules.moves_made = 10
        assert tip_after(sim, "auto:1") is None
        assert ("finish" in (tip_after(sim, "auto:1") or "")) == is_endless
        assert tip_after(sim, "start settle a") is None


def test_twist_tells_of_the_turn_after_the_first():
    with switch_on() as sim:
        sim.start("twist", seed=3)
        assert tip_after(sim, "auto:1") == "{B} hurries the turn"
        assert tip_after(sim, "auto:3") is None


@pytest.mark.parametrize("from_the_title", [False, True])
def test_the_option_brings_the_tips_back_and_leaves_the_figures(from_the_title):
    with switch_on() as sim:
        sim.start("gems", seed=3)
        sim.keys("auto:1 start settle")
        cleared = sim.app.game.kit.figures[1]
        if from_the_title:
            choose(sim, "Resume")
            quit_to_menu(sim)
            sim.keys("start settle")
        else:
            choose(sim, "Options")
        choose(sim, "Play", "Show tips again")
        sim.keys("b settle")
        sim.power_cycle()
        sim.resume("gems")
        assert tip_after(sim, "") == SWAP
        assert sim.app.game.kit.figures[1] == cleared > 0


@pytest.mark.parametrize("game", ["gems", "twist"])
def test_every_tip_and_award_fits_the_strip(game, monkeypatch):
    monkeypatch.chdir(paths.HANDHELD)
    assert max(map(len, texts(game))) <= 25
    assert max(len(b"* Award: " + row[1]) for row in career.awards(game)) <= 25


def test_the_pause_that_sends_away_the_tip_on_finishing_also_saves_that():
    with switch_on() as sim:
        sim.start("gems", "zen", seed=3)
        for tip in (0, 2, 3, 4, 5, 6):
            sim.app.game.kit.learn(tip)
        sim.app.game.rules.moves_made = 11
        assert "finish" in tip_after(sim, "auto:1")
        sim.keys("start settle")
        sim.power_cycle()
        sim.resume("gems", "zen")
        assert tip_after(sim, "auto:1") is None
