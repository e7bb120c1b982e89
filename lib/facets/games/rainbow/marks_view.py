"""Marks on the field that show a newcomer which mounds are bad, and why."""

from __future__ import annotations

from displayio import Group
from micropython import const

from facets.games.rainbow.art_view import BALL, TOP
from facets.games.rainbow.field import BAD, GRASS, STRIDE
from facets.games.rainbow.field_view import BAD_MOUNDS
from facets.ui import theme, widgets
from facets.ui.sheets import Sheet

if False:  # for the type checker
    from displayio import TileGrid

    from facets.games.rainbow.art_view import Art
    from facets.games.rainbow.field import Field
    from facets.games.rainbow.field_view import FieldView

CROSS, TICK, RING = range(3)  # the sheet's tiles

_SIZE = const(11)
_PLACE = const(46)  # the close-up's top left cell, (3, 2): grass, beside the meadow's cursor

sheet = Sheet("tips/marks", _SIZE, 3 * _SIZE)


class Marks:
    def __init__(self, view: FieldView) -> None:
        self.view = view
        self.sprites: list[TileGrid] = []
        self.large: Group | None = None
        self.rows = 0  # of the field that are hidden, as drawn

    def add(self, tile: int, cell: int, inset: int = 0) -> None:
        """In the middle of the cell, or that far towards its top left."""
        view = self.view
        inset -= (view.size - _SIZE + 1) // 2
        x = view.left + (cell % STRIDE - 1) * view.size - inset
        y = TOP + (cell // STRIDE - 1) * view.size - inset
        self.sprites.append(sheet.grid(_SIZE, _SIZE, x=x, y=y, tile=tile))
        view.group.append(self.sprites[-1])
        self.rows = -1

    def expose(self, field: Field, art: Art) -> None:
        """Cross out each bad mound, and show one at twice the size with a ring round its tell."""
        if all([field.ground[_PLACE + step] == GRASS for step in (0, 1, STRIDE, STRIDE + 1)]):
            group = self.large = Group(x=3 * BALL, y=TOP + 2 * BALL)
            large = Group(scale=2)
            large.append(art.ground(BALL).grid(BALL, BALL, tile=BAD_MOUNDS))
            for at in (-2, 2 * BALL):  # a hollow frame, as what lies under another is painted twice
                group.append(widgets.block(-2, at, 2 * BALL + 4, 2, theme.RED))
                group.append(widgets.block(at, 0, 2, 2 * BALL, theme.RED))
            group.append(large)
            group.append(sheet.grid(_SIZE, _SIZE, tile=CROSS))
            group.append(sheet.grid(_SIZE, _SIZE, x=17, y=13, tile=RING))
            self.view.group.append(group)
        for cell, thing in enumerate(field.beneath):
            if thing == BAD:
                self.add(CROSS, cell, 4)  # clear of the blue corner

    def draw(self, in_sky: bool, changing: bool) -> None:
        """Marks come and go with their rows. The close-up needs a frame in which no row does."""
        view = self.view
        if self.large and (in_sky or not changing):
            _place(self.large, not in_sky)
        if view.rows_hidden != self.rows:
            self.rows = view.rows_hidden
            for sprite in self.sprites:
                _place(sprite, sprite.y + _SIZE // 2 >= TOP + self.rows * view.size)

    def pop(self) -> bool:
        """Take one away, if any is left."""
        if self.large:
            self.view.group.remove(self.large)
            self.large = None
        elif self.sprites:
            self.view.group.remove(self.sprites.pop())
        else:
            return False
        return True


def _place(layer: TileGrid | Group, visible: bool) -> None:
    """Off to the right, since a layer that starts hidden on the screen is repainted once."""
    layer.x = layer.x % 200 + (0 if visible else 200)
