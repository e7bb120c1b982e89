"""A puzzle's board, which is always drawn on the canvas. displayio has no layer there.

The engine's Motion and Still refill columns, have effects for every special gem, and hand the
board back. They and tumble's own code would not fit the heap together.
"""

from __future__ import annotations

from struct import pack_into

from displayio import Group
from micropython import const

from facets.core.easing import ease_both
from facets.games.match import play as phases
from facets.games.match.art_view import BURSTS
from facets.games.match.timing import bounce, fallen
from facets.games.twist.play import TURNING, WINDING
from facets.games.twist.tumble_turn import Turn

if False:  # for the type checker
    from typing import Any

_BLANK = const(13)  # the picture of a gap. The hand's is the next


class TumbleMotion:
    """A cell is 8 * (y + 1) + x."""

    def __init__(self, play: Any, art: Any, canvas: Any) -> None:
        self.play = play
        self.art = art
        self.canvas = canvas
        self.sparks = art.picture(3, 0, 28, 8)
        self.still = self  # for MatchView, which asks it for the board's layers
        self.group = Group()
        self.turn: Any = None  # only during one, which leaves the room to a burst or a save
        self.columns = self.moves = 0  # a bit for each that is to be drawn, and that last moved
        self.phases = self.changes = self.notice_top = -1  # as they were when it last looked
        self.cell = 0  # that the hand points at, or -1 if it shows a swap
        self.x = self.y = -1  # the hand's corner
        self.left = 16 * (play.cursor & 7)  # the selector's
        self.top = 16 * (play.cursor // 8 - 1)
        self.picked = self.busy = False

    def reveal(self) -> None:
        """Look at the board, and make ready for its phase."""
        play = self.play
        art = self.art
        self.phases = play.phases
        if self.changes != play.changes:
            self.changes = play.changes
            self.columns = 127
            art.look()
            while art.missing:
                art.read(art.missing.pop())
        if not WINDING <= play.phase <= TURNING:
            self.turn = None
        elif play.phase == TURNING and not self.turn:
            self.turn = Turn(play, art, self.canvas)

    def draw(self) -> None:
        """Note which columns have changed."""
        play = self.play
        phase = play.phase
        self.busy = False
        if play.phases != self.phases:
            # The rules and the pictures have this frame.
            self.busy = phase == phases.BURSTING or phase == WINDING
            if phase == TURNING and not self.turn:  # Slow frames have skipped the winding.
                self.busy = True
            self.reveal()
        elif phase == WINDING and not self.turn:  # in a frame of its own: an undo fills the first
            self.turn = Turn(play, self.art, self.canvas)
            self.busy = True
        self.columns |= self.moves
        self.moves = 0
        if phase == phases.SWAPPING or phase == phases.RETURNING:
            self.moves = 1 << (play.source & 7) | 1 << (play.target & 7)
        elif phase == phases.BURSTING or phase == phases.FALLING or phase == TURNING:
            self.moves = 127
        self.columns |= self.moves
        dx = 16 * (play.cursor & 7) - self.left
        dy = 16 * (play.cursor // 8 - 1) - self.top
        if dx or dy or play.picked != self.picked:
            # It covers half of what is left each frame, and so never lags a held key.
            share = 2 if dx * dx + dy * dy > 16 and not play.options.reduced_motion else 1
            self._cover(self.left, self.left + dx // share)
            self.left += dx // share
            self.top += dy // share
            self.picked = play.picked
        if self.cell or self.x >= 0:
            self.draw_hand()

    def _cover(self, before: int, after: int) -> None:
        for x in range(7):
            if (before >= 0 and -16 < before - 16 * x < 16) or (
                after >= 0 and -16 < after - 16 * x < 16
            ):
                self.columns |= 1 << x

    def draw_hand(self) -> None:
        play = self.play
        x = y = -1
        if self.cell and play.phase == phases.READY:
            cell = goal = self.cell
            if cell < 0:
                cell = play.rules.moves.sources[0]
                goal = play.rules.moves.targets[0]
            age = play.ticks & 63
            share = ease_both(16, max(0, min(age, 64 - age) - 7), 18)  # there and back
            x = 16 * (cell & 7) + share * ((goal & 7) - (cell & 7))
            y = 16 * (cell // 8 - 1) + share * (goal // 8 - cell // 8)
        if x != self.x or y != self.y:
            self._cover(self.x, x)
            self.x = x
            self.y = y

    def paint(self) -> None:
        canvas = self.canvas
        if canvas.screen.notice_top != self.notice_top:  # one that goes leaves a black patch
            self.notice_top = canvas.screen.notice_top
            self.columns = 127
        elif self.busy or not self.columns:
            return
        phase = self.play.phase
        selectors = self.art.selectors
        for x in range(7):
            if self.columns >> x & 1:
                canvas.start = 16 * x
                if phase == TURNING:
                    self.turn.draw_column(x)
                else:
                    self.draw_column(x, phase)
                if phase != phases.ENDING and -16 < self.left - 16 * x < 16:
                    left = 18 * self.picked  # Its halves close up, to stay within one column.
                    canvas.stamp(selectors, left, 0, 8, 18, self.left, self.top - 1)
                    canvas.stamp(selectors, left + 10, 0, 8, 18, self.left + 8, self.top - 1)
                if self.x >= 0:
                    top = self.y + 6 if self.y < 93 else 99  # all of it shows in the lowest row too
                    canvas.stamp(self.art.pixels[_BLANK + 1], 0, 0, 16, 16, self.x, top)
                canvas.send()
        self.columns = 0

    def draw_column(self, x: int, phase: int) -> None:
        """First all that stays in its cell, and then what moves, over the gaps that it passes."""
        play = self.play
        art = self.art
        pictures = art.pictures
        strip = self.canvas.strip
        drops = play.rules.board.drops
        age = play.age()
        swapped = phase == phases.SWAPPING or phase == phases.RETURNING
        for cell in range(8 + x, 64, 8):
            picture = pictures[cell]
            if phase == phases.BURSTING:
                if 0 < play.delays[cell] <= age:
                    stage = age - play.delays[cell] >> 1
                    picture = BURSTS[4 + stage] if stage < 4 else _BLANK
            elif swapped:
                if cell == play.source or cell == play.target:
                    picture = _BLANK
            elif phase == phases.FALLING and drops[cell]:
                picture = _BLANK
            pack_into("512s", strip, 64 * (cell - x), art.pixels[picture])
        if swapped:
            share = ease_both(16, age, play.full_age)
            share = share if phase == phases.SWAPPING else 16 - share
            self.glide(play.target, play.source, share)
            self.glide(play.source, play.target, share)
        if phase != phases.FALLING and phase != phases.BURSTING:
            return
        for cell in range(8 + x, 64, 8):
            rows = drops[cell]
            if phase == phases.FALLING and rows:
                lift = 16 * rows - fallen(age, play.by_rows)
                if lift <= 0:
                    lift = not play.options.reduced_motion and bounce(age, rows, play.by_rows)
                pack_into("512s", strip, 64 * (cell - x) - 32 * lift, art.pixels[pictures[cell]])
            elif phase == phases.BURSTING and not play.options.reduced_motion:
                stage = age - play.delays[cell]
                for dx in (-1, 1) if play.delays[cell] and 0 < stage < 10 else ():  # its sparks
                    left = 16 * x + 6 + dx * stage * 2 // 3
                    top = 2 * (cell - x) - 10 - stage * (14 + dx - stage) // 4
                    self.canvas.stamp(self.sparks, 4 * pictures[cell] - 24, 0, 4, 4, left, top)

    def glide(self, cell: int, goal: int, share: int) -> None:
        x = 16 * (cell & 7) + share * ((goal & 7) - (cell & 7))
        y = 16 * (cell // 8 - 1) + share * (goal // 8 - cell // 8)
        art = self.art
        top = 16 * art.tiles[art.pictures[cell]]
        self.canvas.stamp(
            art.atlas if top else art.pixels[art.pictures[cell]], 0, top, 16, 16, x, y
        )
