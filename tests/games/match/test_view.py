"""What the board looks like at rest."""

from itertools import combinations

import numpy as np
import pytest
from PIL import Image, ImageChops

from facets.ui import theme
from facets_host import paths, sheets
from facets_host.simulator import Simulator
from match_boards import filled
from shell_support import know_the_tips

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
    for orb in tiles("twist/orbs.bmp", 16)[6:]:
        assert orb.rotate(90).tobytes() == orb.tobytes()


def test_orbs_differ_in_outline_alone():
    shapes = [(np.array(orb) != (255, 0, 255)).any(axis=2) for orb in tiles("twist/orbs.bmp", 16)]
    for a, b in combinations(shapes[6:], 2):
        assert (a != b).sum() >= 16


EVERY_KIND = {
    "board": filled("ROYGBV.. roygbv.. ROYGBV.. ROYGBV.. ROYGBV.. *....... ........ ........"),
    "column_gems": [[x, 2] for x in range(6)],
    "blasts": [[x, 3] for x in range(6)],
    "ice": [[x, 4] for x in range(6)],
    "cursor": [7, 7],
}


@pytest.mark.parametrize("upward", [True, False], ids=["bottom row first", "top row first"])
@pytest.mark.parametrize("bits", [1, 4, 8])
def test_the_board_shows_every_picture_of_an_edited_sheet(bits, upward):
    chance = np.random.default_rng(bits)
    indices = chance.integers(0, 1 << bits, (84, 84), np.uint8)
    colours = chance.integers(0, 32, (1 << bits, 3), np.uint8) << 3
    colours[0] = (255, 0, 255)
    file = bytearray(sheets.encode(indices if upward else indices[::-1], colours, bits))
    if not upward:
        file[22:26] = (-84).to_bytes(4, "little", signed=True)
    colours[0] = tuple(theme.WELL.to_bytes(3))
    with Simulator(paint=False) as sim:
        sim.drive.write("sprites/gems/gems.bmp", bytes(file))
        sim.start("gems", **EVERY_KIND)
        know_the_tips(sim)
        sim.tick()
        shown = np.array(sim.image().crop(BOARD_BOX)) >> 3
    assert (shown[:70, :84] == colours[indices[14:]] >> 3).all()
    assert (shown[70:84, :14] == colours[indices[:14, :14]] >> 3).all()


def test_a_sheet_that_lacks_its_last_row_is_refused_before_play():
    with Simulator(paint=False) as sim:
        short = sheets.encode(np.zeros((70, 84), np.uint8), np.zeros((2, 3), np.uint8), 8)
        sim.drive.write("sprites/gems/gems.bmp", short)
        sim.start("gems")
        assert "gems.bmp is 84x70, but must be 84x84" in sim.state()["message"]


@pytest.mark.parametrize(("calm", "glints"), [(0, 3), (1, 0)])
def test_an_idle_gem_glints_now_and_then_but_never_the_same_one(calm, glints):
    with Simulator(paint=False, options={"hints": 0, "reduced_motion": calm}) as sim:
        sim.start("gems")
        know_the_tips(sim)
        still, cells = sim.image(), []
        for _ in range(3 * 128 // 4):
            sim.tick(4)
            if box := ImageChops.difference(still, sim.image()).getbbox():
                cells.append(((box[0] - 46) // 14, (box[1] - 3) // 14))
    assert len(set(cells)) == glints
    assert len(cells) <= 6 * glints
