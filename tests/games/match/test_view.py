"""What the board looks like, and that drawing only the changes leaves the right picture."""

import random
from itertools import combinations

import numpy as np
import pytest
from PIL import Image

from facets_host import paths
from facets_host.simulator import Simulator

BOARD_BOX = (46, 3, 158, 115)


def tiles(name, size):
    sheet = Image.open(paths.HANDHELD / "sprites" / name).convert("RGB")
    return [
        sheet.crop((x, y, x + size, y + size))
        for y in range(0, sheet.height, size)
        for x in range(0, sheet.width, size)
    ]


def greys(tile):
    clear = (np.array(tile) == (255, 0, 255)).all(axis=2)
    return np.where(clear, 20, np.array(tile.convert("L"), dtype=int))


@pytest.mark.parametrize(("name", "size"), [("gems/gems.bmp", 14), ("twist/orbs.bmp", 16)])
def test_every_piece_differs_in_greyscale(name, size):
    prism, *_ = pieces = tiles(name, size)
    for a, b in combinations(map(greys, [prism, *pieces[6:]]), 2):
        assert (abs(a - b) > 40).sum() >= 20


def test_orbs_look_the_same_after_a_quarter_turn():
    for orb in tiles("twist/orbs.bmp", 16)[6:] + tiles("twist/turning.bmp", 8):
        assert orb.rotate(90).tobytes() == orb.tobytes()


@pytest.mark.parametrize(("game", "mode"), [("gems", "journey"), ("twist", "classic")])
@pytest.mark.parametrize("speed", [0, 1, 2])
def test_after_slow_frames_the_board_is_as_if_drawn_afresh(game, mode, speed):
    chance = random.Random(speed)

    def stumble(board):
        if chance.random() < 0.3:
            board.lag(chance.choice((17, 50, 120)))

    with Simulator(paint=False, options={"speed": speed, "hints": 0}) as board:
        board.start(game, mode, seed=speed, **({"level": 23} if game == "gems" else {}))
        for _ in range(8):
            board.on_tick = stumble
            board.keys("auto:1")
            board.on_tick = None
            board.keys("wait:50")
            drawn = board.image().crop(BOARD_BOX)
            board.keys("start settle start settle")
            assert drawn == board.image().crop(BOARD_BOX)


def test_a_falling_gem_passes_through_places_between_cells():
    with Simulator(paint=False, options={"reduced_motion": 1}) as board:
        rows = ["GBVGBVGB", "BVGBVGBV", "VGBVGBVG"] * 2 + ["GBRGBVGB", "RROVGBVG"]
        board.start("gems", board=rows, cursor=[2, 6])
        board.keys("a down")
        columns = set()
        while board.app.busy:
            board.tick()
            columns.add(board.image().crop((46, 20, 60, 60)).tobytes())
    assert len(columns) >= 7


def test_a_prism_looks_like_one_until_its_column_bursts():
    rows = ["RRGRRBRR", "GBYOVYGO", "YORGBROB", "BGVYOGR*"] * 2
    prism = np.array(tiles("gems/gems.bmp", 14)[0])[5:9, 5:9] >> 3
    with Simulator(paint=False, options={"reduced_motion": 1}) as board:
        board.start("gems", board=rows, cursor=[6, 7])
        board.keys("a right wait:6")
        assert board.state()["combo"] == 1
        shown = np.array(board.image().crop((46 + 84 + 5, 3 + 98 + 5, 46 + 84 + 9, 3 + 98 + 9)))
    assert (shown >> 3 == prism).all()
