"""Appearing, falling, clearing, holding and ending, in wells of any size."""

import itertools
import random

import pytest

from blocks_support import before_and_after, dealt, picture_of, pictured
from facets.games.blocks.modes import MODES, ROW
from facets.games.blocks.pieces import KIND_MASK
from facets.games.blocks.rules import GOAL_MET, GOING, TOPPED_OUT
from facets.games.blocks.supply import Supply
from facets_host.games.blocks.probe import cells_of, rows_of

CLEARS = {
    "one row": (0, """
        #.....  ......
        ##IIII  #.....
    """),
    "four rows under a stack": (1, """
        .#....  ......
        ##.#..  ......
        #####I  ......
        #####I  ......
        #####I  .#....
        #####I  ##.#..
    """),
    "rows that are apart": (1, """
        #####I  ......
        .####I  ......
        #####I  .#####
        #.###I  #.####
    """),
    "what is left hangs over a hole": (0, """
        OO....  ......
        OO####  ##....
        ..####  ..####
    """),
    "no row": (0, """
        .T....  .#....
        TTT##.  #####.
    """),
}  # fmt: skip


@pytest.mark.parametrize("name", CLEARS)
def test_clear(name):
    rotation, text = CLEARS[name]
    before, after = before_and_after(text)
    rules = pictured(before, rotation)
    rules.lock()
    rules.well.remove_full()
    assert picture_of(rules, len(after), piece=False) == after


@pytest.mark.parametrize(
    ("kind", "cells"),
    [
        ("I", [[3, 0], [4, 0], [5, 0], [6, 0]]),
        ("O", [[4, -1], [5, -1], [4, 0], [5, 0]]),
        ("T", [[4, -1], [3, 0], [4, 0], [5, 0]]),
    ],
)
def test_a_piece_appears_above_the_centre_and_drops_one_row(kind, cells):
    assert cells_of(dealt(piece={"kind": kind})) == cells


@pytest.mark.parametrize("width", [6, 7, 10, 31])
def test_in_classic_it_appears_in_the_top_row_of_any_well(width):
    for kind in "IOTSZJL":
        xs, ys = zip(
            *cells_of(dealt("classic", size=(width, 6), piece={"kind": kind})), strict=True
        )
        assert min(ys) == 0
        assert (width - 1 - max(xs)) - min(xs) in (0, 1)


def test_a_piece_stays_above_a_stack_that_fills_the_well():
    rules = dealt(board=["OOOOOOOOO."] * 20, piece={"kind": "T"})
    assert rules.ending == GOING
    assert max(y for _, y in cells_of(rules)) == -1


def test_locking_wholly_above_the_well_tops_out():
    rules = dealt(board=["OOOOOOOOO."] * 20, piece={"kind": "O", "at": [0, -2]})
    rules.lock()
    assert rules.ending == TOPPED_OUT


def test_locking_partly_above_it_does_not_unless_the_next_piece_overlaps():
    for x, ending in ((0, GOING), (4, TOPPED_OUT)):
        rules = dealt(board=["OOOOOOOOO."] * 19, piece={"kind": "O", "at": [x, -1]})
        rules.lock()
        assert rules.ending == GOING
        rules.spawn()
        assert rules.ending == ending


def test_classic_ends_when_a_new_piece_has_no_room():
    assert dealt("classic", size=(6, 6), board=["OOOOO."] * 4).ending == GOING
    assert dealt("classic", size=(6, 6), board=["OOOOO."] * 6).ending == TOPPED_OUT


@pytest.mark.parametrize(("mode", "lines", "level"), [("sprint", 40, 1), ("marathon", 150, 15)])
def test_the_goal_ends_the_game(mode, lines, level):
    for before, ending in ((lines - 2, GOING), (lines - 1, GOAL_MET)):
        rules = pictured("######IIII", mode=mode)
        rules.lines = before
        rules.lock()
        assert (rules.ending, rules.level) == (ending, level)


def test_hold_takes_the_next_piece_then_swaps_once_for_each_lock():
    rules = dealt(piece={"kind": "T", "rotation": 1, "at": [0, 9]}, next="IOS")
    tee = rules.piece.block
    assert rules.hold()
    assert (rules.held, rules.piece.block & KIND_MASK) == (tee, 1)
    assert not rules.hold()
    rules.fall(20)
    rules.lock()
    rules.spawn()
    assert rules.hold()
    assert cells_of(rules) == [[4, -1], [3, 0], [4, 0], [5, 0]]
    assert not dealt("classic").hold()


def drawn(seed, in_bags, count):
    supply = Supply(seed, in_bags)
    return [supply.take() for _ in range(count)]


def test_every_seven_pieces_are_one_of_each_in_its_own_colour():
    orders = set()
    for seed in range(30):
        blocks = drawn(seed, True, 70)
        for start in range(0, 70, 7):
            assert sorted(blocks[start : start + 7]) == [9 * kind for kind in range(1, 8)]
            orders.add(tuple(blocks[start : start + 7]))
    assert len(orders) > 270


def test_the_previews_are_what_comes():
    supply = Supply(5, True)
    for _ in range(10):
        assert list(supply.coming) == [supply.take() for _ in range(3)]


def test_classic_deals_any_kind_in_any_colour_and_the_same_for_a_number():
    assert len(set(drawn(1, False, 600))) == 49
    assert drawn(1, False, 20) == drawn(1, False, 20) != drawn(2, False, 20)


def test_gravity_follows_the_curve():
    for level in range(1, 16):
        seconds = (0.8 - 0.007 * (level - 1)) ** (level - 1)
        assert ROW / MODES["marathon"].speed(level) / 60 == pytest.approx(seconds, rel=0.001)


def test_each_classic_level_is_faster():
    speeds = [MODES["classic"].speed(level) for level in range(1, 31)]
    assert all(slow < fast for slow, fast in itertools.pairwise(speeds))
    assert speeds[-1] <= ROW


@pytest.mark.parametrize("size", [(4, 4), (5, 30), (6, 6), (7, 9), (10, 20), (90, 5)])
@pytest.mark.parametrize("mode", ["classic", "ultra"])
def test_random_play_keeps_every_block_and_never_overlaps(mode, size):
    width, height = size
    for seed in range(12):
        chance = random.Random(seed)
        rules = dealt(mode, seed, size)
        well, piece = rules.well, rules.piece
        while not rules.ending:
            for _ in range(6):
                chance.choice([rules.turn, rules.shift, rules.shift])(chance.choice([-1, 1]))
                rules.fall(chance.randrange(3))
                cells = cells_of(rules)
                assert all(0 <= x < width and y < height and not well.get(x, y) for x, y in cells)
                drop = rules.landing - piece.y
                for rows in range(drop + 2):
                    assert any(well.get(x, y + rows) for x, y in cells) == (rows > drop)
            rules.fall(height + 6)
            rules.lock()
            well.remove_full()
            filled = [y for y in range(-6, height) for x in range(width) if well.get(x, y)]
            assert len(filled) == 4 * rules.locks - width * rules.lines
            assert well.top == min(filled, default=height)
            assert all("." in row for row in rows_of(well))
            if not rules.ending:
                rules.spawn()
        assert rules.piece is piece
