"""Shows a newcomer the bad mounds, and points at what each tip is about."""

from __future__ import annotations

from displayio import Group
from micropython import const

from facets.games.interface import TIPS
from facets.games.rainbow import tips
from facets.games.rainbow.art_view import BALL, SLOT_Y, TOP, bag_x, slot_x
from facets.games.rainbow.field import BAD, GRASS, STRIDE, cell_at
from facets.games.rainbow.field_view import BAD_MOUNDS
from facets.games.rainbow.play import PLAYING
from facets.games.rainbow.rules import CLASSIC, place_of
from facets.ui import pointer, theme, widgets
from facets.ui.sheets import set_visible

if False:  # for the type checker
    from displayio import TileGrid

    from facets.games.interface import Kit
    from facets.games.rainbow.art_view import Art
    from facets.games.rainbow.play import Play
    from facets.games.rainbow.view import View

# The close-up of a bad mound stands on four cells of the meadow's grass, beside the cursor.
_CLOSE_UP_X = const(3)
_CLOSE_UP_Y = const(2)
_CORNER = (22, 18)  # the middle of its blue corner
_WARNING = b"Blue corner? Don't dig!"


class TipsView:
    def __init__(self, play: Play, kit: Kit, art: Art, view: View) -> None:
        self._play = play
        self._kit = kit
        self._view = view
        self.tips = tips.Tips(play, kit)
        self._group = view.field.group  # under the cursor
        self._classic = play.rules.size == CLASSIC
        self._marks: list[tuple[TileGrid, int]] = []  # each with its row of the field
        self._close_up: Group | None = None
        self._arrow = pointer.make()
        view.hud.group.append(self._arrow)
        self._changes = self._cursor = self._digs = self._drawn = self._rows_hidden = -1
        self._jobs = 0  # frames until deduce's example is up to date
        if self._classic and self._is_wanted():
            self._show_tell(art)
            self._follow_rows()

    def _is_wanted(self) -> bool:
        """Whether the mode's lesson about bad mounds has yet to be learned."""
        return not self._kit.figures[TIPS] >> (tips.TELL if self._classic else tips.COUNT) & 1

    def _add_mark(self, tile: int, cell: int) -> None:
        sprite = pointer.make()
        self._mark(sprite, tile, cell)
        self._group.append(sprite)
        self._marks.append((sprite, cell // STRIDE - 1))

    def _show_tell(self, art: Art) -> None:
        """From the first frame, as the tip's own strip waits for the keys to rest."""
        field = self._play.rules.field
        corner = cell_at(_CLOSE_UP_X, _CLOSE_UP_Y)
        if all([field.ground[corner + step] == GRASS for step in (0, 1, STRIDE, STRIDE + 1)]):
            self._close_up = _close_up(art)
            self._close_up.hidden = self._play.in_sky
            self._group.append(self._close_up)
        for cell, thing in enumerate(field.beneath):
            if thing == BAD:
                self._add_mark(pointer.CROSS, cell)
        if not self._play.rules.found:
            self._view.hud.warning = _WARNING
            self._view.hud.draw_hint()

    def _mark(self, sprite: TileGrid, tile: int, cell: int) -> None:
        """In classic it leaves the blue corner in sight."""
        inset = 3 if self._classic else self._view.field.size // 2
        pointer.aim(sprite, tile, self._left(cell) + inset, self._top(cell) + inset)

    def _left(self, cell: int) -> int:
        return self._view.field.left + (cell % STRIDE - 1) * self._view.field.size

    def _top(self, cell: int) -> int:
        return TOP + (cell // STRIDE - 1) * self._view.field.size

    def tick(self) -> None:
        """A new strip takes much of a frame, so it waits for the view to come to rest."""
        play = self._play
        cursor = play.y * STRIDE + play.x
        if play.changes != self._changes or cursor != self._cursor:
            if play.rules.found:
                self._view.hud.warning = b""
            if self._view.is_changing() or play.changes != self._view.changes:
                return
            if play.changes != self._changes:
                self.tips.learn()
            self._changes = play.changes
            self._cursor = cursor
            self.tips.choose()

    def draw(self) -> None:
        """One job a frame, and none that can wait while the field or the strip is changing."""
        play = self._play
        kit = self._kit
        if self._view.field.rows_hidden != self._rows_hidden:
            self._follow_rows()
        if self._close_up and (play.in_sky or not self._view.is_changing()):
            set_visible(self._close_up, not play.in_sky)
        shown = kit.tip >= 0 and not kit.changed and play.changes == self._changes
        drawn = (self._changes * 16 + kit.tip) * 256 + self._cursor + 1 if shown else 0
        if drawn != self._drawn:
            self._drawn = drawn
            pointer.hide(self._arrow)
            if shown:
                self._aim(kit.tip)
        elif self._view.is_changing():
            return
        elif not self._is_wanted():
            if self._close_up:
                self._group.remove(self._close_up)
                self._close_up = None
            elif self._marks:
                self._group.remove(self._marks.pop()[0])
        elif not self._classic and play.rules.digs != self._digs and play.phase >= PLAYING:
            self._digs = play.rules.digs
            self.tips.prove()
            self._jobs = 2
        elif self._jobs:
            self._jobs -= 1
            if self._jobs:
                self.tips.find_example()
            else:
                self._show_example()

    def _follow_rows(self) -> None:
        """Marks come and go with their rows, as the field gives way to the sky."""
        self._rows_hidden = self._view.field.rows_hidden
        for layer, row in self._marks:
            set_visible(layer, row >= self._rows_hidden)

    def _show_example(self) -> None:
        example = self.tips
        while self._marks:
            self._group.remove(self._marks.pop()[0])
        for cell in () if self._play.rules.lost else example.bad + example.safe:
            self._add_mark(pointer.CROSS if cell in example.bad else pointer.TICK, cell)
        self._follow_rows()
        example.choose()
        self._drawn = -1

    def _aim(self, tip: int) -> None:
        play = self._play
        arrow = self._arrow
        if tip == tips.SWITCH or tip == tips.PICK:
            place = play.column if tip == tips.PICK else 2
            pointer.aim(arrow, pointer.UP, bag_x(place) + BALL // 2, TOP)
        elif tip == tips.ORDER:
            slot = place_of(play.rules.order, play.picked)
            pointer.aim(arrow, pointer.DOWN, slot_x(slot) + BALL // 2, SLOT_Y - 11)
        elif tip == tips.FIND_CLUES or tip == tips.USE_CLUES:
            if play.in_sky:
                pointer.aim(arrow, pointer.UP, 12, SLOT_Y - 3)
        elif tip == tips.DIG:
            cell = cell_at(play.x, play.y)
            pointer.aim(arrow, pointer.DOWN, self._left(cell) + BALL // 2, self._top(cell) + 1)
        elif tip != tips.TELL and self.tips.number:  # the tell has its close-up
            self._mark(arrow, pointer.RING, self.tips.number)


def _close_up(art: Art) -> Group:
    """A bad mound at twice the size, crossed out, with a ring round its tell."""
    group = Group(x=_CLOSE_UP_X * BALL, y=TOP + _CLOSE_UP_Y * BALL)
    large = Group(scale=2)
    large.append(art.large.grid(BALL, BALL, tile=BAD_MOUNDS))
    group.append(widgets.block(-2, -2, 2 * BALL + 4, 2 * BALL + 4, theme.RED))
    group.append(large)
    for tile, (x, y) in ((pointer.CROSS, (4, 4)), (pointer.RING, _CORNER)):
        sprite = pointer.make()
        pointer.aim(sprite, tile, x, y)
        group.append(sprite)
    return group
