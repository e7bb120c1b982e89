"""The bot's win rate on each level: python -m facets_host.games.gems.journey [DEALS]"""

import sys

from facets_host import paths
from facets_host.games.gems import bot as gems
from facets_host.games.match import bot as match

paths.pure_module("facets")

from facets.games.gems import level  # noqa: E402 (found only once the line above has run)
from facets.games.gems.goals import Goals  # noqa: E402
from facets.games.gems.rules import GemsRules  # noqa: E402

LEVELS = len(list(paths.HANDHELD.glob("lib/facets/games/gems/levels/[0-9][0-9].txt")))


def read_level(number: int) -> level.Level:
    path = paths.HANDHELD / f"lib/facets/games/gems/levels/{number:02d}.txt"
    return level.parse(path.read_bytes(), path.name)


def dealt(chosen: level.Level, seed: int) -> GemsRules:
    rules = GemsRules()
    rules.goals = Goals(chosen.terms(0))
    rules.reset(seed, chosen.moves)
    rules.deal()
    return rules


def play(chosen: level.Level, seed: int) -> GemsRules:
    """One whole game on the rules alone, with no keys or ticks."""
    rules = dealt(chosen, seed)
    while not rules.result():
        if not rules.moves.find():
            rules.reshuffle()
            continue
        cleared = rules.swap(*match.best_swap(rules, gems.judge))
        while cleared:
            rules.collapse()
            cleared = rules.next_wave()
    return rules


def win_rate(number: int, deals: int) -> float:
    chosen = read_level(number)
    return sum(play(chosen, seed).result() == "won" for seed in range(deals)) / deals


if __name__ == "__main__":
    for number in range(1, LEVELS + 1):
        print(f"{number:2d} {win_rate(number, int(sys.argv[1]) if sys.argv[1:] else 200):4.0%}")
