"""Every deal of deduce can be won without a guess, and has exactly one order."""

import functools
import itertools

import pytest

import rainbow_solver
from facets.games.rainbow.dealer import Dealer
from facets.games.rainbow.field import BAD, MOUND, cell_at
from facets.games.rainbow.rules import SIZES, Rules
from facets_host.games.rainbow.bench import SLOWEST_DEAL
from facets_host.games.rainbow.probe import found_clues
from rainbow_solver import COLOURS, safe_mounds

DEALS = 1000
each_size = pytest.mark.parametrize("size", range(3), ids=["small", "medium", "large"])


def dealt(size, seed):
    rules = Rules(size, seed)
    steps = sum(rules.deal(Dealer))
    rules.open_start()
    return rules, steps


def seen(rules):
    field = rules.field
    return [
        "".join(
            "012345678#F.X"[tile] for tile in field.ground[cell_at(0, y) : cell_at(field.width, y)]
        )
        for y in range(field.height)
    ]


def dig_all_that_is_safe(rules):
    while safe := safe_mounds(seen(rules)):
        for spot in safe:
            if rules.field.ground[cell_at(*spot)] == MOUND:
                rules.dig(cell_at(*spot))


@functools.cache
def orders(clues):
    return rainbow_solver.orders(clues)


@each_size
def test_a_thousand_deals_are_won_without_a_guess_and_have_one_order(size):
    steps = {}
    for seed in range(DEALS):
        rules, steps[seed] = dealt(size, seed)
        assert not rules.found, seed
        dig_all_that_is_safe(rules)
        assert not rules.lost, seed
        assert sorted(rules.bag) == [1, 2, 3, 4, 5], seed
        assert "".join(seen(rules)).count("#") == rules.unflagged, seed
        assert abs(rules.unflagged - SIZES[size][2]) <= 4, seed
        (order,) = orders(tuple(map(tuple, found_clues(rules))))
        assert all(rules.place(COLOURS.index(ball) + 1, at) for at, ball in enumerate(order)), seed
    if size == 2:
        assert max(steps, key=steps.get) == SLOWEST_DEAL, "the bench times another deal"


@each_size
def test_every_clue_is_needed(size):
    for seed in range(60):
        rules = Rules(size, seed)
        rules.found = -1
        for three in itertools.combinations(found_clues(rules), 3):
            assert len(rainbow_solver.orders(three)) > 1, seed


def test_a_game_number_always_deals_the_same_and_others_differ():
    deals = [bytes(dealt(1, seed)[0].field.beneath) for seed in (*range(50), 7)]
    assert deals[-1] == deals[7]
    assert len(set(deals)) == 50
    assert len({bytes(Rules(0, seed).order) for seed in range(DEALS)}) == 120


def test_the_solver_will_not_guess():
    assert safe_mounds(["1#", "1#"]) == set()


def test_the_solver_sees_what_takes_two_numbers():
    assert safe_mounds(["###", "121", "000"]) == {(1, 0)}


def test_the_solver_is_stuck_on_many_fields_that_are_only_scattered():
    stuck = 0
    for seed in range(30):
        rules, _ = dealt(2, seed)
        field = rules.field
        field.lay("".join("X" if (at * at + seed * at) % 37 < 8 else "-" for at in range(104)))
        field.beneath[rules.start] = 0
        field.open(rules.start)
        dig_all_that_is_safe(rules)
        assert not rules.lost
        stuck += "".join(seen(rules)).count("#") > field.beneath.count(BAD)
    assert stuck > 10


def test_the_solver_finds_two_orders_where_the_clues_allow_a_mirror():
    chain = [(one, "next to", other) for one, other in itertools.pairwise(COLOURS)]
    assert rainbow_solver.orders(chain) == [COLOURS, COLOURS[::-1]]
