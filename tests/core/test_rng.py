from collections import Counter
from itertools import pairwise

import pytest

from facets.core.rng import GAME_NUMBERS, Rng


def drawn(seed, limit, count):
    rng = Rng(seed)
    return [rng.below(limit) for _ in range(count)]


@pytest.mark.parametrize(
    ("seed", "sequence"),
    [
        (0, [595, 490, 999, 329, 828, 26]),
        (7, [923, 738, 75, 785, 833, 683]),
        (99999, [257, 210, 647, 359, 387, 819]),
    ],
)
def test_a_game_number_keeps_its_sequence_for_good(seed, sequence):
    assert drawn(seed, 1000, 6) == sequence


def chi_squared(counts, cells):
    expected = counts.total() / cells
    assert len(counts) == cells
    return sum((count - expected) ** 2 / expected for count in counts.values())


# With 35 degrees of freedom, chance passes 67 once in a thousand times.
def test_successive_pairs_are_spread_evenly():
    rolls = drawn(5, 6, 36_000)
    assert chi_squared(Counter(zip(rolls[::2], rolls[1::2], strict=True)), 36) < 67


def test_first_draws_are_spread_evenly_over_the_game_numbers():
    assert chi_squared(Counter(Rng(seed).below(36) for seed in range(7200)), 36) < 67


def test_neighbouring_game_numbers_deal_boards_no_more_alike_than_chance():
    boards = [drawn(seed, 6, 64) for seed in range(500)]
    alike = [sum(map(int.__eq__, *pair)) for pair in pairwise(boards)]
    assert sum(alike) / len(alike) == pytest.approx(64 / 6, abs=1)
    assert max(alike) < 26


def test_a_shuffle_gives_every_order_alike():
    rng, orders = Rng(1), Counter()
    for _ in range(4800):
        items = bytearray(range(4))
        rng.shuffle(items)
        orders[bytes(items)] += 1
    assert chi_squared(orders, 24) < 50


@pytest.mark.parametrize("seed", [0, 1, GAME_NUMBERS - 1])
def test_its_state_stays_a_small_integer(seed):
    rng = Rng(seed)
    for _ in range(5000):
        assert 0 <= rng.below(32768) < 32768
        assert 0 < rng.a < 2**30 and 0 < rng.b < 2**30
