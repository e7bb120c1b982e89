"""The rig's dirty areas against Blinka's, and their cost against the measured table."""

import random

import numpy as np
import pytest

from facets_host import pacing
from facets_host.rig.frames import MeteredBoard
from facets_host.simulator import Simulator

SCENE = """
import time, board, bitmaptools
from displayio import Bitmap, Group, Palette, TileGrid
board.DISPLAY.auto_refresh = False
sheet, picture, ink, paper = Bitmap(16, 8, 4), Bitmap(20, 12, 4), Palette(4), Palette(4)
for i in range(128): sheet[i] = i * i // 5 % 4
ink.make_transparent(0)
def grid(shader, **more):
    return TileGrid(sheet, pixel_shader=shader, tile_width=8, tile_height=8, **more)
back, sprite = grid(paper, width=20, height=16), grid(ink, x=40, y=30)
cells = grid(ink, width=5, height=3, x=30, y=20)
photo, zoomed = TileGrid(picture, pixel_shader=ink, x=90, y=70), grid(ink, width=2, height=2)
root, inner = Group(), Group(scale=2, x=60, y=40)
inner.append(zoomed)
for layer in (back, cells, inner, photo, sprite): root.append(layer)
board.DISPLAY.root_group = root
def show():
    board.DISPLAY.refresh()
    time.sleep(0.017)
show(); show(); show()
"""


def on_both(program, changes):
    """For each change, the repaints on the rig and in Blinka."""
    script = program(SCENE + "".join(f"{change}\nshow()\n" for change in changes))
    with MeteredBoard(script) as board, Simulator(drive=script.source.folder) as simulator:
        board.run(2)
        simulator.tick(2)
        for change in changes:
            board.run()
            simulator.tick()
            assert not board.serial
            yield change, board.frames[-1].repaints, pacing.repaints(simulator)


def coverage(repaints):
    """How many times each pixel is painted."""
    times = np.zeros((128, 160), int)
    for repaint in repaints:
        times[repaint.box.y1 : repaint.box.y2, repaint.box.x1 : repaint.box.x2] += 1
    return times


@pytest.mark.parametrize(
    ("change", "boxes"),
    [
        ("pass", []),
        ("cells[0] = cells[0]", [(30, 20, 38, 28)]),
        ("cells[0] = cells[14] = 1", [(30, 20, 70, 44)]),
        ("sprite.x = 40", []),
        ("sprite.x += 3", [(40, 30, 51, 38)]),
        ("sprite.x += 30", [(40, 30, 48, 38), (70, 30, 78, 38)]),
        ("sprite.x = 156", [(40, 30, 48, 38), (156, 30, 160, 38)]),
        ("sprite.hidden = True", [(40, 30, 48, 38)]),
        ("sprite.hidden = False", [(40, 30, 48, 38)]),
        ("inner.hidden = False", []),
        ("inner.hidden = True", [(60, 40, 92, 72)]),
        ("zoomed[3] = 1", [(76, 56, 92, 72)]),
        ("cells.flip_x = True", [(30, 20, 70, 44)]),
        ("paper[1] = 0", []),
        ("paper[1] = 9", [(0, 0, 160, 128)]),
        ("picture[3, 4] = 1", [(93, 74, 94, 75)]),
        ("root.remove(sprite); root.remove(photo)", [(40, 30, 110, 82)]),
    ],
)
def test_a_change_dirties_what_the_firmware_would(program, change, boxes):
    ((_, rig, blinka),) = on_both(program, [change])
    assert sorted(repaint.box for repaint in rig) == boxes
    assert (coverage(rig) == coverage(blinka)).all()


@pytest.mark.parametrize("seed", range(3))
def test_random_changes_dirty_and_look_through_what_blinka_does(program, seed):
    chance = random.Random(seed)

    def change():
        pick = chance.randrange
        return chance.choice(
            [
                f"cells[{pick(15)}] = {pick(2)}",
                f"zoomed[{pick(4)}] = {pick(2)}",
                f"sprite.x += {pick(-7, 8)}",
                f"sprite.y = {pick(-5, 135)}",
                f"inner.x = {pick(-9, 150)}",
                f"cells.flip_{chance.choice('xy')} = {bool(pick(2))}",
                f"zoomed.transpose_xy = {bool(pick(2))}",
                f"picture[{pick(240)}] = {pick(4)}",
                f"ink[{pick(4)}] = {pick(3)}",
            ]
        )

    changes = [f"{change()}; {change()}" for _ in range(60)]
    for change, rig, blinka in on_both(program, changes):
        assert (coverage(rig) == coverage(blinka)).all(), change
        assert sum(r.transparent for r in rig) == sum(r.transparent for r in blinka), change


@pytest.mark.parametrize(
    ("layers", "microseconds"),
    [((), 3.8), ((0,), 6.3), ((0, 0), 8.8), ((0.61,), 5.1), ((0.61, 0.61), 6.4)],
)
def test_a_pixel_costs_what_was_measured_on_the_firmware(looping, layers, microseconds):
    setup = f"""
        root = displayio.Group()
        for solid in (1,) + {layers}:
            bitmap, ink = displayio.Bitmap(160, 128, 16), displayio.Palette(16)
            ink.make_transparent(0)
            bitmaptools.fill_region(bitmap, 0, 0, round(160 * solid), 128, 1)
            root.append(displayio.TileGrid(bitmap, pixel_shader=ink))
        board.DISPLAY.root_group = root
    """
    with MeteredBoard(looping("pass", setup)) as board:
        (repaint,) = board.frames[0].repaints
    assert (repaint.drawing_us + repaint.bus_us) / 20480 == pytest.approx(microseconds, rel=0.03)


@pytest.mark.parametrize(("height", "milliseconds"), [(0, 20.0), (32, 35.3), (64, 50.1)])
def test_a_screen_that_is_partly_bare_costs_what_was_measured(looping, height, milliseconds):
    setup = f"""
        root = displayio.Group()
        if {height}:
            bitmap = displayio.Bitmap(160, {height}, 2)
            root.append(displayio.TileGrid(bitmap, pixel_shader=displayio.Palette(2)))
        board.DISPLAY.root_group = root
    """
    with MeteredBoard(looping("pass", setup)) as board:
        (repaint,) = board.frames[0].repaints
    assert (repaint.drawing_us + repaint.bus_us) / 1000 == pytest.approx(milliseconds, rel=0.04)
