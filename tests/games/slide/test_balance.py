"""Bots check the numbers. `pytest -s` prints the table in docs/games/slide.md."""

import functools
import random
from statistics import mean, stdev

import pytest

from facets.games.slide import quest, upgrades
from facets.games.slide.quest import Quest
from facets.games.slide.rules import Rules
from facets_host.games.slide.bot import KEYS, best_step, take_turn

GAMES = 100
MOST_MOVES = 2000
WARES = ("VIGOUR", "HERBS", "POWDER", "ARMOUR", "CHARM")


@functools.cache
def games(mode, depth, bought=(), count=GAMES):
    """Played for up to MOST_MOVES by a bot that looks `depth` moves ahead or, at 0, at random."""
    tops = [getattr(quest, name) for name in bought]
    levels = bytearray(upgrades.TOP_LEVEL * (index in tops) for index in range(upgrades.UPGRADES))
    finished = []
    for seed in range(count):
        rules = Quest(seed, levels) if mode == "quest" else Rules(seed)
        chance = random.Random(seed)
        while not rules.is_over() and rules.moves < MOST_MOVES:
            take_turn(rules, best_step(rules, depth) if depth else chance.choice(list(KEYS)))
        finished.append(rules)
    means = {
        name: round(mean(getattr(rules, name) for rules in finished), 1)
        for name in ("score", "moves", "floor", "coins")
        if hasattr(rules, name)
    }
    print(f"\n{mode}, looking {depth} ahead, with {bought}: {means}")
    return finished


def scores(*arguments):
    return [rules.score for rules in games(*arguments)]


@pytest.mark.parametrize("mode", ["classic", "quest"])
def test_looking_ahead_scores_at_least_twice_what_chance_does(mode):
    assert mean(scores(mode, 2, (), 40)) > mean(scores(mode, 1)) > 2 * mean(scores(mode, 0))


@pytest.mark.parametrize("ware", WARES)
def test_each_upgrade_helps_by_more_than_luck_would(ware):
    pairs = zip(scores("quest", 1), scores("quest", 1, (ware,)), strict=True)
    gains = [upgraded - plain for plain, upgraded in pairs]
    assert mean(gains) > 2 * stdev(gains) / GAMES**0.5


@pytest.mark.parametrize("settings", [("classic", 2, (), 40), ("quest", 2, WARES, 8)])
def test_the_best_bot_comes_to_an_end_even_with_everything_bought(settings):
    runs = games(*settings)
    assert [rules.moves for rules in runs if not rules.is_over()] == []


def test_a_careful_newcomer_slays_a_dragon_and_dies_of_wounds_rather_than_a_jam():
    runs = games("quest", 1)
    assert sum(rules.floor > 1 for rules in runs) > 0.9 * GAMES
    assert sum(rules.health == 0 for rules in runs) > 0.9 * GAMES
