"""Tumble's rules on text boards, and the solver's copy of them."""

import json
import random
from pathlib import Path

import pytest

from facets.games.twist.tumble_rules import TumbleRules
from facets_host.games.twist import solver
from facets_host.games.twist.probe import MARKS

VECTORS = [json.loads(line) for line in Path(__file__).with_name("tumble.jsonl").open()]


def rows_of(text):
    """The board's bottom rows, under empty ones."""
    return (["......."] * 7 + text.split())[-7:]


def rules_for(rows, par=3):
    rules = TumbleRules()
    rules.reset(0, -1)
    rules.load(1, par, bytes(MARKS.index(mark) for mark in "".join(rows)))
    return rules


def picture(rules):
    text = "".join(MARKS[rules.board.colours[cell]] for cell in rules.board.cells)
    return [text[at : at + 7] for at in range(0, 49, 7)]


def make(rules, move):
    """A whole move, in play's order. Returns whether it was allowed."""
    if not move:
        rules.moves_made += 1
    elif rules.swap(*(rules.board.cell(*point) for point in move)):
        rules.collapse()
    else:
        return False
    for turns in (True, False):
        while rules.next_wave():
            rules.collapse()
        if turns and not rules.result():
            rules.turn()
    return True


def undo(rules):
    rules.back()
    for move in range(rules.moves_made):
        rules.advance(move)


def random_board(chance):
    while True:
        marks = chance.choices("RGB.#@", (6, 6, 4, 10, 3, 1), k=49)
        board = solver.fallen(solver.from_rows([marks[at : at + 7] for at in range(0, 49, 7)]))
        if not solver.runs(board):
            return board


@pytest.mark.parametrize("vector", VECTORS, ids=range(len(VECTORS)))
def test_a_move_ends_as_a_separate_program_has_it(vector):
    rules = rules_for(vector["board"])
    assert make(rules, vector["swap"])
    assert picture(rules) == vector["after"]
    after = solver.trace(solver.from_rows(vector["board"]), vector["swap"])[0]
    assert solver.to_rows(after) == vector["after"]


SITUATIONS = {
    "b lays a row against the left wall, and it falls": (
        "R.G.B..",
        None,
        "R...... G...... B......",
    ),
    "a wall turns and stays in the air, and its orb drops": (
        "..R.... ..#.... ....... ....... .......",
        None,
        "....... ....... ...#... ....... ....... ....... ....R..",
    ),
    "an orb lands on a wall": (
        "R..#...",
        None,
        "....... ....... R...... #...... ....... ....... .......",
    ),
    "the turn makes a run": ("G...... R.R.R..", None, ".G....."),
    "a stone parts a run": ("R.R@R..", None, "R...... R...... @...... R......"),
    "stones never match": ("@.@.@.R", None, "@...... @...... @...... R......"),
    "walls never match": ("###...R", None, "#...... #...... #...... " + "....... " * 3 + "R......"),
    "four clear only themselves": (
        "..R.... RRGRB.B",
        ((2, 5), (2, 6)),
        "G...... B...... B......",
    ),
    "five leave the rest of their colour": (
        "..R...R RRGRR.G",
        ((2, 5), (2, 6)),
        "G...... GR.....",
    ),
    "a win before the turn leaves the walls unturned": (
        "RGR.... GRG...#",
        ((1, 5), (1, 6)),
        "......#",
    ),
}


@pytest.mark.parametrize("name", SITUATIONS)
def test_a_move(name):
    before, move, after = SITUATIONS[name]
    rules = rules_for(rows_of(before))
    assert make(rules, move)
    assert picture(rules) == rows_of(after)


@pytest.mark.parametrize("other", "@#.G")
def test_only_two_orbs_that_make_a_run_may_swap(other):
    rows = rows_of("RR" + other + ("B" if other == "G" else "R") + "...")
    rules = rules_for(rows)
    assert not make(rules, ((2, 6), (3, 6)))
    assert (picture(rules), rules.moves_made, rules.find_swaps()) == (rows, 0, 0)


@pytest.mark.parametrize(("row", "x"), [("RR.R...", None), ("R.R.GRG", 4), ("R.RR..B", 6)])
def test_a_colour_of_one_or_two_is_lost(row, x):
    rules = rules_for(rows_of(row))
    assert rules.lost() == (0 if x is None else rules.board.cell(x, 6))


def test_par_earns_three_stars_and_two_more_moves_earn_two():
    rules = rules_for(rows_of("RR.R..."), par=4)
    assert [rules.stars(moves) for moves in (3, 4, 5, 6, 7, 500)] == [3, 3, 2, 2, 1, 1]


def test_a_score_falls_with_each_move_over_par_and_gains_nothing_under_it():
    rules, scores = rules_for(rows_of("RR.R..."), par=4), []
    for rules.moves_made in (1, 4, 5, 8):
        rules.finish()
        scores.append(rules.score)
    assert scores == [430, 430, 344, 215]


@pytest.mark.parametrize("seed", range(25))
def test_random_play_agrees_with_the_solver_and_undoes_to_the_start(seed):
    chance = random.Random(seed)
    board = random_board(chance)
    rules, past = rules_for(solver.to_rows(board)), []
    for _ in range(16):
        if past and (chance.random() < 0.25 or rules.result()):
            undo(rules)
            board = past.pop()
        else:
            moves = list(solver.moves(board))
            count = rules.find_swaps()
            swaps = zip(rules.moves.sources[:count], rules.moves.targets[:count], strict=True)
            points = {tuple((cell % 8, cell // 8 - 1) for cell in sorted(swap)) for swap in swaps}
            assert points == set(moves) - {None}
            move = chance.choice(moves)
            past.append(board)
            board = solver.trace(board, move)[0]
            assert make(rules, move)
        assert picture(rules) == solver.to_rows(board)
        assert bool(rules.lost()) == solver.is_dead(board)
    while past:
        undo(rules)
        assert picture(rules) == solver.to_rows(past.pop())
    assert (rules.moves_made, rules.record) == (0, b"")


def test_the_record_does_not_grow_with_turns():
    rules = rules_for(rows_of("R.G.B.#"))
    for _ in range(300):
        before = picture(rules)
        make(rules, None)
    undo(rules)
    assert (picture(rules), rules.record) == (before, b"")


def shortest_by_brute_force(board, most):
    """With no memory of boards, and no giving up on a colour."""
    boards = [board]
    for length in range(1, most + 1):
        boards = [solver.trace(each, move)[0] for each in boards for move in solver.moves(each)]
        if not all(map(solver.orbs_in, boards)):
            return length
    return None


def test_the_solver_misses_no_shorter_way():
    chance, solved = random.Random(1), 0
    for _ in range(60):
        marks = chance.sample("RRRRGGG#" + "." * 13, 21)
        rows = rows_of(" ".join("".join(marks[at : at + 7]) for at in (0, 7, 14)))
        board = solver.fallen(solver.from_rows(rows))
        solution = solver.survey(board, 4).solution
        assert (solution and len(solution)) == shortest_by_brute_force(board, 4)
        solved += bool(solution)
    assert solved > 5
