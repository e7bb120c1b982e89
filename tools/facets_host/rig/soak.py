"""Mashes the keys at random on the VM, in a board's heap, with slow frames thrown in.

python -m facets_host.rig.soak [--ticks N] [--seed N] [--source] [GAME ...]
"""

import argparse
import itertools
import random
import sys
from typing import Any

from facets_host.rig import fetch, images, player, tour
from facets_host.rig.board import HEAP_LIMIT, Board, RigError
from facets_host.rig.vm.protocol import KEYS

UPTIME_MS = 45_000  # The tick counter wraps 65.5 s after power-on.
_LEAST_SPELLS = 16
_LONGEST_SPELL = 20_000
_LEAK_BYTES = 128  # from each quarter of the run to the next
_SETTLING_BYTES = 2048  # what filling top tens and late names add in all
_WEIGHTS = [1 if key == "start" else 4 if key in ("b", "select") else 10 for key in KEYS]


def soak(image: images.Image, entry: Any, ticks: int, seed: int = 0) -> list[int]:
    """Raises RigError at a fault. Returns the bytes alive after each spell of play."""
    chance = random.Random(f"{entry.name} {seed}")
    hardware = chance.choice(("pygamer", "pybadge"))
    spell = min(ticks // _LEAST_SPELLS, _LONGEST_SPELL)
    alive: list[int] = []
    with Board(image, HEAP_LIMIT, hardware=hardware, uptime_ms=UPTIME_MS, seed=seed) as board:
        try:
            modes, mashed = itertools.cycle(entry.modes), 0
            for mode in entry.modes:  # What a mode loads the first time is no leak.
                tour.enter(board, entry.name, mode.name, chance)
                tour.leave(board, "modes")
            while mashed < ticks or len(alive) < _LEAST_SPELLS:
                tour.enter(board, entry.name, next(modes).name, chance)
                # Going to the menu would bring a fresh heap, and hide a leak.
                board.evaluate("probes.stay(app)")
                mashed += mash(board, chance, spell)
                tour.leave(board, "modes")
                # Modes weigh differently, and mashing may have left the game in any of them.
                tour.enter(board, entry.name, entry.modes[0].name, chance)
                tour.leave(board, "modes")
                alive.append(board.evaluate("alive()"))
            check_level(alive)
        except RigError as error:
            where = f"{entry.name}, seed {seed}, on a {hardware}, by step {board.steps:,}"
            raise RigError(f"{where}: {error}") from None
    return alive


def mash(board: Board, chance: random.Random, ticks: int) -> int:
    """Returns the steps that it took."""
    began = board.steps
    held: set[str] = set()
    while board.steps - began < ticks:
        key = chance.choice(sorted(held)) if held and chance.random() < 0.6 else ""
        key = key or chance.choices(KEYS, _WEIGHTS)[0]
        held ^= {key}
        board.set_key(key, key in held)
        steps = chance.choice((0, 1, 1, 2, 3, 5, 8, 20)) if chance.random() < 0.998 else 700
        late_ms = chance.choice((17, 40, 120, 3000)) if chance.random() < 0.1 else 0
        board.run(steps, late_ms=late_ms)
        player.check(board)
    for key in sorted(held):
        board.set_key(key, False)
    board.run(10)  # for presses that are still queued
    return board.steps - began


def check_level(alive: list[int]) -> None:
    """Code that loads late and a filling save raise the heap a little. A leak never stops."""
    size = len(alive) // 4
    floors = [min(alive[start * size : (start + 1) * size]) for start in range(4)]
    rises = [later - earlier for earlier, later in itertools.pairwise(floors)]
    if min(rises) > _LEAK_BYTES and sum(rises) > _SETTLING_BYTES:
        raise RigError(f"the heap keeps growing: {floors} B alive in the four quarters of the run")


def main() -> int:
    entries = {entry.name: entry for entry in tour.games()}
    parser = argparse.ArgumentParser(description=(__doc__ or "").partition("\n")[0])
    parser.add_argument("games", nargs="*", metavar="GAME", help="by default, all")
    parser.add_argument("--ticks", type=int, default=1_000_000, help="for each game")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--source", action="store_true", help="run the drive as plain source")
    args = parser.parse_args()
    if args.ticks < 1000:
        parser.error("--ticks must be 1000 or more")
    if not set(args.games) <= set(entries):
        parser.error(f"the games are {', '.join(entries)}")
    try:
        image = images.facets().source if args.source else images.facets().compiled
        for name in args.games or entries:
            alive = soak(image, entries[name], args.ticks, args.seed)
            print(f"{name}: no fault; alive between games: {alive[0]:,} B, then {alive[-1]:,}")
    except (RigError, fetch.UnavailableError) as error:
        print(error, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
