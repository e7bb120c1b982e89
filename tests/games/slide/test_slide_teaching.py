"""Tips and lifetime figures."""

import pytest

from facets_host import paths
from facets_host.simulator import Simulator
from slide_support import is_whole
from teaching import figures, has_arrow, switch_off_and_continue, texts, tip_after

EMPTY = "...."


@pytest.fixture
def sim():
    with Simulator() as simulator:
        yield simulator


def test_every_tip_fits_the_strip(monkeypatch):
    monkeypatch.chdir(paths.HANDHELD)
    assert max(map(len, texts("slide"))) <= 25


def test_the_first_tip_points_at_a_pair_until_one_is_merged(sim):
    sim.start("slide", board=["1.1.", EMPTY, "2...", EMPTY], next=4)
    assert tip_after(sim, "") == "Push {PAD} to merge a pair"
    assert has_arrow(sim, 72, 13, 12, 12)
    assert has_arrow(sim, 120, 13, 12, 12)
    assert tip_after(sim, "left") == "Push {PAD} to merge a pair"
    assert is_whole(sim)
    assert tip_after(sim, "left") is None
    assert is_whole(sim)
    switch_off_and_continue(sim)
    assert tip_after(sim, "") is None


def test_with_no_pair_the_first_tip_points_at_nothing(sim):
    sim.start("slide", board=["1...", EMPTY, EMPTY, EMPTY], next=4)
    assert tip_after(sim, "") == "Push {PAD} to merge a pair"
    assert not has_arrow(sim, 60, 10, 100, 106)


def test_a_crowded_board_is_warned_of_until_a_merge(sim):
    sim.start("slide", board=["1112", "3451", "2345", "45.."])
    assert tip_after(sim, "left") == "Merge, or the board jams!"
    assert tip_after(sim, "left") is None


@pytest.mark.parametrize(
    ("row", "tip"),
    [
        ("11..", "Moves hurt. Hearts heal!"),
        ("22..", "Merge coins for the shop"),
        ("33..", "Merge bricks for points"),
        ("44..", "Merge bombs for a blast"),
        ("55..", "Merged skulls curse you"),
        ("D44.", "Merge bombs by the dragon"),
    ],
)
def test_a_quest_explains_each_kind_until_it_is_used(sim, row, tip):
    def deal():
        sim.start("slide", "quest", board=[row, EMPTY, EMPTY, EMPTY], floor=3)

    sim.start("slide", board=["11..", EMPTY, EMPTY, EMPTY])
    sim.keys("left settle")
    deal()
    assert tip_after(sim, "") == tip
    sim.keys("left settle")
    switch_off_and_continue(sim)
    deal()
    assert tip_after(sim, "") != tip


def test_peeking_is_taught_once_bombs_are_known_until_it_is_tried(sim):
    sim.start("slide", board=["11..", EMPTY, EMPTY, EMPTY])
    sim.keys("left settle")
    sim.start("slide", "quest", board=["44..", EMPTY, "..4.", "4..."], next=1)
    assert tip_after(sim, "") == "Merge bombs for a blast"
    assert tip_after(sim, "left") == "Hold {A} and {PAD} to peek"
    assert tip_after(sim, "+a right -a") is None


def test_no_arrow_gives_a_tile_away_in_fog(sim):
    sim.start("slide", board=["11..", EMPTY, EMPTY, EMPTY])
    sim.keys("left settle")
    sim.start("slide", "quest", board=["1.1.", EMPTY, EMPTY, EMPTY], curse="fog")
    assert tip_after(sim, "") is None
    assert not has_arrow(sim, 58, 12, 102, 104)


@pytest.mark.parametrize("ticks", [3, 12, 25, 50, 120])
def test_a_dragon_counts_once_whenever_the_power_goes(sim, ticks):
    sim.start("slide", "quest", board=["44..", "D...", EMPTY, EMPTY])
    sim.keys(f"+left wait:{ticks} -left")
    switch_off_and_continue(sim)
    sim.keys("settle start settle a settle")
    assert figures(sim) == [0, 1, 1, 1, 1, 2]
    sim.start("slide", "quest")
    assert figures(sim) == [0, 1, 1, 1, 1, 2]
