"""Tips, lifetime figures, and what the results are told."""

import textwrap

import pytest

from facets_host import paths
from facets_host.simulator import Simulator
from teaching import figures, has_arrow, is_stale, switch_off_and_continue, texts, tip_after

ROW = "IOTSZJLIO."
UPRIGHT = {"kind": "I", "rotation": 1, "at": [7, 0]}


@pytest.fixture
def sim():
    with Simulator() as simulator:
        yield simulator


def test_every_tip_and_award_fits_beside_the_well(monkeypatch):
    monkeypatch.chdir(paths.HANDHELD)
    assert len(texts("blocks")) == 16
    for text in texts("blocks"):
        rows = textwrap.wrap(text, 8, break_long_words=False)
        assert len(rows) <= 3, text
        assert max(map(len, rows)) <= 8, text


def test_each_tip_goes_when_done_and_stays_learned(sim):
    sim.start("blocks", "marathon", board=[ROW], piece=UPRIGHT)
    assert tip_after(sim, "") == "{LEFT} {RIGHT} move the piece"
    assert tip_after(sim, "left right") == "{A} turns the piece"
    assert tip_after(sim, "a b") == "{UP} drops onto the outline"
    assert tip_after(sim, "left up") == "Fill a row to clear it"
    sim.start("blocks", "marathon", board=[ROW] * 5, piece=UPRIGHT)
    assert tip_after(sim, "up settle wait:180") == "{SELECT} puts a piece on hold"
    assert has_arrow(sim, 36, 14, 14, 14)
    assert tip_after(sim, "select") is None
    assert not has_arrow(sim, 0, 0, 160, 128)
    switch_off_and_continue(sim)
    assert tip_after(sim, "") is None


def test_classic_teaches_its_own_drop_and_points_at_the_gap(sim):
    sim.start("blocks", board=[ROW], piece=UPRIGHT)
    assert tip_after(sim, "left right a a a a") == "{DOWN} makes it fall faster"
    assert tip_after(sim, "down") == "Fill a row to clear it"
    assert has_arrow(sim, 101, 114, 12, 12)
    assert tip_after(sim, "+down wait:45 -down") is None
    assert not is_stale(sim)


def test_a_high_stack_is_warned_of_until_a_line_is_cleared(sim):
    sim.start("blocks", "marathon", board=[ROW] * 15, piece=UPRIGHT)
    assert tip_after(sim, "") == "Stay under the line"
    sim.keys("up settle wait:200")
    assert sim.app.game.play.sounds.danger
    assert sim.state()["tip"] == "{LEFT} {RIGHT} move the piece"


@pytest.mark.parametrize("well", [[6, 6], [8, 9], [9, 9], [8, 10], [10, 20]])
def test_the_tip_is_clear_of_the_well(sim, well):
    sim.start("blocks", well=well)
    group = sim.app.game.view.well.group
    assert group.x + (6 * well[0] + 2) * group.scale <= sim.app.game.TIP_BOX[0]
    assert sim.app.game.table_variant() == tuple(well)


def test_a_clear_counts_once_through_a_pause_a_power_cycle_and_a_restart(sim):
    sim.start("blocks", "marathon", board=[ROW] * 5, piece=UPRIGHT)
    sim.keys("+up wait:2 -up")
    switch_off_and_continue(sim)
    sim.keys("wait:30 start settle a settle wait:30")
    assert figures(sim) == [0, 4, 1, 0, 0, 0]
    sim.start("blocks", "marathon")
    assert figures(sim) == [0, 4, 1, 0, 0, 0]


def test_a_slow_sprint_wins_no_award_for_speed(sim):
    sim.start("blocks", "sprint", board=[ROW] * 2, piece=UPRIGHT, lines=39)
    sim.app.game.play.ticks = 120 * 60
    sim.keys("up settle")
    assert (sim.state()["result"], sim.state()["awards"]) == ("won", ["First stack"])


@pytest.mark.parametrize(("mode", "percent"), [("sprint", 75), ("marathon", 20), ("ultra", -1)])
def test_a_loss_says_how_close_it_was(sim, mode, percent):
    sim.start("blocks", mode, board=[ROW] * 19, lines=30)
    sim.keys("up up up settle")
    assert (sim.state()["result"], sim.app.game.result_percent()) == ("lost", percent)
