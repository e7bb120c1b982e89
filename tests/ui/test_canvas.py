"""Drawing straight on the panel, a strip at a time."""

from array import array

import numpy as np
import pytest

from facets.ui.theme import rgb565
from facets_host.simulator import Simulator

GROUND, RED, BLUE, MAGENTA = 0x101430, 0xFF0000, 0x0000FF, 0xFF00FF
MARKS = {rgb565(GROUND): ".", rgb565(RED): "r", rgb565(BLUE): "b"}
LEFT, TOP = 10, 104


class Easel:
    """A board of two strips, 4x8 each, and a tile: red, with a clear corner and a blue one."""

    def __init__(self, sim):
        self.sim = sim
        module = sim.module("facets.ui.canvas")
        self.sheets = sim.module("facets.ui.sheets")
        self.canvas = module.Canvas(sim.app.handheld.screen, LEFT, TOP, 4, 8, GROUND)
        bitmap = sim.module("displayio").Bitmap
        red, clear, blue, _ = self.sheets.panel_colours([RED, MAGENTA, BLUE], GROUND)
        self.tile = bitmap(4, 4, module.COLOURS)
        self.pixels = array("H", [clear, *[red] * 14, blue])
        for at, pixel in enumerate(self.pixels):
            self.tile[at] = pixel

    def shows(self, draw):
        for strip in range(2):
            self.canvas.begin(strip)
            draw(self.canvas, strip)
            self.canvas.send()
        rows = self.sim.display.panel.pixels[TOP : TOP + 8, LEFT : LEFT + 8]
        return " ".join("".join(MARKS.get(pixel, "?") for pixel in row) for row in rows)


@pytest.fixture
def easel():
    with Simulator() as sim:
        yield Easel(sim)


def test_tiles_may_hang_over_either_end(easel):
    def draw(canvas, strip):
        for y in (-9, -3, 5) if strip else (2,):
            canvas.lay(easel.pixels, y)

    assert easel.shows(draw) == (
        "....rrrb ........ .rrr.... rrrr.... rrrr.... rrrb.rrr ....rrrr ....rrrr"
    )


def test_a_stamp_crosses_strips_and_shows_what_is_under_its_clear_pixels(easel):
    def draw(canvas, strip):
        canvas.line(0, 1, 7, 1, easel.sheets.panel_colour(BLUE))
        canvas.stamp(easel.tile, 0, 0, 4, 4, 2, 1)

    assert easel.shows(draw) == (
        "........ bbbrrrbb ..rrrr.. ..rrrr.. ..rrrb.. ........ ........ ........"
    )


def test_nothing_is_drawn_outside_the_board(easel):
    before = easel.sim.display.panel.pixels.copy()

    def draw(canvas, strip):
        for x, y in ((-3, -3), (7, 7), (-9, 0), (20, 0), (0, -20), (0, 20)):
            canvas.stamp(easel.tile, 0, 0, 4, 4, x, y)
        canvas.line(-5, 12, 12, -5, easel.sheets.panel_colour(RED))

    assert easel.shows(draw) == (
        "b......r ......r. .....r.. ....r... ...r.... ..r..... .r...... r......."
    )
    changed = np.argwhere(easel.sim.display.panel.pixels != before)
    assert (*changed.min(axis=0), *changed.max(axis=0)) == (TOP, LEFT, TOP + 7, LEFT + 7)


def test_a_notice_stays_on_top_until_it_is_dismissed(easel):
    easel.sim.app.upkeep.tell("One line\nand another")  # from row 108
    easel.sim.tick()
    assert easel.shows(lambda *_: None).split() == ["." * 8] * 4 + ["?" * 8] * 4
    easel.sim.keys("wait:180 b")
    assert easel.shows(lambda *_: None).split() == ["." * 8] * 8
