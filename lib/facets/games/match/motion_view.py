"""The board while it moves, drawn on the canvas, and the changeover to and from displayio."""

from __future__ import annotations

import gc
from struct import pack_into

from facets.games.match import effects_view, timing
from facets.games.match import play as phases
from facets.games.match.art_view import BURSTS, NOTHING, SIZE
from facets.games.match.still_view import Still

if False:  # for the type checker
    from facets.games.match.art_view import Art
    from facets.ui.canvas import Canvas


class Motion:
    """When all is still, the canvas draws one last frame. displayio then repaints the same pixels,
    a few columns a frame, and has the whole board again by the time that it is the player's turn.
    """

    def __init__(self, play: phases.MatchPlay, art: Art, canvas: Canvas) -> None:
        self.play = play
        self.art = art
        self.canvas = canvas
        self.still = Still(play, art)
        self.effects = effects_view.Effects(self.still, self.canvas)
        self.columns = 0  # a bit for each in which displayio may be behind the panel
        self.direct = False  # whether the canvas has the board
        self.dirty = 0  # a bit for each of those columns that it is to draw in this frame
        self.finished = False  # whether its last frame, selector and all, is what the panel shows
        self.jobs = 0  # still to do for this phase: look at the board, and list the effects
        self.changes = -1  # the play's count, when it last looked
        self.phases = self.cursor = self.left = self.top = 0  # the last two are the selector's

    def reveal(self) -> None:
        """Only for a frame that repaints the whole screen anyway."""
        self.effects.sparks = self.art.picture(3, 0, 28, 8)
        self._cover(-1)
        self._follow_cursor(False)
        self.dirty = -1
        if self.play.clock or self.play.phase != phases.DEALING:  # or else the well is empty
            self.draw(True)

    def draw(self, at_once: bool = False) -> None:
        play = self.play
        if play.phases == self.phases and not (self.columns or self.jobs):
            if play.cursor != self.cursor or play.picked != self.picked:
                self._follow_cursor(True)
                self.point()
            return
        at_once = (
            at_once or play.phase == phases.READY or phases.STUCK <= play.phase <= phases.ENDING
        )
        # The rules' work, reading pictures and listing effects each get a frame to themselves.
        may_wait = not at_once and play.phase != phases.SWAPPING and play.phase != phases.RETURNING
        if play.phases != self.phases:
            # Slow frames may have skipped a phase. A kept swap skips only the player's turn.
            if self.jobs or (play.phases - self.phases > 1 and play.phase != phases.SWAPPING):
                self._cover(-1)
            self.phases = play.phases
            self.jobs = 2
            if may_wait and not (play.clock and play.phase == phases.DEALING):
                return
        if self.jobs == 2:
            self.jobs = 1
            self.look()
            self.effects.clear()
            if may_wait and (play.phase == phases.BURSTING or play.phase == phases.DEALING):
                gc.collect()  # Among garbage, its pictures would split the gap for a save.
                if not self.art.missing:
                    return
        while self.art.missing:
            self.still.forget(self.art.missing[-1])
            self.art.read(self.art.missing.pop())
            if may_wait and not len(self.art.missing) % 2:
                return
        is_moving = play.clock < play.length - play.rest
        if self.jobs:
            self.jobs = 0
            self._cover(self.effects.change_phase() if is_moving else -1 if may_wait else 0)
            if may_wait and play.phase == phases.BURSTING:
                return
        if is_moving:
            self.move()
        else:
            self.finish(at_once)

    def look(self) -> None:
        if self.changes != self.play.changes or self.effects.gliders:  # which leave cells blank
            self.changes = self.play.changes
            self.art.look()

    def move(self) -> None:
        if self.direct:
            self._follow_cursor(True)
        else:  # The selector stays where it is for this frame, which is slow enough.
            self.direct = True
            self.picked = self.play.picked
            self.still.point(0, -1, False)
        self.dirty = -1
        self._cover(self._selector_columns())
        self.effects.advance(self.play.age())

    def finish(self, at_once: bool) -> None:
        if self.finished and (at_once or self.play.cursor != self.cursor):
            self.direct = True  # displayio would not know to erase the selector in that frame
        before = self._selector_columns()
        self._follow_cursor(False)
        if self.direct:
            self.direct = False
            self.finished = True
            self.dirty = -1
            self.look()
            self._cover(self._selector_columns())
            if not at_once:
                return
            self.paint()
        self.finished = False
        self.point()
        if not self.dirty:  # or else it is a new screen
            self.columns = self.still.catch_up(self.columns, at_once)
            # displayio has nothing to paint behind the selector in these.
            self.dirty = self.still.missing & (before | self._selector_columns())
        if self.play.phase == phases.ENDING:  # Nothing will move again, and the save needs room.
            while self.columns:
                self.columns = self.still.catch_up(self.columns, True)
            self.dirty = 0
            self.canvas = self.effects = None  # type: ignore[assignment]
            self.art.unload()

    def _follow_cursor(self, glide: bool) -> None:
        """Half of what is left each frame, so it is there in three and never lags a held key."""
        play = self.play
        dx = self.still.left_of(play.cursor) - self.left
        dy = self.still.top_of(play.cursor) - self.top
        self.cursor = play.cursor
        self.picked = play.picked
        if glide and (dx or dy) and abs(dx) + abs(dy) > 4 and not play.options.reduced_motion:
            dx //= 2
            dy //= 2
            self.cursor = 0
        self.left += dx
        self.top += dy

    def point(self) -> None:
        self.still.point(
            self.left, self.top if self.play.phase != phases.ENDING else -1, self.picked
        )

    def _selector_columns(self) -> int:
        """It is a pixel wider than a cell on each side."""
        size = self.art.size
        return (15 if self.left % size else 7) << self.left // size >> 1

    def _cover(self, columns: int) -> None:
        self.columns |= columns & (1 << self.play.rules.board.size) - 1

    def paint(self) -> None:
        if not self.dirty:
            return
        columns = self.columns & self.dirty
        self.dirty = 0
        canvas = self.canvas
        effects = self.effects
        selectors = self.art.selectors
        size = self.art.size + 2
        gliders = self.direct and effects.gliders
        bolts = self.direct and effects.bolts
        sprites = self.direct and effects.sprites
        kept = self.direct and self.play.kept >> 8
        left = self.left if self.play.phase != phases.ENDING and self.changes >= 0 else -size
        width = canvas.strip_width
        for x in range(self.play.rules.board.size):
            if columns >> x & 1:
                canvas.start = x * width
                if self.changes < 0:  # A deal has yet to begin.
                    canvas.begin(x)
                else:
                    self.draw_column(x)
                if gliders:
                    effects.draw(gliders, effects.share)
                if bolts:
                    effects.draw_bolts()
                if kept:
                    corner = self.still.left_of(kept) - 1
                    canvas.stamp(
                        selectors, size, 0, size, size, corner, self.still.top_of(kept) - 1
                    )
                if -size < left - x * width < size:
                    canvas.stamp(
                        selectors, size * self.picked, 0, size, size, left - 1, self.top - 1
                    )
                if sprites:
                    effects.draw(sprites, effects.ticks)
                canvas.send()

    # What a game may change

    def draw_column(self, x: int) -> None:
        """As `Canvas.begin` and `lay` would, but with no clearing that is not needed, or calls."""
        play = self.play
        phase = play.phase if self.direct else phases.READY
        pixels = self.art.pixels
        pictures = self.art.pictures
        strip = self.canvas.strip
        tile = self.canvas.format
        size = self.art.size
        stride = play.rules.board.stride
        drops = play.rules.board.drops
        cell = stride + x
        top = size  # under the strip's margin
        age = rows = fallen = hop = 0
        if phase == phases.BURSTING:
            age = self.effects.age
            top += self.effects.shake
            if top != size:  # Clear the end that the column has left.
                pack_into(tile, strip, 2 * size * (size if top > size else SIZE), pixels[NOTHING])
            delays = play.delays
            causes = play.rules.causes
        elif (drops[cell] or drops[x]) and (phase == phases.FALLING or phase == phases.DEALING):
            rows = drops[cell] or drops[x]
            fallen = timing.fallen(self.effects.age, play.by_rows) * size // timing.CELL
            if fallen >= rows * size and not play.options.reduced_motion:
                hop = timing.bounce(self.effects.age, rows, play.by_rows)
            strip.fill(self.canvas.ground)
        # From the bottom up, so that a falling gem passes behind what stays put.
        lay = pack_into  # a local name is quicker to find
        pitch = 2 * size  # in bytes, from row to row
        cell += stride * (stride - 2)
        top += SIZE - size
        while cell >= stride:
            picture = pictures[cell]
            y = top
            if rows:
                lift = drops[cell] * size - fallen
                y -= lift if lift > 0 else hop if hop and drops[cell] == rows else 0
            elif age and 0 < delays[cell] <= age:
                stage = age - delays[cell] >> 1
                if stage < 4:
                    picture = BURSTS[4 * causes[cell] + stage]
                elif causes[cell]:
                    picture = NOTHING
            if y > 0:
                lay(tile, strip, pitch * y, pixels[picture])
            cell -= stride
            top -= size
