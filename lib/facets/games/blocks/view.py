"""The playing screen: lays out the well and the panels for a mode, and keeps them current."""

from __future__ import annotations

from facets.core.clock import TICKS_PER_SECOND
from facets.games.blocks import hud
from facets.games.blocks.pieces import KIND_MASK
from facets.games.blocks.play import BEAT, FINALE
from facets.games.blocks.supply import PREVIEWS
from facets.games.blocks.well_view import CELL, WellView
from facets.ui import icons, theme, widgets
from facets.ui.sheets import Sheet, set_tile, set_visible
from facets.ui.text import Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from facets.games.blocks.play import Play

COUNT_SIZE = 20
ENDING_SIZE = (64, 16)

_RIGHT = theme.WIDTH - hud.PANEL_WIDTH
_BIG_WELL = (8, 9)  # up to this size, there is room to draw it twice as large
_HURRY_SECONDS = 10


class Art:
    """The sheets, which outlast any one game."""

    def __init__(self) -> None:
        self.cells = Sheet("blocks/cells", 8 * CELL, 11 * CELL)
        self.tags = Sheet("blocks/tags", hud.TAG_SIZE[0], 10 * hud.TAG_SIZE[1])
        self.count = Sheet("blocks/count", 3 * COUNT_SIZE, COUNT_SIZE)
        self.endings = Sheet("blocks/endings", ENDING_SIZE[0], 3 * ENDING_SIZE[1])


class View:
    def __init__(self, play: Play, art: Art, group: Group) -> None:
        self._play = play
        rules = play.rules
        mode = rules.mode
        big = rules.well.width <= _BIG_WELL[0] and rules.well.height <= _BIG_WELL[1]
        centre = _RIGHT // 2 if big else theme.WIDTH // 2
        self._well = WellView(play, art.cells, centre, 2 if big else 1)
        group.append(widgets.backdrop())

        count = PREVIEWS if mode.modern else 1
        hud.add_panel(group, "NEXT", _RIGHT, 2, 56 if mode.modern else 28)
        self._previews = [hud.Preview(group, art.cells, _RIGHT, 14 + 14 * n) for n in range(count)]
        self._sprint = mode.is_race and not mode.time_limit
        caption = "TIME" if self._sprint else "SCORE"
        self._main = hud.add_counter(group, caption, _RIGHT if big else 0, 60 if big else 88)
        caption = "PIECES" if self._sprint else "TIME" if mode.is_race else "LEVEL"
        self._pace = hud.add_counter(group, caption, _RIGHT, 60 if mode.modern else 88)
        if mode.modern:
            self._lines = hud.add_counter(group, "TO GO" if self._sprint else "LINES", _RIGHT, 88)
            hud.add_panel(group, icons.SELECT + "HOLD", 0, 2)
            self._held = hud.Preview(group, art.cells, 0, 14)
            self._tags = hud.Tags(group, art.tags, 32, rules)

        # The well runs down through the hint bar, so a hint stands on each side of it.
        turn = f"{icons.A}{icons.B}Turn" if mode.modern else f" {icons.A} Turn"
        drop = f" {icons.UP if mode.modern else icons.DOWN} Drop"
        for x, words in ((0, turn), (_RIGHT, drop)):
            hint = Text(x, theme.HINTS_Y, 8, ink=theme.PALE, paper=theme.NIGHT)
            hint.show(words)
            group.append(hint.grid)

        middle = self._well.centre_y - 10
        self._count = art.count.grid(COUNT_SIZE, COUNT_SIZE, x=centre - COUNT_SIZE // 2, y=middle)
        self._ending = art.endings.grid(*ENDING_SIZE, x=centre - ENDING_SIZE[0] // 2, y=middle)
        for layer in (self._well.group, self._count, self._ending):
            group.append(layer)
        self.invalidate()

    def invalidate(self) -> None:
        """Have the next `draw` bring everything up to date at once."""
        self._well.invalidate()
        self._shape = self._x = self._block = self._locks = -1

    def draw(self) -> None:
        play = self._play
        rules = play.rules
        piece = rules.piece
        same_piece = rules.locks == self._locks and piece.block == self._block
        steered = same_piece and (piece.shape != self._shape or piece.x != self._x)
        self._shape = piece.shape
        self._x = piece.x
        self._block = piece.block
        self._locks = rules.locks
        self._well.draw(steered)
        if steered:
            return

        for place in range(len(self._previews)):
            self._previews[place].show(rules.supply.coming[place])
        self._draw_counters()
        if rules.mode.modern:
            self._held.show(rules.held if rules.may_hold else rules.held & KIND_MASK)
            self._tags.draw()
        set_visible(self._count, play.countdown > 0)
        if play.countdown:
            set_tile(self._count, 0, (play.countdown - 1) // BEAT)
        set_visible(self._ending, play.phase >= FINALE)
        if rules.ending:
            set_tile(self._ending, 0, rules.ending - 1)

    def _draw_counters(self) -> None:
        ticks = self._play.ticks
        rules = self._play.rules
        mode = rules.mode
        if self._sprint:
            self._main.show_time(ticks // TICKS_PER_SECOND)
            self._pace.show_number(rules.locks)
            self._lines.show_number(max(0, mode.line_goal - rules.lines))
            return
        self._main.show_number(rules.points)
        if mode.time_limit:
            seconds = -((ticks - mode.time_limit) // TICKS_PER_SECOND)  # rounded up
            self._pace.show_time(seconds)
            if seconds <= _HURRY_SECONDS:
                self._pace.recolour(theme.RED)
        else:
            self._pace.show_number(rules.level)
        if mode.modern:
            self._lines.show_number(rules.lines)
