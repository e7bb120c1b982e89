"""The picture and the meters beside the well, judged by the pixels on the panel."""

import numpy as np
import pytest
from PIL import Image

from facets_host import paths
from facets_host.simulator import Simulator
from shell_support import choose, know_the_tips, open_modes

CLEAR = {
    "board": ["JJ........", "IOTSZJLIO."],
    "piece": {"kind": "I", "rotation": 1, "at": [7, 16]},
}
PICTURES = [
    np.array(Image.open(paths.HANDHELD / f"sprites/blocks/place{n}.bmp").convert("RGB"), int)
    for n in range(1, 12)
]


@pytest.fixture(scope="module")
def sim():
    with Simulator() as simulator:
        yield simulator


def start(sim, mode, **setup):
    sim.start("blocks", mode, **setup)
    know_the_tips(sim)
    sim.keys("wait:10")


def pixels(sim):
    return np.array(sim.image().convert("RGB"), int)


def place(sim, x=0, y=31, rows=56):
    """The number of the picture whose lowest rows are there, if any."""
    seen = pixels(sim)[y : y + rows, x : x + 48]
    fits = [abs(seen - picture[-rows:]).max() <= 8 for picture in PICTURES]
    return fits.index(True) + 1 if any(fits) else None


def meter(sim, y):
    """How many of its 40 pixels are lit."""
    return int((pixels(sim)[y + 22, 116:156].max(axis=1) > 128).sum())


@pytest.mark.parametrize(
    ("mode", "setup", "box", "before", "after"),
    [
        ("marathon", CLEAR | {"lines": 8}, (), 1, 1),
        ("marathon", CLEAR | {"lines": 9}, (), 1, 2),
        ("marathon", CLEAR | {"lines": 9, "level": 8}, (), 8, 1),
        ("classic", CLEAR | {"lines": 9, "level": 3}, (0, 2, 84), 3, 4),
        ("sprint", CLEAR | {"lines": 29}, (), 3, 4),
        ("dig", {"lines": 5, "piece": {"kind": "I", "rotation": 1, "at": [4, 8]}}, (), 9, 10),
    ],
)
def test_the_picture_and_the_rims_move_on_with_the_level(sim, mode, setup, box, before, after):
    start(sim, mode, **setup)
    assert place(sim, *box) == before
    sim.keys("down" if mode == "classic" else "up")
    sim.keys("settle wait:110")  # until the names of the clear have gone
    assert place(sim, *box) == after
    for x, y in ((113, 10), (113, 100), (1, 100)):
        assert abs(pixels(sim)[y, x] - PICTURES[after - 1][4, 1]).max() <= 8
    assert sim.image() == sim.repainted()


def test_a_large_well_leaves_room_for_the_lowest_band(sim):
    start(sim, "classic", well=[8, 9], level=6)
    assert place(sim, 112, 31, 28) == 6


def test_every_picture_differs_and_takes_half_a_byte_a_pixel():
    assert len({picture.tobytes() for picture in PICTURES}) == 11
    assert all(len(np.unique(picture.reshape(-1, 3), axis=0)) <= 16 for picture in PICTURES)


@pytest.mark.parametrize(
    ("mode", "setup", "lit"),
    [
        ("marathon", {"lines": 75}, {60: 20, 88: 20}),
        ("marathon", {"lines": 1, "level": 15}, {60: 40, 88: 0}),
        ("classic", {"lines": 3}, {88: 12}),
        ("sprint", {"lines": 30}, {88: 30}),
        ("dig", {"lines": 9}, {88: 20}),
    ],
)
def test_meters_fill_towards_the_next_level_and_the_goal(sim, mode, setup, lit):
    start(sim, mode, **setup)
    assert {y: meter(sim, y) for y in lit} == lit


def test_ultras_meter_drains_with_the_time(sim):
    start(sim, "ultra")
    assert meter(sim, 60) == 40
    sim.app.game.play.ticks = 90 * 60
    sim.tick()
    assert meter(sim, 60) == 10


def test_marathons_lobby_shows_where_the_game_will_start():
    with Simulator() as sim:
        open_modes(sim, "blocks")
        choose(sim, "Marathon")
        assert place(sim, 13, 47) == 1
        sim.keys("+right wait:1 -right +right wait:1 -right wait:1 right wait:4")
        assert place(sim, 13, 47) == sim.app.screen.setup.level > 2
