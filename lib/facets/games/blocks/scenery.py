"""The picture beside the well, which changes with the level, and the rims that take its colour."""

from __future__ import annotations

from displayio import Bitmap, Group, TileGrid
from micropython import const

from facets.games.blocks.modes import LINES_PER_LEVEL, MODES
from facets.modules import collect
from facets.ui.sheets import load, make_palette

if False:  # for the type checker
    from facets.games.blocks.rules import Rules
    from facets.ui.sheets import Sheet

PLACES = const(8)  # which come round again. Dig's three are after them
_WIDTH = const(48)
_HEIGHT = const(28)  # of a band, of which a picture has three


def place_of(rules: Rules) -> int:
    """A race has no levels, so it moves on every ten lines, or in dig every six rows down."""
    if rules.mode is MODES["dig"]:
        return PLACES + min(2, (rules.mode.line_goal - rules.to_go()) // 6)
    return (rules.lines // LINES_PER_LEVEL if rules.mode.is_race else rules.level - 1) % PLACES


class Scenery:
    """The lowest `count` bands of a picture, and the panels that are made from `sheet`."""

    def __init__(
        self, group: Group, x: int, y: int, count: int, sheet: Sheet, layers: list[TileGrid]
    ) -> None:
        self.group = Group(x=x, y=y)
        group.append(self.group)
        self.count = count
        self.sheet = sheet
        self.layers = layers
        self.place = -1
        self.due = 0  # steps that `draw` has yet to take

    def show(self, place: int) -> None:
        """The first is shown at once, and any other by `draw`."""
        if place != self.place:
            first = self.place < 0
            self.place = place
            self.due = 2 + self.count + len(self.layers)
            while first and self.due:
                self.draw()

    def draw(self) -> None:
        """All at once would take 50 ms. So each step, band and panel has a frame to itself."""
        self.due -= 1
        at = self.count + len(self.layers) - 1 - self.due
        if at == -1:
            self.load()
        elif at < 0:
            self.release()
        elif at < self.count:
            if at < len(self.group):
                self.group.pop(at)
            grid = TileGrid(self.bitmaps[at], pixel_shader=self.palette, y=at * _HEIGHT)
            self.group.insert(at, grid)
        else:
            self.layers[self.due].pixel_shader = self.ink

    def release(self) -> None:
        """In play, a picture must take the last one's heap, and not the gap that a save needs."""
        if self.layers and len(self.group):
            while len(self.group):
                self.group.pop()
            self.bitmaps: list[Bitmap] = []
            collect()

    def load(self) -> None:
        bitmaps, colours = load(f"blocks/place{self.place + 1}", _WIDTH, 3 * _HEIGHT, None, 3)
        self.bitmaps = bitmaps[-self.count :]
        self.palette = make_palette(colours, None)
        # The rims are as the picture's own frame is, on its lit side and on its shaded one.
        self.ink = self.sheet.palette_on(None)
        self.ink[self.sheet.bitmap[4, 1]] = colours[bitmaps[0][1, 4]]
        self.ink[self.sheet.bitmap[10, 4]] = colours[bitmaps[0][_WIDTH - 2, 4]]
