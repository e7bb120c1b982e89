"""Rush: its deals, what it shows before a field, its shovels, and its saves."""

import random

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view

from facets.games.rainbow.field import BAD, LETTERS, cell_at
from facets.games.rainbow.rush import Rush
from facets_host.simulator import Simulator
from rainbow_solver import COLOURS
from teaching import is_stale, switch_off_and_continue, tip_after

CONTRAST = 48  # of 255 greys


@pytest.fixture
def sim():
    with Simulator(paint=False) as simulator:
        yield simulator


def greys(sim):
    return np.array(sim.image().convert("L"), int)


def places(sim, letters):
    rows = sim.state()["mounds"]
    return [(x, y) for y in range(6) for x in range(10) if rows[y][x] in letters]


def dig(sim, place):
    x, y = sim.state()["cursor"]
    sim.keys("right " * ((place[0] - x) % 10) + "down " * ((place[1] - y) % 6) + "a")


def test_a_game_number_always_deals_these_fields():
    rules = Rush(7)
    fields = []
    for level in (0, 4):
        rules.enter_level(level)
        things = [[rules.field.beneath[cell_at(x, y)] for x in range(10)] for y in range(6)]
        fields.append(["".join(LETTERS[thing] for thing in row) for row in things])
        fields.append("".join(LETTERS[ball] for ball in rules.order))
    assert fields == [
        ["--------X-", "--BX--X---", "X-Y----X--", "-G--------", "--R-V---X-", "X---------"],
        "BYRGV",
        ["XXX-B-X---", "-XX-G-XX--", "-X-XXVXXXX", "-XX-X-XXXX", "---X--XX-X", "Y---XXXXRX"],
        "GBVYR",
    ]


def test_each_field_has_more_mounds_five_balls_and_an_order_of_its_own():
    fields = set()
    for seed in (0, 99_999, *random.Random(1).sample(range(100_000), 200)):
        rules = Rush(seed)
        orders = {bytes(range(1, 6))}
        for level, mounds in enumerate((12, 18, 24, 30, 36)):
            rules.enter_level(level)
            beneath = rules.field.beneath
            assert sorted(filter(None, beneath)) == [1, 2, 3, 4, 5] + [BAD] * (mounds - 5)
            assert not beneath[rules.start]
            orders.add(bytes(rules.order))
            fields.add(bytes(beneath))
        assert len(orders) == 6
    assert len(fields) > 1000


def test_every_field_can_be_told_apart_in_grey_by_the_tell_that_was_shown(sim):
    """The tell is learned from the two mounds on show, and looked for in the field's picture."""
    for seed in random.Random(2).sample(range(100_000), 4):
        sizes, looks = [], set()
        for field in range(1, 6):
            sim.start("rainbow", "rush", seed, field=field)
            plain, bad = (greys(sim)[39:71:2, x : x + 32 : 2] for x in (26, 102))
            sizes.append((abs(plain - bad) >= CONTRAST).sum())
            ys, xs = np.nonzero(plain != bad)
            box = np.s_[ys.min() : ys.max() + 1, xs.min() : xs.max() + 1]
            tell, shape = bad[box], (plain != bad)[box]
            sim.keys("a settle")
            picture = greys(sim)[20:116].reshape(6, 16, 10, 16)
            with_tell, without = [], []
            for x, y in places(sim, "RYGBVX"):
                windows = sliding_window_view(picture[y, :, x], tell.shape)
                found = (abs(windows - tell)[..., shape] < CONTRAST // 2).all(axis=2).any()
                (with_tell if found else without).append((x, y))
            assert with_tell == places(sim, "X")
            for x, y in with_tell:
                apart = [abs(picture[y, :, x] - picture[v, :, u]) >= CONTRAST for u, v in without]
                assert np.sum(apart, axis=(1, 2)).min() >= 5
                looks.add((field, picture[y, 1:15, x, 1:15].tobytes()))
        assert sizes == sorted(set(sizes), reverse=True) and sizes[-1] >= 5
        assert len(looks) >= 14  # which is nearly all that there are


def test_the_tell_waits_for_a_and_the_order_shows_for_two_seconds_with_the_clock_stopped():
    for options in ({"speed": 0}, {"speed": 2}):
        with Simulator(paint=False, options=options) as sim:
            sim.start("rainbow", "rush", 7)
            empty = greys(sim)[93:109]
            sim.keys("left b select wait:200")
            assert (sim.state()["showing"], sim.state()["order"]) == ("tell", None)
            sim.keys("+a wait:1 -a wait:5")
            assert sim.state()["order"] == ["blue", "yellow", "red", "green", "violet"]
            slots = greys(sim)[93:109]
            assert len({slots[:, x : x + 16].tobytes() for x in range(28, 120, 22)}) == 5
            sim.keys("+a wait:114 -a")
            assert sim.state()["showing"] == "order" and (greys(sim)[93:109] == slots).all()
            sim.keys("wait:1")
            assert (sim.state()["order"], sim.state()["score"]) == (None, 0)
            sim.keys("settle select wait:20")
            assert (greys(sim)[93:109] == empty).all()


def test_a_bad_mound_costs_a_shovel_and_the_third_ends_the_game(sim):
    sim.start("rainbow", "rush", 7)
    sim.keys("a settle")
    first, second, third, *_ = places(sim, "X")
    strips = {greys(sim)[:20, 126:].tobytes()}
    assert sim.state()["ground"][:2] == ["........#.", "..##..#..."]
    dig(sim, first)
    sim.keys("a wait:9")  # again, on the blue screen
    assert sim.state()["ground"][:2] == ["........X.", "..##..#..."]
    assert (sim.state()["shovels"], sim.state()["result"], sim.app.cues.tempo) == (2, None, 100)
    strips.add(greys(sim)[:20, 126:].tobytes())
    dig(sim, second)
    switch_off_and_continue(sim)
    assert (sim.state()["shovels"], sim.app.cues.tempo) == (1, 120)
    assert "".join(sim.state()["ground"]).count("X") == 2
    assert len(strips | {greys(sim)[:20, 126:].tobytes()}) == 3
    dig(sim, third)
    sim.keys("settle")
    assert [sim.state()[key] for key in ("screen", "result", "scores")] == ["over", "lost", []]


def test_a_cleared_field_leads_to_the_next_with_its_time_and_shovels():
    with Simulator() as sim:
        sim.start("rainbow", "rush", 7, field=3, shovels=2)
        sim.keys("auto:10")
        state = sim.state()
        assert (state["field"], state["showing"], state["result"]) == (4, "tell", None)
        assert (state["shovels"], state["slots"], sim.app.cues.tempo) == (2, [None] * 5, 118)
        assert sim.app.game.result_percent() == 60
        sim.keys("wait:30 a wait:150")
        assert sim.state()["score"] == state["score"] > 0
        sim.keys("settle wait:20")
        assert not is_stale(sim)
        played = greys(sim)[20:116]
        sim.keys("start settle a settle wait:9")
        assert (abs(greys(sim)[20:116] - played) > 0).mean() < 0.01  # but for flowers


def test_a_game_suspended_at_any_tick_goes_on_exactly(sim):
    sim.start("rainbow", "rush", 5)
    game = sim.app.game
    twin = type(game)(game.kit)
    phases = set()

    def compare(sim):
        if sim.ticks % 7 == 0:
            saved = game.suspend()
            twin.take_up("rush", 5, saved)
            ours, theirs = game.play.rules, twin.play.rules
            assert len(saved) < 48 and twin.suspend() == saved
            assert (ours.field.ground, ours.order) == (theirs.field.ground, theirs.order)
            assert ours.field.beneath == theirs.field.beneath
            phases.add(game.play.phase)

    sim.on_tick = compare
    sim.keys("wait:7 auto:1")
    dig(sim, places(sim, "X")[0])
    ball = COLOURS.index(sim.state()["bag"][0]) + 1
    sim.keys("select a " + "right " * (game.play.rules.order[0] == ball) + "a auto:12")
    assert (len(phases), game.play.rules.misses, game.play.rules.level) == (5, 1, 1)


def test_rush_has_tips_of_its_own_and_leaves_classics_to_classic():
    with Simulator() as sim:
        sim.start("rainbow", "rush", 7)
        assert tip_after(sim, "") is None
        assert tip_after(sim, "a settle") == "Dig only the plain five"
        assert tip_after(sim, "auto:5 select a") == "Use the order you saw"
        sim.keys("b auto:1 wait:30 auto:4")
        assert tip_after(sim, "a settle") is None
        sim.start("rainbow")
        assert tip_after(sim, "") == "Blue corner? Don't dig!"


def test_a_win_with_a_broken_shovel_is_not_flawless(sim):
    sim.start("rainbow", "rush", 7, field=5, shovels=2)
    sim.keys("auto:10 settle")
    assert list(sim.app.game.kit.figures[:8]) == [1, 1, 5, 0, 0, 0, 1, 0]
    assert sim.app.game.summary()[::2] == [("Fields cleared", "5 of 5"), ("Shovels left", "2")]


def test_the_bot_wins_on_a_pybadge_as_its_replay_does_on_a_pygamer():
    with Simulator(paint=False, board="pybadge") as sim:
        sim.start("rainbow", "rush", 11)
        sim.keys("auto:50 settle")
        assert [sim.state()[key] for key in ("result", "shovels", "misses")] == ["won", 3, 0]
