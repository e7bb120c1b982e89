"""What of the board to draw in each frame, and the changeover between the canvas and displayio."""

from __future__ import annotations

from facets.games.match import play as phases
from facets.games.match.columns import draw_column, paint
from facets.games.match.sprites import Sprites
from facets.games.match.still_view import Still
from facets.modules import collect

if False:  # for the type checker
    from facets.games.match.art_view import Art
    from facets.ui.canvas import Canvas


class Motion:
    """When all is still, the canvas draws one last frame. displayio then repaints the same pixels,
    a few columns a frame, and has the whole board again by the time that it is the player's turn.
    """

    picked: bool
    paint = paint
    draw_column = draw_column

    def __init__(
        self, play: phases.MatchPlay, art: Art, canvas: Canvas, effects: type[Sprites] = Sprites
    ) -> None:
        self.play = play
        self.art = art
        self.canvas = canvas
        self.still = Still(play, art)
        self.effects = effects(self.still, canvas)
        self.columns = 0  # a bit for each in which displayio may be behind the panel
        self.direct = False  # whether the canvas has the board
        self.dirty = 0  # a bit for each of those columns that it is to draw in this frame
        self.finished = False  # whether its last frame, selector and all, is what the panel shows
        self.jobs = 0  # still to do for this phase: look at the board, and list the effects
        self.changes = -1  # the play's count, when it last looked
        self.phases = self.cursor = 0
        self.left, self.top = 0, 0  # the selector's. A module with no constant can leak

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
                collect()  # Among garbage, its pictures would split the gap for a save.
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
        moves = self.play.cursor != self.cursor
        if self.finished and (at_once or moves):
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
            if not (moves and self.still.missing):  # A frame has no time for both.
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
