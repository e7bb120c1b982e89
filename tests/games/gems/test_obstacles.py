"""Holes (#), crates (1 and 2, by their hits to go) and relics ($)."""

import random

import numpy as np
import pytest

from facets.games.gems import level
from facets.games.gems.goals import Goals
from facets.games.match.board import COLOURLESS, HOLE, RELIC, WALL
from facets.games.match.play import FALLING
from facets_host.games.gems import journey
from facets_host.games.match import probe as match
from facets_host.simulator import Simulator
from match_boards import filled, has_run, rules_for, swap, swaps_by_brute_force, swaps_found
from shell_support import know_the_tips
from teaching import switch_off_and_continue, tip_after

NEW_LEVELS = range(25, journey.LEVELS + 1)
EMPTY = "........ "


def case(name, source, target, boards, **kinds):
    return pytest.param(source, target, boards, kinds, id=name)


# The last rows of a board; beside it, the same once its first wave has fallen. Y is a gem to watch.
CASES = [
    case("a gem falls past a hole", (2, 7), (2, 6), """
        Y.......  ........
        ##......  ##......
        RR......  Y.......
        ..R.....  ........
    """),
    case("a gem falls past a crate that no clear is beside", (2, 7), (2, 6), """
        Y.......  ........
        1.......  1.......
        ........  Y.......
        RR......  ........
        ..R.....  ........
    """),
    case("a crate breaks beside a run, but not at its corner", (2, 7), (2, 6), """
        1..1....  ...1....
        RR.1....  ........
        ..R1....  ...1....
    """),
    case("a banded crate takes one hit from a wave that is on two sides of it", (2, 7), (2, 6), """
        ..R.....  ........
        .2R.....  .1......
        RR......  ........
        ..R.....  ........
    """),
    case("a breaking crate does not break the next", (2, 7), (2, 6), """
        RR.11...  ....1...
        ..R.....  ........
    """),
    case("a line gem reaches past a hole and a relic, and hits a crate", (2, 7), (2, 6), """
        rR.#$.2Y  ...#$.1.
        ..R.....  ........
    """),
    case("a relic falls with the gems", (2, 7), (2, 6), """
        $.......  ........
        RR......  $.......
        ..R.....  ........
    """),
]  # fmt: skip


def on_a_journey(rows, **kinds):
    rules = rules_for(rows, **kinds)
    rules.goals = Goals((1, 30, 6, b"", bytes(10), 99_999, [1, 2]))
    rules.goals.recount(rules.board)
    return rules


def bottom(rows):
    return filled(EMPTY * (8 - len(rows)) + " ".join(rows))


@pytest.mark.parametrize(("source", "target", "boards", "kinds"), CASES)
def test_the_board_after_a_wave(source, target, boards, kinds):
    before, after = boards.split()[::2], boards.split()[1::2]
    rules = on_a_journey(bottom(before), **kinds)
    assert swap(rules, source, target)
    rules.collapse()
    shown = match.read_board(rules.board)[-len(after) :]
    assert ["".join(c if c in "Y#12$" else "." for c in row) for row in shown] == after


@pytest.mark.parametrize(
    ("rows", "left"),
    [
        pytest.param("$.R..... RR......", 0, id="at the foot of the board"),
        pytest.param("$.R..... RR...... #.......", 0, id="with only holes under it"),
        pytest.param("$.R..... RR...... #....... ........", 1, id="not over a gem beyond a hole"),
        pytest.param("$.R..... RR...... 2.......", 1, id="not over a crate"),
    ],
)
def test_a_relic_leaves(rows, left):
    rows = rows.split()
    rules = on_a_journey(bottom(rows))
    y = 8 - len(rows)
    assert swap(rules, (2, y), (2, y + 1))
    rules.collapse()
    rules.next_wave()
    assert rules.goals.collect[8] == left


def check(rules, holes):
    """What must hold of any board at rest."""
    board, rows = rules.board, match.read_board(rules.board)
    text = "".join(rows)
    assert [at for at, mark in enumerate(text) if mark == "#"] == holes
    assert all(
        board.colours[cell] <= COLOURLESS or board.colours[cell] > WALL for cell in board.cells
    )
    assert not has_run(rows) and rules.moves.find()
    left = text.count("$"), text.count("1") + text.count("2")
    assert tuple(rules.goals.collect[8:]) == left


def wander(chosen, seed, moves):
    """Random swaps, with a check after each, until no goal but the score is left."""
    chance, rules = random.Random(seed), journey.dealt(chosen, seed)
    holes = [at for at, mark in enumerate(chosen.cells) if mark == HOLE]
    assert swaps_found(rules) == swaps_by_brute_force(rules.board)
    for _ in range(moves):
        check(rules, holes)
        if not any(rules.goals.collect):
            break
        at = chance.randrange(rules.moves.count)
        cleared = rules.swap(rules.moves.sources[at], rules.moves.targets[at])
        assert cleared
        while cleared:
            rules.collapse()
            cleared = rules.next_wave()
        if not rules.moves.find():
            rules.reshuffle()
    return rules


@pytest.mark.parametrize("number", NEW_LEVELS)
def test_a_level_always_deals_a_move_with_all_of_its_obstacles(number):
    chosen = journey.read_level(number)
    holes = [at for at, mark in enumerate(chosen.cells) if mark == HOLE]
    for seed in range(20):
        rules = journey.dealt(chosen, seed)
        check(rules, holes)
        assert bytes(rules.goals.collect) == chosen.terms(0)[4]


@pytest.mark.parametrize("number", NEW_LEVELS)
def test_even_random_swaps_meet_every_goal_in_the_end_and_leave_no_gap(number):
    for seed in range(2):
        assert not any(wander(journey.read_level(number), seed, 1500).goals.collect)


def test_any_board_that_a_file_may_have_can_be_played_and_strands_no_relic():
    chance, played = random.Random(1), 0
    while played < 12:
        marks = chance.choices(["", "holes", "crates", "relics"], [44, 10, 8, 2], k=64)
        text = "moves: 9\ncolours: 5\nscore: 10\nstars: 10 20\n"
        for key in ("holes", "crates", "relics"):
            cells = "".join("*" if mark == key else "." for mark in marks)
            text += "\n".join([key + ":", *(cells[at : at + 8] for at in range(0, 64, 8)), ""])
        try:
            chosen = level.parse(text.encode(), "x.txt")
        except ValueError:
            continue
        played += 1
        assert RELIC not in wander(chosen, played, 3000).board.colours


FALL = {
    "board": bottom(["Y.......", "#1......", "#.......", "..R.....", "RR......"]),
    "cursor": [2, 6],
}


def test_falling_gems_pass_behind_what_stays_put():
    with Simulator() as sim:
        sim.start("gems", "journey", **FALL)
        know_the_tips(sim)
        sim.keys("wait:1")
        rest = sim.display.panel.pixels[59:73, 46:74].copy()
        sim.keys("a +down")
        while sim.app.game.play.phase != FALLING:
            sim.tick()
        same = []
        while sim.app.game.play.phase == FALLING:
            same.append((sim.display.panel.pixels[59:73, 46:74] == rest).mean())
            sim.tick()
    assert len(same) > 10 and min(same) > 0.9  # a spark or the points may cross them


@pytest.mark.parametrize("number", [32, 48, 60])
def test_displayio_takes_back_the_same_board_that_the_canvas_drew(number):
    with Simulator(options={"hints": 0, "reduced_motion": 0}) as sim:
        sim.start("gems", "journey", 3, level=number)
        for _ in range(4):
            sim.keys("auto:1 wait:2")
            shown, wanted = (
                np.array(each)[3:115, 46:158] for each in (sim.image(), sim.repainted())
            )
            assert (shown == wanted).all()


def test_the_last_levels_ice_gives_way_to_the_obstacles_pictures():
    with Simulator(paint=False) as sim:
        sim.start("gems", "journey", level=24)
        sim.start("gems", "journey", level=60)
        assert all(sim.app.game.view.motion.art.tiles[-4:])
        assert len(sim.app.game.view.motion.still.sprites) <= 6


def test_a_level_with_every_obstacle_goes_on_after_a_power_cut_in_mid_fall():
    states = []
    for interrupted in (False, True):
        with Simulator(paint=False) as sim:
            sim.start("gems", "journey", 3, level=60)
            sim.keys("auto:3")
            sim.keys(" ".join(journey.gems.move(sim.app.game)))
            while sim.app.game.play.phase != FALLING:
                sim.tick()
            if interrupted:
                switch_off_and_continue(sim)
            sim.keys("settle auto:3")
            states.append([sim.state()[key] for key in ("board", "goals", "score", "moves_left")])
    assert states[0] == states[1]


def test_the_cursor_crosses_an_obstacle_but_cannot_swap_it():
    with Simulator(paint=False) as sim:
        sim.start("gems", "journey", board=bottom(["R#RR..Y.", "R$..YY.."]), cursor=[0, 6])
        before = sim.state()
        sim.keys("a right settle b down a right settle b right right")
        state = sim.state()
        assert (state["board"], state["cursor"]) == (before["board"], [2, 7])


@pytest.mark.parametrize(
    ("rows", "word"), [("$.R..... RR......", "relic"), ("..R..... RR.1....", "crate")]
)
def test_a_relic_or_a_crate_has_a_tip_until_one_has_gone(rows, word):
    setup = {"board": bottom(rows.split()), "cursor": [2, 6]}
    with Simulator(paint=False) as sim:
        sim.start("gems", "journey", **setup)
        sim.app.game.kit.learn(0)
        assert word in tip_after(sim, "")
        sim.keys("a down settle")
        sim.start("gems", "journey", **setup)
        assert tip_after(sim, "") is None
