"""Dig: the rubble, how it comes up, and what ends the game."""

import itertools

import pytest

from blocks_support import Table, dealt
from facets.games.blocks.rules import GOAL_MET
from facets_host.games.blocks import bot
from facets_host.games.blocks.probe import rows_of
from facets_host.simulator import Simulator
from teaching import has_arrow, tip_after

UPRIGHT = {"kind": "I", "rotation": 1}
# Game 0's rubble, from the top down
RUBBLE = [
    row for row in rows_of(dealt("dig").well) + rows_of(dealt("dig", lines=9).well) if "#" in row
]


def stack(rules):
    return [row for row in rows_of(rules.well) if row.strip(".")]


def into_column(x, **setup):
    """An upright I is dropped down that column of game 0."""
    table = Table(dealt("dig", piece=UPRIGHT | {"at": [x - 2, 0]}, **setup))
    return table.keys("up settle").rules


def test_a_game_number_always_deals_the_same_rubble():
    assert "".join(str(row.index(".")) for row in RUBBLE) == "240486941041430352"


@pytest.mark.parametrize("seed", [0, 1, 7, 4321, 99_999])
def test_there_are_18_rows_each_with_one_gap_that_is_not_under_the_last(seed):
    rows = stack(dealt("dig", seed)) + stack(dealt("dig", seed, lines=9))
    assert len(rows) == 18
    assert all(sorted(row) == sorted("#########.") for row in rows)
    assert all(above != below for above, below in itertools.pairwise(rows))
    assert dealt("dig", seed).supply.coming == dealt("sprint", seed).supply.coming


def test_gaps_come_in_every_column_and_differ_from_game_to_game():
    games = [tuple(row.index(".") for row in stack(dealt("dig", seed))) for seed in range(60)]
    assert len(set(games)) == 60
    assert {game[0] for game in games} == set(range(10))


def test_filling_the_gap_brings_up_a_row_and_leaves_the_stack_where_it_was():
    rules = into_column(2, board=["OO.....ZZ."])
    assert stack(rules) == ["..I.......", "..I.......", "OOI....ZZ.", *RUBBLE[1:10]]
    assert (rules.to_go(), rules.lines) == (17, 1)


def test_clearing_only_your_own_row_digs_nothing():
    rules = into_column(9, board=["OOSSZZLLJ."])
    assert stack(rules) == [".........I"] * 3 + RUBBLE[:9]
    assert (rules.to_go(), rules.lines) == (18, 1)


def test_your_own_row_and_the_rubble_can_go_together():
    rules = into_column(2, board=["OO.SSZZLLJ", "TT.T......"])
    assert stack(rules) == ["..I.......", "TTIT......", *RUBBLE[1:10]]
    assert (rules.to_go(), rules.lines) == (17, 2)


def test_nothing_comes_up_once_the_last_row_shows():
    rules = into_column(RUBBLE[9].index("."), lines=9)
    assert stack(rules)[3:] == RUBBLE[10:]
    assert (rules.to_go(), rules.ending) == (8, 0)


def test_the_last_row_wins_whatever_is_left_above_it():
    rules = into_column(RUBBLE[17].index("."), lines=17)
    assert (rules.to_go(), rules.ending, len(stack(rules))) == (0, GOAL_MET, 3)


@pytest.mark.parametrize("seed", [4, 5])
def test_to_the_end_the_rubble_is_whole_and_lowest_and_no_block_is_lost(seed):
    table = Table(dealt("dig", seed))
    rules = table.rules
    rubble = stack(rules) + stack(dealt("dig", seed, lines=9))
    while not rules.ending:
        for word in bot.move(table):
            table.keys(word)
        table.keys("settle")
        rows, dug = stack(rules), 18 - rules.to_go()
        shown = rubble[dug : dug + 9]
        assert [row for row in rows if "#" in row] == rows[len(rows) - len(shown) :] == shown
        blocks = sum(mark not in ".#" for row in rows for mark in row)
        assert blocks == 4 * rules.locks - 10 * rules.lines + 9 * dug
        assert rules.well.top == 20 - len(rows)
    assert rules.ending == GOAL_MET


@pytest.mark.parametrize("board", ["pygamer", "pybadge"])
def test_the_bot_wins_through_the_keys_and_its_time_is_the_score(board):
    with Simulator(board, paint=False) as sim:
        sim.start("blocks", "dig", 8)
        sim.keys("auto:110 settle")
        state = sim.state()
        assert (state["screen"], state["result"]) == ("over", "won")
        assert state["scores"] == [{"name": "AAA", "score": sim.app.game.play.ticks * 50 // 3}]


def test_a_loss_is_not_ranked_and_says_how_deep_it_got():
    with Simulator(paint=False) as sim:
        sim.start("blocks", "dig", lines=9)
        sim.keys("up " * 12 + "settle")
        state = sim.state()
        assert (state["result"], state["scores"], state["awards"]) == ("lost", [], ["First stack"])
        assert sim.app.game.result_percent() == 50


@pytest.mark.parametrize("ticks", [2, 14, 30])
def test_a_game_that_is_switched_off_as_a_row_comes_up_goes_on_the_same(ticks):
    with Simulator(paint=False) as sim:
        sim.start("blocks", "dig", piece=UPRIGHT | {"at": [0, 0]})
        sim.keys(f"+up wait:{ticks} -up start settle")
        sim.power_cycle()
        sim.keys("a settle a settle")
        assert sim.state()["board"][8:] == ["..I......."] * 3 + RUBBLE[1:10]
        assert sim.state()["to_go"] == 17


def test_the_tip_points_at_the_gap_until_a_row_of_rubble_goes():
    with Simulator() as sim:
        sim.start("blocks", "dig", piece=UPRIGHT | {"at": [0, 0]})
        for tip in range(7):
            sim.app.game.kit.learn(tip)
        assert tip_after(sim, "") == "Fill the gap to dig down"
        assert has_arrow(sim, 59, 66, 12, 12)
        assert tip_after(sim, "up settle") is None
