"""What a quest says that a move will cost and reach, against what it then does."""

import copy
import random

import numpy as np
import pytest

from facets.games.slide.forecast import forecast
from facets.games.slide.quest import BLAST, BREATH, DAMP, FOG
from facets.games.slide.rules import NEW_TILE
from facets_host.simulator import Simulator
from slide_support import STEPS, board_on_screen, is_whole, quest

# Pushed left, two bombs merge beside the dragon and set off a third.
BOMBS = ["2144", "1.D4", "3531", "22.."]


@pytest.fixture
def sim():
    with Simulator() as simulator:
        yield simulator


def any_quest(chance):
    cells = chance.choices(".12345", (4, 2, 1, 1, 4, 1), k=16)
    floor = chance.randint(1, 12)
    state = {"floor": floor, "health": chance.randint(1, 40), "curse": chance.randrange(FOG)}
    state["curse_left"] = chance.randint(1, 3) if state["curse"] else 0
    if chance.random() < 0.6:
        cells[chance.randrange(16)] = "D"
        state |= {"dragon_life": chance.randint(1, floor + 1), "breath_in": chance.randint(1, 2)}
    upgrades = {upgrade: chance.randrange(4) for upgrade in range(5)}
    return quest("".join(cells), chance.randrange(9999), upgrades, **state)


def text_of(box):
    return bytes(box.grid[at] for at in range(box.columns)).decode().strip()


def reddened(sim):
    """The cells whose middles are all in the colours of fire."""
    cells = np.array(sim.image().convert("RGB"), int)[19:115, 60:156].reshape(4, 24, 4, 24, 3)
    middles = cells[:, 8:16, :, 8:16]
    marked = (middles[..., 0].min(axis=(1, 3)) > 140) & (middles[..., 2].max(axis=(1, 3)) < 110)
    return list(np.flatnonzero(marked))


def test_a_forecast_is_what_the_move_then_does_and_changes_nothing():
    chance, blasts, plain = random.Random(1), 0, 0
    for _ in range(1500):
        rules, step = any_quest(chance), chance.choice(list(STEPS.values()))
        before, cost = copy.deepcopy(rules), rules.next_cost()
        shown = forecast(rules, step)
        assert vars(rules) | {"rng": vars(rules.rng)} == vars(before) | {"rng": vars(before.rng)}
        assert (shown is not None) == rules.plan(step)
        if not shown:
            continue
        rules.slide()
        assert (shown.cells, shown.lit) == (rules.cells, rules.lit)
        if rules.curse == DAMP and rules.curse_left > before.curse_left and not rules.breath_in:
            continue  # The one thing left to chance: a new curse damps bombs that fire would light.
        reached = 0
        while rules.next_event() != NEW_TILE:
            if rules.go_on() in (BLAST, BREATH):
                reached |= rules.flames
        assert (shown.flames, shown.health) == (reached, rules.health)
        assert (shown.dragon_life, shown.score) == (rules.dragon_life, rules.score)
        blasts += rules.waves > 0
        if not rules.pairs and rules.floor == before.floor:
            plain += 1
            assert rules.health == max(0, before.health - cost)
    assert min(blasts, plain) > 100


def test_a_forecast_does_not_tell_which_curse_would_fall():
    boards = (quest("55.. .... 4D.. ....", seed, breath_in=1) for seed in range(20))
    shown = [forecast(rules, STEPS["left"]) for rules in boards]
    assert len({(each.curse, each.flames, each.health) for each in shown}) == 1


@pytest.mark.parametrize(
    ("setup", "cost"),
    [({}, "-1"), ({"curse": "poison", "floor": 6}, "-3"), ({"fire_in": 1, "floor": 9}, "-13")],
)
def test_the_cost_beside_the_health_is_what_a_plain_move_takes(sim, setup, cost):
    sim.start("slide", "quest", board=["...D", "....", ".1..", "...."], **setup)
    assert text_of(sim.app.game.view.cost) == cost
    sim.keys("left settle")
    assert sim.state()["health"] == 40 + int(cost)


def test_a_peek_shows_a_blasts_reach_and_letting_go_leaves_all_as_it_was(sim):
    sim.start("slide", "quest", board=BOMBS, floor=3)
    sim.app.game.kit.teach(-1)
    sim.tick()
    state, picture, saved = sim.state(), sim.image().tobytes(), sim.app.game.suspend()
    sim.keys("+a left wait:6")
    assert reddened(sim) == [1, 3, 5, 6, 7, 10]
    assert board_on_screen(sim)[3] == "2..."
    assert text_of(sim.app.game.view.headline) == "Would wound it"
    sim.keys("-a wait:6")
    assert (sim.app.game.suspend(), sim.image().tobytes()) == (saved, picture)
    assert sim.state()["board"] == state["board"]


@pytest.mark.parametrize(
    ("health", "headline", "change"), [(20, "Would heal", "+3"), (40, "Would heal", "+0")]
)
def test_a_peek_at_hearts_shows_the_health_that_would_be_gained(sim, health, headline, change):
    sim.start("slide", "quest", board=["11..", "....", "....", "...."], health=health)
    sim.keys("+a left wait:6")
    view = sim.app.game.view
    assert (text_of(view.headline), text_of(view.cost)) == (headline, change)


def test_a_peek_warns_of_a_fatal_move(sim):
    sim.start("slide", "quest", board=["..D.", "....", "....", "...."], health=4, fire_in=1)
    sim.keys("+a left wait:6")
    assert text_of(sim.app.game.view.headline) == "Would kill you"


def test_fog_cannot_be_peeked_through(sim):
    sim.start("slide", "quest", board=["44.1", "....", "....", "...."], curse="fog")
    sim.keys("+a left wait:6")
    assert board_on_screen(sim)[0] == "??.?"
    assert (sim.state()["moves"], sim.state()["sounds"][-1]["name"]) == (0, "ui/refuse")


def test_a_peek_asked_for_during_a_move_waits_for_it_and_never_becomes_a_move(sim):
    sim.start("slide", "quest", board=["...1", "....", "....", "...."])
    sim.keys("+left wait:1 -left +a wait:1 +down wait:1 -down settle wait:6")
    assert text_of(sim.app.game.view.headline).startswith("Would")
    sim.keys("-a wait:1 +left wait:1 -left +a wait:1 +down wait:1 -down -a settle wait:6")
    assert sim.state()["moves"] == 2


def test_a_move_straight_after_a_peek_leaves_no_tile_red(sim):
    sim.start("slide", "quest", board=BOMBS, floor=3)
    sim.keys("+a left wait:6 -a wait:1 down settle wait:6")
    sim.app.game.kit.teach(-1)
    sim.tick()
    assert board_on_screen(sim) == sim.state()["board"]
    assert is_whole(sim)


def test_the_a_that_resumes_a_game_does_not_turn_a_move_into_a_peek(sim):
    sim.start("slide", "quest", board=BOMBS)
    sim.keys("+a left start settle -a wait:1 +a wait:1 settle down settle")
    assert sim.state()["moves"] == 1


def test_a_is_ignored_in_a_replay_with_no_format():
    with Simulator(paint=False, pacing=1) as sim:
        sim.start("slide", "quest", board=BOMBS)
        sim.keys("+a left settle")
        assert sim.state()["moves"] == 1


def test_a_push_in_the_tick_that_lets_go_of_a_is_a_move(sim):
    sim.start("slide", "quest", board=BOMBS)
    sim.keys("settle +a up wait:10 -a left settle")
    assert sim.state()["moves"] == 1
