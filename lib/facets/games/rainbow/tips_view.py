"""Keeps a newcomer's tip, its arrow and the marks on the mounds up to date, a job a frame."""

from __future__ import annotations

from micropython import const

from facets.games.rainbow import marks_view, proof, tips
from facets.games.rainbow.art_view import BALL, SLOT_Y, TOP, bag_x, slot_x
from facets.games.rainbow.field import STRIDE
from facets.games.rainbow.play import OPENING
from facets.games.rainbow.rules import CLASSIC, place_of
from facets.ui import pointer

if False:  # for the type checker
    from facets.games.interface import Kit
    from facets.games.rainbow.art_view import Art
    from facets.games.rainbow.play import Play
    from facets.games.rainbow.view import View

TIPS = const(15)  # as in games/interface.py, which would have to load again


class TipsView:
    def __init__(self, play: Play, kit: Kit, art: Art, view: View) -> None:
        self.play = play
        self.kit = kit
        self.view = view
        self.tips = tips.Tips(play, kit)
        self.marks = marks_view.Marks(view.field)
        self._arrow = pointer.build()
        view.hud.group.append(self._arrow)
        self.changes = self.cursor = self.digs = self.drawn = -1
        self.job = 0  # how many are left of deduce's example
        # The tip that the marks stay for
        self.subject = tips.COUNT if play.rules.deduce else tips.TELL
        if play.rules.size == CLASSIC and not kit.figures[TIPS] >> tips.TELL & 1:
            # From the first frame, as the tip's own strip waits for the keys to rest.
            self.marks.expose(play.rules.field, art)
            self.marks.draw(play.in_sky, False)
            view.hud.hint = b"Blue corner? Don't dig!"

    def tick(self) -> None:
        """A new strip takes much of a frame, so it waits for the view to come to rest."""
        play = self.play
        cursor = play.y * STRIDE + play.x
        if play.changes != self.changes or cursor != self.cursor:
            if play.changes == self.view.changes and not self.view.changing():
                if play.changes != self.changes:
                    self.tips.learn()
                self.changes = play.changes
                self.cursor = cursor
                self.tips.choose()

    def draw(self) -> None:
        play = self.play
        kit = self.kit
        # The last row may have moved in this very frame.
        changing = self.view.changing() or self.view.field.rows_hidden != self.marks.rows
        shown = kit.tip >= 0 and not kit.changed and play.changes == self.changes
        drawn = (self.changes * 16 + kit.tip) * 256 + self.cursor + 1 if shown else 0
        if drawn != self.drawn:
            self.drawn = drawn
            pointer.remove(self._arrow)
            if shown:
                self.point(kit.tip)
        elif not changing:
            if kit.figures[TIPS] >> self.subject & 1:
                self.marks.pop()
            elif self.subject == tips.COUNT and play.phase != OPENING:
                self._prove()
        self.marks.draw(play.in_sky, changing)

    def _prove(self) -> None:
        """After each dig, a new example in place of the last."""
        rules = self.play.rules
        if rules.digs != self.digs:
            if not self.marks.pop() and not rules.lost:
                self.digs = rules.digs
                self.counts, self.bad = proof.survey(rules.field.ground)
                self.job = 2
        elif self.job == 2:
            self.job = 1
            self.number, self.tips.bad, self.safe = proof.choose(
                rules.field.ground, self.counts, self.bad, self.play.dug
            )
        elif self.job and self.number:
            self.job = 0
            self.marks.add(marks_view.RING, self.number)
            for cell in self.tips.bad + self.safe:
                self.marks.add(marks_view.TICK if cell in self.safe else marks_view.CROSS, cell)

    def point(self, tip: int) -> None:
        """The tips about bad mounds have their marks instead."""
        play = self.play
        if tip == tips.SWITCH or tip == tips.PICK:
            place = play.column if tip == tips.PICK else 2
            pointer.point(self._arrow, pointer.UP, bag_x(place) + BALL // 2, TOP)
        elif tip == tips.ORDER:
            slot = place_of(play.rules.order, play.picked)
            pointer.point(self._arrow, pointer.DOWN, slot_x(slot) + BALL // 2, SLOT_Y - 11)
        elif tip == tips.DIG:
            x = play.x * BALL + BALL // 2
            y = TOP + play.y * BALL
            if y < SLOT_Y:  # where there is room under it
                pointer.point(self._arrow, pointer.UP, x, y + BALL - 1)
            else:
                pointer.point(self._arrow, pointer.DOWN, x, y + 1)
        elif tip == tips.RECALL:  # at the row of slots, and at none of them
            pointer.point(self._arrow, pointer.RIGHT, slot_x(0) - 4, SLOT_Y + 14)
        elif play.in_sky:  # at the clues
            pointer.point(self._arrow, pointer.UP, 12, SLOT_Y - 3)
