"""The board and the scoring of Slide's classic mode, as text boards."""

import json
import random
from collections import Counter
from pathlib import Path

import pytest

from facets.games.slide.rules import Rules
from facets_host.games.slide.bot import take_turn
from slide_support import STEPS, classic, quest, rows, slid

VECTORS = list(map(json.loads, (Path(__file__).parent / "slide.jsonl").read_text().splitlines()))
JAMMED = "1212 2121 1212 2121"


@pytest.mark.parametrize("vector", VECTORS, ids=lambda v: f"{'/'.join(v['board'])} {v['move']}")
@pytest.mark.parametrize("mode", [classic, quest])
def test_vector(mode, vector):
    assert slid(mode(" ".join(vector["board"])), vector["move"]) == " ".join(vector["after"])


def test_a_game_starts_with_one_tile_and_its_number_fixes_the_deal():
    starts = [rows(Rules(seed)) for seed in range(200)]
    assert all(start.count(".") == 15 for start in starts)
    assert starts == [rows(Rules(seed)) for seed in range(200)]
    assert len(set(starts)) > 60


def test_the_new_tile_is_the_one_shown_and_may_take_any_empty_cell():
    places, kinds = Counter(), Counter()
    for seed in range(1000):
        rules = classic("1234 2345 34.. 45..", seed)
        promised = rules.next_kind
        take_turn(rules, STEPS["left"])
        assert rules.cells[rules.newest] == promised
        places[rules.newest] += 1
        kinds[rules.next_kind] += 1
    assert sorted(places) == [10, 11, 14, 15]
    assert sorted(kinds) == [1, 2, 3, 4, 5]
    assert min(places.values()) > 200
    assert min(kinds.values()) > 150


def test_a_press_that_moves_nothing_adds_a_tile_and_ends_the_streak():
    rules = classic("1... .... .... ....", streak=3)
    assert take_turn(rules, STEPS["left"])
    assert (rules.cells[0], rules.room(), rules.streak) == (1, 14, 0)


def test_a_press_that_moves_nothing_on_a_full_board_is_no_turn():
    rules = classic("1212 1323 4545 1212", streak=3)
    assert not take_turn(rules, STEPS["left"])
    assert (rules.moves, rules.streak, rules.is_over()) == (0, 3, False)


@pytest.mark.parametrize(
    ("board", "streak", "points"),
    [
        (".1.. .... .... ....", 2, 0),
        ("11.. .... .... ....", 0, 10),
        ("1111 .... .... ....", 0, 10),
        ("11.. 22.. .... ....", 0, 40),
        ("11.. 22.. 33.. 44..", 0, 160),
        ("11.. 22.. .... ....", 2, 120),
        ("11.. .... .... ....", 5, 50),
    ],
)
def test_merges_score_by_their_number_and_the_streak(board, streak, points):
    rules = classic(board, streak=streak)
    slid(rules, "left")
    assert rules.score == points


def test_equal_tiles_at_the_ends_of_two_rows_are_not_neighbours():
    assert classic(JAMMED).is_over()
    assert not classic(JAMMED[:-1] + ".").is_over()


def test_the_game_is_over_exactly_when_no_press_would_do_anything():
    chance = random.Random(1)
    for seed in range(150):
        rules = Rules(seed)
        while not rules.is_over():
            assert any(rules.plan(step) for step in STEPS.values())
            room = rules.room()
            if take_turn(rules, chance.choice(list(STEPS.values()))):
                assert rules.room() == room + rules.pairs - 1
        assert not any(rules.plan(step) for step in STEPS.values())
