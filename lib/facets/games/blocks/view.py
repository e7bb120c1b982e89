"""The playing screen: keeps the well and the panels current, as far as each frame has time."""

from __future__ import annotations

from micropython import const

from facets.core.clock import TICKS_PER_SECOND
from facets.games.blocks import hud
from facets.games.blocks.modes import LINES_PER_LEVEL
from facets.games.blocks.play import BEAT, FALLING, FINALE
from facets.games.blocks.scenery import place_of
from facets.games.blocks.supply import PREVIEWS
from facets.games.blocks.well_view import WellView
from facets.ui import theme
from facets.ui.sheets import Sheet, set_tile

if False:  # for the type checker
    from displayio import Bitmap, Group, TileGrid

    from facets.games.blocks.play import Play
    from facets.games.blocks.scenery import Scenery
    from facets.hardware.screen import Screen
    from facets.ui.text import Text

RIGHT = 112  # where the right column starts
_SIZE = const(20)  # of the countdown's numbers


class Art:
    """The well's tiles, from art_loading.py. Compiled, they last: later there may be no gap."""

    cells: Sheet
    pictures: Bitmap  # the tiles that a drop shows, one under another, in the panel's colours


class View:
    # layout.py adds those that the mode has.
    main: Text  # the score, or a race's time
    pace: Text  # the level, the time left or the pieces
    lines: Text
    meter: hud.Meter  # under `pace`
    goal: hud.Meter  # under `lines`
    scenery: Scenery

    def __init__(self, play: Play, group: Group, large: bool) -> None:
        self.play = play
        self.group = group
        self.large = large
        self.centre = RIGHT // 2 if large else theme.WIDTH // 2
        self.is_timed = play.rules.mode.is_race and not play.rules.mode.time_limit
        self.count: TileGrid | None = None
        self.tags: hud.Tags | None = None
        self._beat = -1  # of the countdown, as drawn; -1 before the first frame
        self.ended = False

    def begin(self, art: Art, screen: Screen) -> None:
        """Add the well and the pictures. As source, they take the heap that layout.py has left."""
        modern = self.play.rules.mode.modern
        count = PREVIEWS if modern else 1
        self.coming = [hud.Preview(self.group, art.cells, RIGHT, 14 + 14 * n) for n in range(count)]
        if modern:
            self.held = hud.Preview(self.group, art.cells, 0, 14)
        self.scenery.show(place_of(self.play.rules))
        self.well = WellView(self.play, art, screen, self.centre, 2 if self.large else 1)
        # Under the panels, and over classic's backdrop
        self.group.insert(0 if modern else 1, self.well.group)
        self.invalidate()

    def invalidate(self) -> None:
        """Have the next `draw` bring everything up to date."""
        self.well.invalidate()
        self.turn = self.drawn = self.pose = self.y = self.points = self.seconds = -1

    def draw(self) -> bool:
        """Returns whether the frame has time to spare."""
        play = self.play
        rules = play.rules
        piece = rules.piece
        # Each folds what it stands for into one number, to compare with what is drawn.
        turn = (rules.locks * 8 + play.phase) * 2 + rules.may_hold
        pose = piece.shape * 16 + piece.x
        spare = turn == self.turn
        if not spare:
            self.turn = turn
            self.pose = pose
            self.well.draw_piece()
        elif pose != self.pose:
            self.pose = pose
            self.well.draw_piece()
            return False  # All else can wait, which keeps the answer to a key quick.
        elif piece.y != self.y:
            self.well.draw_piece()
        self.y = piece.y
        # After a slow frame the well may still have half of a drop to repaint, which comes first.
        if turn != self.drawn and not self.well.stale:
            self.drawn = turn
            self._draw_panels()
        elif self.scenery.due and play.phase == FALLING and not self.well.stale:
            self.scenery.draw()
            spare = False
        self.well.draw_stack()
        if self.tags:
            self.tags.draw()
        if rules.points != self.points and not self.is_timed:
            self.points = rules.points
            self.main.show_number(rules.points)
        if rules.mode.is_race and play.ticks // TICKS_PER_SECOND != self.seconds:
            self.seconds = play.ticks // TICKS_PER_SECOND
            self.show_time(rules.mode.time_limit // TICKS_PER_SECOND)
        if play.countdown or self._beat:
            self._draw_countdown()
        return spare

    def painted(self) -> None:
        self.well.painted()

    def _draw_countdown(self) -> None:
        if self._beat < 0:  # The first frame has the whole screen to paint, so this can wait.
            self._beat = 3
            return
        self._beat = (self.play.countdown + BEAT - 1) // BEAT
        if self.play.rules.mode.modern and not self.tags:
            self.tags = hud.Tags(self.group, 32, self.play.rules)
        if self._beat and not self.count:
            x, y = self.centre - _SIZE // 2, self.well.centre_y - _SIZE // 2
            self.count = Sheet("blocks/count", 3 * _SIZE, _SIZE).grid(_SIZE, _SIZE, x=x, y=y)
            self.group.append(self.count)
        if self.count and self._beat:
            set_tile(self.count, 0, self._beat - 1)
        elif self.count:  # play needs its room
            self.group.remove(self.count)
            self.count = None

    def _draw_panels(self) -> None:
        rules = self.play.rules
        mode = rules.mode
        for place in range(len(self.coming)):
            self.coming[place].show(rules.supply.coming[place])
        if self.is_timed:
            self.pace.show_number(rules.locks)
        elif not mode.is_race:
            self.pace.show_number(rules.level)
            lines = rules.lines % LINES_PER_LEVEL
            self.meter.show(lines if rules.level < mode.top_level else 10, LINES_PER_LEVEL)
        if mode.modern:
            self.held.show(rules.held, not rules.may_hold)
            to_go = rules.to_go()
            self.lines.show_number(to_go if self.is_timed else rules.lines)
            if mode.line_goal:
                self.goal.show(mode.line_goal - to_go, mode.line_goal)
        self.scenery.show(place_of(rules))
        if self.play.phase >= FINALE and not self.ended:
            self.ended = True
            banner = Sheet("blocks/endings", 64, 16, rules.ending - 1)
            x = self.centre - banner.bitmap.width // 2
            self.group.append(banner.picture(x, self.well.centre_y - 10))

    def show_time(self, limit: int) -> None:
        if not limit:
            self.main.show_time(self.seconds)
            return
        left = limit - self.seconds
        self.pace.show_time(left)
        self.meter.show(left, limit)
        if left <= 10:
            self.pace.recolour(theme.RED)
