import json
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest

from facets_host.games.match.probe import point_of, read_board
from facets_host.simulator import Simulator
from match_boards import filled, repainted, rules_for, swap

VECTORS = [json.loads(line) for line in Path(__file__).with_name("vectors.jsonl").open()]
BOARD = filled("..R.... RRO.... " + "....... " * 5)
SETUP = {"board": BOARD, "cursor": [2, 0]}
TURNING = 9


def clockwise(rows):
    return ["".join(column) for column in zip(*reversed(rows), strict=True)]


def run_to_the_turn(board):
    board.start("twist", **SETUP)
    board.keys("a down")
    while board.app.game.play.phase < TURNING - 1:
        board.tick()


@pytest.mark.parametrize("vector", VECTORS, ids=[f"{n}-{v['kind']}" for n, v in enumerate(VECTORS)])
def test_the_first_wave_of_a_swap(vector):
    rules = rules_for(vector["board"])
    assert swap(rules, *vector["swap"]) == bool(vector["cleared"])
    wave = [point_of(rules.board, cell) for cell in rules.wave[: rules.wave_size]]
    assert sorted(wave) == sorted(vector["cleared"])


def test_a_turn_is_a_quarter_clockwise():
    rules = rules_for(["ROYGBVR"] + ["OOOOOOO"] * 6)
    rules.turn()
    assert read_board(rules.board) == ["OOOOOO" + letter for letter in "ROYGBVR"]


def test_the_board_turns_after_the_cascade_and_the_cursor_stays_put():
    with Simulator(paint=False) as board:
        run_to_the_turn(board)
        before = board.state()
        board.keys("settle")
        assert board.state()["board"] == clockwise(before["board"])
        assert board.state()["cursor"] == before["cursor"] == [2, 1]


def test_a_refused_swap_turns_nothing():
    with Simulator(paint=False) as board:
        board.start("twist", **SETUP)
        board.keys("a right settle")
        assert board.state()["board"] == BOARD


def test_the_turn_passes_through_the_angles_between_and_bounces():
    with Simulator(paint=False) as board:
        run_to_the_turn(board)
        play = board.app.game.play
        angles = []
        while board.app.busy:
            angles += [play.angle()] * (play.phase == TURNING)
            board.tick()
    landing = angles.index(900)
    assert all(0 <= later - earlier < 90 for earlier, later in pairwise(angles[: landing + 1]))
    assert 830 < min(angles[landing:]) < 870
    assert angles[-1] == 900


def test_b_hurries_the_turn():
    def ticks(keys):
        with Simulator(paint=False) as board:
            run_to_the_turn(board)
            began = board.ticks
            board.keys(keys)
            return board.ticks - began

    assert ticks("settle") == 31  # 0.42 s of turning, and then the hand-back
    assert ticks("b settle") < 20


def test_the_panel_shows_the_board_turning_clockwise():
    with Simulator() as board:
        run_to_the_turn(board)
        play = board.app.game.play
        while play.phase != TURNING or play.angle() < 430:
            board.tick()
        picture = board.image()
        corner = board.state()["board"][6][6]
    # At 45 degrees the corners of the square are bare, and the bottom right orb is at the foot.
    assert picture.getpixel((50, 7)) == picture.getpixel((153, 110))
    foot = picture.crop((90, 100, 114, 114)).getcolors()
    red, green, blue = max((c for c in foot if 200 < sum(c[1]) < 700), key=lambda c: c[0])[1]
    assert corner == "G"
    assert green > max(red, blue)


@pytest.mark.parametrize(
    "keys",
    [
        "",
        "b",
        "wait:9 left up right",
        "wait:15 start settle start",
        "wait:24 start settle start",
        "wait:26 start settle down down a settle b settle start",
        "wait:15 lag:200 wait:1 lag:200 wait:1 lag:200",
        "lag:200 wait:1 b " + "lag:200 wait:1 " * 3,
    ],
    ids=["plain", "hurried", "steered", "paused", "paused landing", "help", "slow", "slow hurried"],
)
@pytest.mark.parametrize("calm", [0, 1], ids=["turning", "reduced motion"])
def test_no_stale_pixel_is_left_after_a_turn(keys, calm):
    with Simulator(options={"reduced_motion": calm}) as board:
        run_to_the_turn(board)
        board.keys(keys + " settle")
        assert board.image() == repainted(board)


def test_during_a_turn_every_frame_covers_the_whole_board_and_nothing_else():
    with Simulator() as board:
        run_to_the_turn(board)
        board.tick(4)
        assert board.app.game.play.phase == TURNING
        while board.app.game.play.phase == TURNING:
            panel, expected = board.image(), repainted(board)
            panel.paste(expected.crop((46, 3, 158, 115)), (46, 3))
            assert panel == expected
            assert board.display.direct_pixels == 112 * 112
            board.tick()


def test_the_orbs_keep_their_places_and_their_detail_at_both_ends_of_a_turn():
    def centres(board):
        """Each orb's colour, a little off its mark."""
        pixels = np.array(board.image().crop((46, 3, 158, 115)), int)
        cells = pixels.reshape(7, 16, 7, 16, 3)[:, 4:12, :, 4:12]
        return cells.mean(axis=(1, 3))

    with Simulator(options={"hints": 0}) as board:
        run_to_the_turn(board)
        play = board.app.game.play
        frames = [centres(board)]
        while board.app.busy:
            if play.phase == TURNING and play.clock == 8:
                pixels = np.array(board.image().crop((46, 3, 158, 115)))
            board.tick()
            frames.append(centres(board))
    for before, after in ((frames[0], frames[2]), (frames[24], frames[-1])):
        assert np.median(abs(before - after).max(axis=2)) < 30
    # At half resolution, a pixel would equal its neighbour in every other column.
    edges = (pixels[:, 1:] != pixels[:, :-1]).any(axis=2).sum(axis=0)
    assert edges.sum() > 1800


@pytest.mark.parametrize(
    ("hints", "at_once", "later"), [(2, True, True), (1, False, True), (0, False, False)]
)
def test_the_hand_after_the_deal_and_each_turn(hints, at_once, later):
    with Simulator(paint=False, options={"hints": hints}) as board:
        board.start("twist")
        for _ in range(2):
            assert bool(board.state()["hint"]) == at_once
            board.keys("wait:490")
            assert bool(board.state()["hint"]) == later
            board.keys("b")
            assert board.state()["hint"] is None
            board.keys("auto:1")


def test_both_ways_of_falling_end_alike_but_rows_take_longer():
    ends = []
    for by_rows in (0, 1):
        with Simulator(
            paint=False, options={"fall_by_rows": by_rows, "reduced_motion": 1}
        ) as board:
            board.start("twist", "challenge", seed=2)
            board.keys("auto:25")
            ends.append((board.ticks, board.state()))
    assert ends[0][0] < ends[1][0]
    assert ends[0][1] == ends[1][1]
    assert (ends[0][1]["result"], ends[0][1]["moves_left"]) == ("finished", 0)
