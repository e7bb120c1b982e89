"""The player's own keys, the speed of soft drop, and gravity off a ledge."""

import pytest

from blocks_support import Table, before_and_after, dealt, picture_of, pictured
from facets.ui import icons
from shell_support import choose, switch_on, words_on
from teaching import tip_after

KEYS = ("up", "a", "b", "select")
HARD_DROP, TURN_RIGHT, TURN_LEFT, HOLD, OFF = range(5)


def what_happens(key, mode="marathon", **options):
    rules = Table(dealt(mode, piece={"kind": "T"}), **options).keys(key).rules
    return rules.locks, rules.piece.rotation, bool(rules.held)


@pytest.mark.parametrize("key", KEYS)
def test_any_of_the_four_keys_can_do_anything_or_nothing(key):
    found = [what_happens(key, **{key + "_key": action}) for action in range(5)]
    assert found == [(1, 0, False), (0, 1, False), (0, 3, False), (0, 0, True), (0, 0, False)]


def test_classic_keeps_its_own_keys():
    options = {key + "_key": HARD_DROP for key in KEYS}
    found = [what_happens(key, "classic", **options) for key in KEYS]
    assert found == [(0, 1, False), (0, 1, False), (0, 0, False), (0, 0, False)]


@pytest.mark.parametrize(("key", "locks"), [("up", 0), ("b", 1)])
def test_a_slanted_stick_stops_only_ups_hard_drop(key, locks):
    table = Table(dealt(), b_key=HARD_DROP)
    table.pad.slanted = True
    assert table.keys(key).rules.locks == locks


@pytest.mark.parametrize(
    ("speed", "rows"),
    [
        (0, [1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 3]),
        (1, [1, 1, 1, 1, 1, 1, 2, 2, 3, 3, 4]),
        (2, [1, 1, 1, 1, 1, 1, 2, 3, 4, 5, 6]),
        (3, [19] * 11),
    ],
)
def test_soft_drop_has_four_speeds_and_scores_a_point_a_row_at_each(speed, rows):
    table = Table(dealt(piece={"kind": "O"}), soft_drop=speed)
    start = table.piece.y
    assert [y - start for y in table.keys("+down").track(11, "y")] == rows
    assert (table.rules.points, table.rules.locks) == (rows[-1], 0)


def test_in_classic_an_instant_tap_lands_the_piece_and_a_second_fixes_it():
    table = Table(dealt("classic", piece={"kind": "O"}), soft_drop=3)
    assert (table.keys("down").piece.y, table.rules.locks) == (18, 0)
    assert (table.keys("+down wait:20").piece.y, table.rules.locks) == (0, 1)


LEDGE = """
    ..OO......  ..........
    ..OO......  ...OO.....
    ###.......  ###OO.....
    ###.......  ###.......
"""


@pytest.mark.parametrize(
    ("first_pacing", "rest", "ticks"),
    [(False, 0, 22), (False, 20, 22), (True, 0, 22), (True, 20, 2)],
)
def test_off_a_ledge_a_piece_has_a_whole_rows_time_but_not_in_the_first_format(
    first_pacing, rest, ticks
):
    before, after = before_and_after(LEDGE)
    table = Table(pictured(before, level=5), first_pacing=first_pacing)
    table.keys(f"wait:{rest} +right wait:1 -right wait:{ticks - 2}")
    assert table.piece.y == 16
    assert picture_of(table.keys("wait:1").rules, 4) == after


def test_turning_on_the_floor_cannot_keep_a_piece_for_ever():
    table = Table(dealt(level=5, piece={"kind": "I", "at": [3, 18]}))
    assert table.keys("a wait:6 " * 40).rules.locks


def test_keys_that_are_changed_in_a_pause_work_and_are_shown_at_once():
    with switch_on() as sim:
        sim.start("blocks", "sprint", piece={"kind": "T"})
        assert f"{icons.UP} Drop" in words_on(sim)
        sim.keys("start settle")
        choose(sim, "Options", "Blocks handling")
        sim.keys("down down down right down right right down down right b settle b settle")
        choose(sim, "Resume")
        for hint in (f"{icons.B}{icons.UP}Turn", f"{icons.A} Hold", f"{icons.DOWN} Drop"):
            assert hint in words_on(sim)
        sim.keys("up select a")
        assert (sim.state()["pieces"], sim.state()["hold"]) == (0, "T")


def test_no_tip_names_a_key_that_does_something_else():
    options = {"up_key": TURN_RIGHT, "a_key": HOLD, "select_key": OFF}
    with switch_on(options=options) as sim:
        sim.start("blocks", "marathon", board=["IOTSZJLIO."], piece={"kind": "I", "rotation": 1})
        assert tip_after(sim, "right") == "{DOWN} makes it fall faster"
        assert tip_after(sim, "right right right +down wait:70 -down settle") is None


def test_the_bot_plays_with_the_players_keys():
    options = {"up_key": TURN_LEFT, "a_key": OFF, "b_key": OFF}
    with switch_on(options=options) as sim:
        sim.start("blocks", "sprint", 7)
        sim.keys("auto:12")
        assert sim.state()["lines"] >= 3
