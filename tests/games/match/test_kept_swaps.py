"""A swap entered during an animation is played when the board rests, if neither gem has moved."""

import pytest

from facets.games.match.play import FALLING
from facets_host import replay
from facets_host.simulator import Simulator
from match_boards import filled

# The first swap takes the reds. The yellows, far from them, are next.
BOARD = filled("""
    ........
    ........
    ........
    ........
    ........
    ......Y.
    ..R.YY..
    RRO.....
""")
FIRST = "a down "
TO_THE_YELLOWS = "right right right right up up "


def play(keys, **settings):
    with Simulator(paint=False, **settings) as sim:
        sim.start("gems", board=BOARD, cursor=[2, 6])
        sim.keys(keys + " settle")
        return sim.state()


SLOWLY = {"options": {"speed": 0}}  # which leaves time to walk across the board


@pytest.mark.parametrize("swap", ["a down", "+a down -a"], ids=["picked", "held"])
def test_it_is_played_as_if_entered_at_rest(swap):
    early = play(FIRST + TO_THE_YELLOWS + swap, **SLOWLY)
    patient = play(FIRST + "settle " + TO_THE_YELLOWS + swap, **SLOWLY)
    assert early["moves_left"] == 28
    assert early == patient


def test_a_gem_picked_early_is_still_picked_at_rest():
    assert play(FIRST + "right right a")["picked"]


def test_a_gem_picked_early_is_put_down_if_it_falls():
    assert not play(FIRST + "up up a", **SLOWLY)["picked"]


def test_b_takes_it_back():
    assert play(FIRST + TO_THE_YELLOWS + "a down b", **SLOWLY)["moves_left"] == 29


def test_it_is_forgotten_if_its_gems_fall():
    state = play(FIRST + "up up a up", **SLOWLY)
    assert (state["moves_left"], state["cursor"], state["picked"]) == (29, [2, 4], False)
    assert [sound["name"] for sound in state["sounds"]].count("match/swap") == 1


def test_it_is_played_on_gems_that_have_already_landed():
    with Simulator(paint=False) as sim:
        sim.start("gems", board=BOARD, cursor=[2, 6])
        sim.keys(FIRST + "up up")
        game = sim.app.game
        while game.play.phase != FALLING or game.play.clock < 7:
            sim.tick()
        sim.keys("+a +down wait:1")
        assert game.busy
        sim.keys("-a -down settle")
        assert [sound["name"] for sound in sim.state()["sounds"]].count("match/swap") == 2


def test_one_that_makes_no_run_is_refused_as_usual():
    state = play(FIRST + "right right right a right")
    assert (state["moves_left"], state["cursor"]) == (29, [5, 7])
    assert state["sounds"][-1]["name"] == "ui/refuse"


def test_it_is_not_played_after_the_last_move():
    with Simulator(paint=False, **SLOWLY) as sim:
        sim.start("gems", board=BOARD, cursor=[2, 6], moves_left=1)
        sim.keys(FIRST + TO_THE_YELLOWS + "a down settle")
        assert (sim.state()["moves_left"], sim.state()["score"]) == (0, 30)


def test_it_survives_switching_off():
    with Simulator(paint=False, **SLOWLY) as sim:
        sim.start("gems", board=BOARD, cursor=[2, 6])
        sim.keys(FIRST + TO_THE_YELLOWS + "a down start settle")
        assert sim.state()["moves_left"] == 29
        sim.power_cycle()
        sim.resume("gems")
        assert sim.state()["moves_left"] == 28


@pytest.mark.parametrize(("moment", "swaps"), [("TURNING", 1), ("LANDING", 2)])
def test_in_twist_the_turn_moves_every_pair(moment, swaps):
    with Simulator(paint=False) as sim:
        sim.start("twist", board=[row[:7] for row in BOARD[1:]], cursor=[2, 5])
        sim.keys(FIRST)
        while sim.app.game.play.phase != getattr(sim.module("facets.games.twist.play"), moment):
            sim.tick()
        sim.keys("+a +up wait:1 -a -up settle")
        assert [sound["name"] for sound in sim.state()["sounds"]].count("match/swap") == swaps


@pytest.mark.parametrize(
    ("header", "moves_left"), [("", 29), ("format = 1", 29), ("format = 2", 28)]
)
def test_a_replay_keeps_swaps_only_in_format_2(header, moves_left):
    keys = f"{FIRST} {TO_THE_YELLOWS} a down settle"
    text = f'{header}\ngame = "gems"\nboard = {BOARD}\ncursor = [2, 6]\nkeys = "{keys}"\n'
    outcome = replay.run(replay.parse(text + "[options]\nspeed = 0"))
    with outcome.simulator:
        assert (outcome.state["moves_left"], outcome.state["cursor"]) == (moves_left, [6, 6])
