import random
from collections import Counter

import pytest

from facets.games.gems.rules import GemsRules
from facets.games.match.board import BLAST, COLOURLESS, COLUMN, ICED, PRISM, ROW
from facets.games.match.rules import UNLIMITED
from facets.games.twist.rules import TwistRules
from facets_host.games.match.probe import read_board
from match_boards import filled, has_run, rules_for, swap, swaps_by_brute_force, swaps_found

both = pytest.mark.parametrize("kind", [GemsRules, TwistRules])


def dealt(kind, seed):
    rules = kind()
    rules.reset(seed, UNLIMITED)
    rules.deal()
    return rules


@both
def test_a_deal_has_no_match_and_has_a_move(kind):
    for seed in range(150):
        rules = dealt(kind, seed)
        assert not has_run(read_board(rules.board)), seed
        assert swaps_by_brute_force(rules.board) == swaps_found(rules) != set(), seed


@both
def test_a_number_deals_one_board_and_numbers_differ(kind):
    boards = {tuple(read_board(dealt(kind, seed).board)) for seed in [*range(50), *range(50)]}
    assert len(boards) == 50


@both
def test_no_match_stands_after_a_move_and_the_finder_still_agrees(kind):
    for seed in range(6):
        chance = random.Random(seed)
        rules = dealt(kind, seed)
        for _ in range(30):
            if not rules.moves.find():
                rules.reshuffle()
            cleared = rules.swap(*sorted(chance.choice(sorted(swaps_found(rules), key=sorted))))
            assert cleared
            while cleared:
                rules.collapse()
                cleared = rules.next_wave()
            if kind is TwistRules:
                rules.turn()
            rows = read_board(rules.board)
            assert not has_run(rows)
            assert "." not in "".join(rows)
            assert swaps_found(rules) == swaps_by_brute_force(rules.board)


def test_the_finder_agrees_among_ice_and_specials():
    for seed in range(100):
        chance = random.Random(seed)
        rules = dealt(GemsRules, seed)
        board = rules.board
        for cell in chance.sample(board.cells, 14):
            board.kinds[cell] = chance.choice((ROW, COLUMN, BLAST, ICED, ICED, ICED, PRISM))
            if board.kinds[cell] == PRISM:
                board.colours[cell] = COLOURLESS
        assert swaps_found(rules) == swaps_by_brute_force(board), seed


def test_a_move_in_the_last_row_and_column_is_found():
    rules = rules_for(filled("........ " * 6 + ".......R .....RR."))
    cell = rules.board.cell
    assert swaps_found(rules) >= {frozenset((cell(7, 6), cell(7, 7)))}


def test_a_swap_that_makes_no_line_changes_nothing():
    rows = filled("RRO..... " + "........ " * 7)
    rules = rules_for(rows)
    assert not swap(rules, (1, 0), (2, 0))
    assert (read_board(rules.board), rules.score, rules.moves_left) == (rows, 0, 30)


def test_gems_fall_in_order_into_the_gaps():
    rules = rules_for(filled("OYO..... YOY..... RROR.... " + "........ " * 5))
    assert swap(rules, (3, 2), (2, 2))
    rules.collapse()
    assert [row[:3] for row in read_board(rules.board)[1:3]] == ["OYO", "YOY"]
    assert read_board(rules.board)[2][3] == "O"


def test_the_second_wave_scores_double():
    rules = rules_for(filled("........ " * 5 + "........ .YR..... RRYYO..."))
    assert swap(rules, (2, 6), (2, 7))
    assert (rules.score, rules.combo) == (30, 1)
    rules.collapse()
    assert rules.next_wave()
    assert (rules.score, rules.combo) == (30 + 2 * 10 * rules.wave_size, 2)


@both
def test_a_reshuffle_keeps_the_gems_and_leaves_a_move(kind):
    kept = 0
    for seed in range(60):
        rules = dealt(kind, seed)
        before = Counter("".join(read_board(rules.board)))
        rules.reshuffle()
        rows = read_board(rules.board)
        assert not has_run(rows)
        assert swaps_by_brute_force(rules.board)
        kept += before == Counter("".join(rows))
    assert kept >= 58  # new colours are the last resort


def test_a_reshuffle_leaves_ice_in_place_and_keeps_specials():
    rules = rules_for(filled("r......* " + "........ " * 7), ice=[(3, 3), (4, 7)])
    rules.reshuffle()
    board = rules.board
    assert [c for c in board.cells if board.kinds[c] == ICED] == [
        board.cell(3, 3),
        board.cell(4, 7),
    ]
    assert {ROW, PRISM} <= set(board.kinds)


def test_ice_that_leaves_no_room_for_a_move_gives_way():
    chequers = [(x, y) for x in range(8) for y in range(8) if (x + y) % 2]
    rules = rules_for(filled("........ " * 8), ice=chequers)
    rules.reshuffle()
    assert swaps_by_brute_force(rules.board)
