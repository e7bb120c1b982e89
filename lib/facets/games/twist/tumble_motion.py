"""A puzzle's board while it moves, drawn on the canvas, and the changeover to and from displayio.

It stands in for the engine's Motion, which refills columns and has effects for every special gem.
As source, that and tumble's own code would not fit the heap together.
"""

from __future__ import annotations

from struct import pack_into

from facets.core.easing import ease_both
from facets.games.match import play as phases
from facets.games.match.art_view import BURSTS
from facets.games.match.still_view import Still
from facets.games.match.timing import bounce, fallen
from facets.games.twist.play import TURNING, WINDING
from facets.games.twist.tumble_turn import Turn

if False:  # for the type checker
    from typing import Any


class TumbleMotion:
    """A cell is 8 * (y + 1) + x, and the picture of a gap is 13."""

    def __init__(self, play: Any, art: Any, canvas: Any) -> None:
        self.play = play
        self.art = art
        self.canvas = canvas
        self.still = Still(play, art)
        self.turn: Any = None  # only during one, which leaves the room to a burst or a save
        self.columns = 127  # a bit for each in which displayio may be behind the panel
        self.direct = self.dirty = False  # whether the canvas has the board, and is to draw it
        self.phases = self.changes = -1  # the play's counts, when it last looked
        self.left = self.still.left_of(play.cursor)  # the selector's corner
        self.top = self.still.top_of(play.cursor)

    def reveal(self) -> None:
        """Only for a frame that repaints the whole screen anyway."""
        self.look()
        self.columns = self.still.catch_up(127, True)
        self.draw()

    def look(self) -> None:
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
        elif not self.turn:
            self.turn = Turn(play, art, self.canvas)

    def draw(self) -> None:
        play = self.play
        phase = play.phase
        if play.phases != self.phases:
            self.look()
            if phases.BURSTING <= phase <= phases.FALLING or phase >= WINDING:
                return  # the rules and the pictures have had this frame
        # The selector covers half of what is left each frame.
        dx = 16 * (play.cursor & 7) - self.left
        dy = 16 * (play.cursor // 8 - 1) - self.top
        if dx * dx + dy * dy > 16 and not play.options.reduced_motion:
            dx //= 2
            dy //= 2
        self.left += dx
        self.top += dy
        if play.clock < play.length - play.rest and phase != phases.ENDING:
            self.direct = self.dirty = True
            self.still.point(0, -1, False)
            self.columns |= 127 if phase == TURNING else 7 << (play.source & 7) >> 1
            self.columns |= 15 << (self.left >> 4) >> 1
            return
        columns = self.columns
        if self.direct:  # The board at rest, which displayio will paint again with no flicker.
            self.direct = False
            self.dirty = True
            self.paint()
            if phase > phases.ENDING:  # there are more frames to hand it back in
                columns = 0
        if self.columns:
            self.columns ^= columns ^ self.still.catch_up(columns, phase <= phases.ENDING)
        self.still.point(self.left, -1 if phase == phases.ENDING else self.top, play.picked)

    def paint(self) -> None:
        if not self.dirty:
            return
        self.dirty = False
        canvas = self.canvas
        phase = self.play.phase if self.direct else phases.READY
        for x in range(7):
            if self.columns >> x & 1:
                canvas.start = 16 * x
                if phase == TURNING:
                    self.turn.draw_column(x)
                else:
                    self.draw_column(x, phase)
                if self.direct and -18 < self.left - 16 * x < 18:
                    picture = 18 * self.play.picked
                    canvas.stamp(
                        self.art.selectors, picture, 0, 18, 18, self.left - 1, self.top - 1
                    )
                canvas.send()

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
                    picture = BURSTS[4 + stage] if stage < 4 else 13
            elif swapped:
                if cell == play.source or cell == play.target:
                    picture = 13
            elif phase == phases.FALLING and drops[cell]:
                picture = 13
            pack_into("512s", strip, 64 * (cell - x), art.pixels[picture])
        if swapped:
            share = ease_both(16, age, play.full_age)
            share = share if phase == phases.SWAPPING else 16 - share
            self.glide(play.target, play.source, share)
            self.glide(play.source, play.target, share)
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
                    self.canvas.stamp(art.sparks, 4 * pictures[cell] - 24, 0, 4, 4, left, top)

    def glide(self, cell: int, goal: int, share: int) -> None:
        x = 16 * (cell & 7) + share * ((goal & 7) - (cell & 7))
        y = 16 * (cell // 8 - 1) + share * (goal // 8 - cell // 8)
        top = 16 * self.art.tiles[self.art.pictures[cell]]
        self.canvas.stamp(self.art.atlas, 0, top, 16, 16, x, y)
