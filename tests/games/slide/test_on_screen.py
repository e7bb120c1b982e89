"""Slide in the whole program: real keys in, pixels and saves out."""

import itertools

import numpy as np
import pytest

from facets_host.errors import FacetsError
from facets_host.simulator import Simulator
from slide_support import board_on_screen, faces

EMPTY_ROWS = ["...."] * 3
FULL = ["1123", "1123", "3345", "5512"]
# Left: merges, a curse, fire that lights a bomb, a chain, and the dragon's end.
EVENTFUL = {"board": ["D41.", "1423", "55..", "2213"], "fire_in": 1, "seed": 4}


@pytest.fixture
def sim():
    with Simulator(paint=False) as simulator:
        yield simulator


def brightness(sim, cell):
    x, y = 61 + cell % 4 * 24, 20 + cell // 4 * 24
    return np.array(sim.image().convert("L"))[y : y + 22, x : x + 22].mean()


def ticks_to_settle(sim, keys):
    began = sim.ticks
    sim.keys(keys + " settle")
    return sim.ticks - began


@pytest.mark.parametrize("mode", ["classic", "quest"])
def test_tiles_differ_in_greyscale(mode):
    greys = faces(mode)[:7] @ (0.299, 0.587, 0.114)
    for one, other in itertools.combinations(greys, 2):
        assert (abs(one - other) > 40).mean() > 0.15


def test_the_new_tile_fades_in(sim):
    sim.start("slide", board=["2...", *EMPTY_ROWS], next=1)
    sim.keys("+left")
    levels = []
    for _ in range(12):
        sim.tick()
        levels.append(brightness(sim, sim.app.game.play.rules.newest))
    assert levels == sorted(levels)
    assert len(set(levels)) >= 6


@pytest.mark.parametrize(("reduced_motion", "pops"), [(0, True), (1, False)])
def test_a_merge_pops_unless_motion_is_reduced(reduced_motion, pops):
    with Simulator(paint=False, options={"reduced_motion": reduced_motion}) as sim:
        sim.start("slide", board=["44..", *EMPTY_ROWS])
        sim.keys("left wait:3")
        landed = brightness(sim, 0)
        sim.keys("settle")
        assert (landed > brightness(sim, 0) + 20) == pops


def test_the_speed_option_paces_a_turn_and_leaves_its_outcome_alone():
    lengths, states = [], []
    for speed in range(3):
        with Simulator(paint=False, options={"speed": speed}) as sim:
            sim.start("slide", "quest", **EVENTFUL)
            lengths.append(ticks_to_settle(sim, "left"))
            states.append(sim.state())
    assert lengths[0] > 1.3 * lengths[1] > 1.3 * 1.3 * lengths[2]
    assert states[0] == states[1] == states[2]


@pytest.mark.parametrize("board", ["pygamer", "pybadge"])
def test_the_first_press_made_during_a_move_is_kept_and_no_more(board):
    with Simulator(board, paint=False) as sim:
        sim.start("slide", board=["....", ".1..", "....", "...."], next=2)
        sim.keys("+right wait:2 -right +down wait:2 -down +left wait:2 -left settle")
        state = sim.state()
        assert (state["moves"], state["board"][2][2]) == (2, "1")


def test_a_held_direction_moves_once(sim):
    sim.start("slide")
    sim.keys("+left wait:90")
    assert sim.state()["moves"] == 1


def test_fog_hides_all_but_the_dragon_for_three_moves(sim):
    sim.start("slide", "quest", board=["1D23", *EMPTY_ROWS], curse="fog")
    assert board_on_screen(sim) == ["?D??", *EMPTY_ROWS]
    sim.keys("down settle down settle down settle wait:2")
    assert board_on_screen(sim) == sim.state()["board"]


@pytest.mark.parametrize(("mode", "setup"), [("classic", {"board": FULL}), ("quest", EVENTFUL)])
def test_a_game_suspended_at_any_tick_goes_on_exactly(sim, mode, setup):
    sim.start("slide", mode, **setup)
    game = sim.app.game
    keys = sim.module("facets.core.keys").Keys()
    sim.keys("+left wait:1 -left +down wait:1 -down")
    saves = []
    while game.busy:
        saves.append(game.suspend())
        game.tick(keys)
    saves.append(game.suspend())
    assert game.play.rules.moves == 2
    assert max(map(len, saves)) < 128

    def plain(play):
        fields = vars(play) | vars(play.rules) | vars(play.rules.rng)
        return {k: v for k, v in fields.items() if isinstance(v, int | bytearray) and k != "phases"}

    ending = plain(game.play)
    for tick, saved in enumerate(saves):
        game.start(mode, 999)
        game.resume(saved)
        game.shown(True)
        for _ in saves[tick + 1 :]:
            game.tick(keys)
        game.draw()
        assert plain(game.play) == ending


@pytest.mark.parametrize("ticks", [3, 14, 30, 60])
def test_a_quest_paused_in_mid_turn_continues_after_power_off(sim, ticks):
    sim.start("slide", "quest", **EVENTFUL)
    sim.keys(f"+left wait:{ticks} -left start settle b settle wait:3")
    unbroken, picture = sim.state(), sim.image()
    assert unbroken["floor"] == 2
    sim.power_cycle()
    while sim.app.entry.name != "slide":
        sim.keys("right settle")
    sim.keys("a settle a settle wait:3")
    assert sim.state() | {"sounds": []} == unbroken | {"sounds": []}
    assert sim.image().tobytes() == picture.tobytes()


def test_coins_are_banked_once_and_what_they_buy_outlasts_power_off(sim):
    sim.start("slide", "quest", board=["22..", *EMPTY_ROWS], health=1, coins=40)
    sim.keys("left settle")
    assert (sim.state()["screen"], sim.state()["bank"]) == ("over", 42)
    sim.keys("down a settle down a")
    assert (sim.state()["screen"], sim.state()["bank"]) == ("lobby", 17)
    sim.keys("a")
    assert (sim.state()["sounds"][-1]["name"], sim.state()["bank"]) == ("ui/refuse", 17)
    sim.keys("b settle")
    sim.power_cycle()
    sim.start("slide", "quest")
    assert (sim.state()["health"], sim.state()["bank"]) == (50, 17)


def test_a_suspended_quest_keeps_the_upgrades_that_it_began_with(sim):
    sim.start("slide", "quest", upgrades={"herbs": 1})
    saved = sim.app.game.suspend()
    sim.app.game.kit.kept = bytes([0, 0, 3, 3, 3, 3, 3])
    sim.start("slide", "quest")
    sim.app.game.resume(saved)
    assert list(sim.state()["upgrades"].values()) == [0, 1, 0, 0, 0]


def test_each_event_has_its_sound(sim):
    sim.start("slide", "quest", **EVENTFUL)
    sim.keys("left settle")
    names = [sound["name"].removeprefix("slide/") for sound in sim.state()["sounds"]]
    assert names == ["glide", "curse", "fire", "wound", "blast", "victory"]
    assert sim.state()["message"] is None  # as a bad sound file would leave a notice


def test_classic_loads_nothing_of_the_quest(sim):
    sim.start("slide")
    package = sim.module("facets.games.slide")
    assert hasattr(package, "rules")
    assert not [name for name in vars(package) if name.startswith(("quest", "upgrades", "lobby"))]


@pytest.mark.parametrize(
    ("mode", "setup", "cause"),
    [
        ("classic", {"board": ["123"] * 4}, "4 rows of 4"),
        ("classic", {"board": ["D...", *EMPTY_ROWS]}, "board has 'D'"),
        ("classic", {"health": 3}, "needs the mode quest"),
        ("quest", {"board": ["DD..", *EMPTY_ROWS]}, "more than one dragon"),
        ("quest", {"health": 41}, "health needs a whole number from 1 to 40"),
        ("quest", {"curse": "hiccups"}, "curse needs"),
        ("quest", {"upgrades": {"luck": 1}}, "upgrades needs"),
        ("quest", {"fire_in": 1}, "need a D on the board"),
    ],
)
def test_a_bad_set_up_names_its_cause(sim, mode, setup, cause):
    with pytest.raises(FacetsError, match=cause):
        sim.start("slide", mode, **setup)
