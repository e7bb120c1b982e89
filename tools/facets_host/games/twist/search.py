"""Colours a plan for a tumble level: python -m facets_host.games.twist.search PLAN PAR [COLOURS]

PLAN is a text file of seven rows, with `?` for an orb of any colour. The search changes a few
orbs at a time, keeps what makes a better puzzle, and prints the best as a level's file. It adds or
drops an orb if that is worth it.
"""

import argparse
import math
import random
import sys
from collections.abc import Callable
from pathlib import Path

from facets_host.games.twist import solver
from facets_host.games.twist.solver import Board, Move

_UNSOLVED = -200
_HEAT = 3.0  # a step this much worse is taken about one time in three
_PATIENCE = 1500  # steps with no gain, before it starts afresh
_SHAPE = str.maketrans(solver.ORBS, "?" * len(solver.ORBS))


def interest(board: Board, solution: list[Move]) -> float:
    """High if there are wrong moves to tempt the player, and the turns clear orbs of their own."""
    swaps = solver.swaps_in(solution)
    pattern = "".join("s" if move else "B" for move in solution)
    worth = -15.0 * max(0, math.ceil(len(solution) / 2) - swaps)
    worth += 3 * min(pattern.count("B"), len(solution) // 3) - 2 * pattern.count("BB")
    worth -= 8 * ("BBB" in pattern) + 4 * pattern.endswith("BB")
    tumbles = 0
    for step, move in enumerate(solution):
        others = len(list(solver.moves(board))) - 1 - bool(move)
        worth += (0, 2, 3)[min(others, 2)] * (2 if step == 0 else 1)
        board, before, after = solver.trace(board, move)
        tumbles += bool(after)
    return worth + 3 * min(tumbles, 2) + 2 * min(before + after - 1, 2)  # and a grand finish


def merit(board: Board, par: int) -> float:
    found = solver.survey(board, par + 1)
    if found.solution is None:
        return _UNSOLVED - found.fewest_orbs
    if len(found.solution) != par:
        return -40 - 12 * abs(len(found.solution) - par)
    return interest(board, found.solution) - 6 * min(found.ways - 1, 4)


def untidiness(board: Board, plan: Board) -> float:
    """For each orb that the plan does not have, or that it lacks; more if that looks lopsided."""
    shape = board.translate(_SHAPE)
    if shape == plan:
        return 0
    columns = shape.split("|")[: solver.SIZE]
    return 1.5 * sum(map(str.__ne__, shape, plan)) + 4 * (columns != columns[::-1])


def changed(board: Board, colours: str, chance: random.Random) -> Board:
    cells = list(board)
    orbs = [at for at, mark in enumerate(board) if mark in colours]
    for _ in range(chance.choice((1, 1, 2, 3))):
        first, second, way = chance.choice(orbs), chance.choice(orbs), chance.random()
        if way < 0.6:
            cells[first], cells[second] = cells[second], cells[first]
        elif way < 0.85:
            cells[first] = chance.choice(colours)
        elif way < 0.93:
            cells[first] = "."
        elif cells[gap := chance.randrange(len(cells))] == ".":
            cells[gap] = chance.choice(colours)
    return solver.fallen("".join(cells))


def climb(
    plan: Board, colours: str, judge: Callable[[Board], float], tries: int, chance: random.Random
) -> tuple[float, Board]:
    """The best that it finds, with its merit. Every colour is used."""
    best = here = (-math.inf, plan)
    stuck = 0
    for _ in range(tries):
        if here[1] is plan:
            board = "".join(chance.choice(colours) if mark == "?" else mark for mark in plan)
        else:
            board = changed(here[1], colours, chance)
        if min(map(board.count, colours)) < 3 or solver.runs(board):
            continue
        worth = judge(board)
        worth -= untidiness(board, plan) / (8 if worth < _UNSOLVED else 1)
        stuck = 0 if worth > here[0] + _HEAT else stuck + 1
        if worth >= here[0] + (0.5 if worth < _UNSOLVED else _HEAT) * math.log(1 - chance.random()):
            here = worth, board
            best = max(best, here)
        if stuck > _PATIENCE:
            here, stuck = (-math.inf, plan), 0
    return best


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="python -m facets_host.games.twist.search", description="Colours a tumble level."
    )
    parser.add_argument("plan", type=Path, help="seven rows of .#@, and ? for any orb")
    parser.add_argument("par", type=int)
    parser.add_argument("colours", nargs="?", default="RGB", type=str.upper)
    parser.add_argument("--tries", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args(arguments)
    try:
        rows = args.plan.read_text("utf-8-sig").upper().split()
    except (OSError, ValueError) as error:
        parser.error(f"{args.plan} cannot be read: {error}")
    marks = set("".join(rows))
    if [len(row) for row in rows] != [solver.SIZE] * solver.SIZE or marks - set(".#@?"):
        parser.error(f"{args.plan} needs seven rows, each of seven of .#@?")
    if "?" not in marks or not args.colours or set(args.colours) - set(solver.ORBS):
        parser.error("there must be a ? in the plan, and colours from ROYGBV to give it")
    plan = solver.fallen(solver.from_rows(rows))
    chance = random.Random(args.seed)
    _, board = climb(plan, args.colours, lambda each: merit(each, args.par), args.tries, chance)
    solution = None if "?" in board else solver.survey(board, args.par).solution
    if len(solution or ()) != args.par:
        print(f"Nothing of par {args.par} was found. Try more --tries.", file=sys.stderr)
        return 1
    print(f"name: {args.plan.stem[:20]}\npar: {args.par}", *solver.to_rows(board), sep="\n")
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
