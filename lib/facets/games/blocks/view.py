"""The playing screen: lays out the well and the panels for a mode, and keeps them current."""

from __future__ import annotations

from micropython import const

from facets.core.clock import TICKS_PER_SECOND
from facets.games.blocks import hud
from facets.games.blocks.drop import load_pictures
from facets.games.blocks.play import BEAT, FINALE
from facets.games.blocks.supply import PREVIEWS
from facets.games.blocks.well_grid import CELL
from facets.games.blocks.well_view import WellView
from facets.ui import icons, theme, widgets
from facets.ui.sheets import Sheet, one_bit, set_tile, set_visible
from facets.ui.text import CHAR_WIDTH, Text

if False:  # for the type checker
    from displayio import Group, TileGrid

    from facets.games.blocks.play import Play
    from facets.hardware.screen import Screen

_COUNT_SIZE = const(20)
_ENDING_SIZE = (64, 16)
_RIGHT = theme.WIDTH - hud.PANEL_WIDTH
_BIG_WELL = (8, 9)  # up to this size, there is room to draw it twice as large


def _add_panel(group: Group, caption: str, x: int, y: int, height: int = 28) -> None:
    text = Text(
        x + (hud.PANEL_WIDTH - len(caption) * CHAR_WIDTH) // 2, y + 2, len(caption), ink=theme.DIM
    )
    text.show(caption)
    group.append(widgets.panel(x, y, hud.PANEL_WIDTH, height))
    group.append(text.grid)


def _add_counter(group: Group, caption: str, x: int, y: int) -> Text:
    _add_panel(group, caption, x, y)
    label = Text(x + 3, y + 14, 7)
    group.append(label.grid)
    return label


class Art:
    """The larger sheets, loaded once: later on, the heap may have no gap for them."""

    def __init__(self) -> None:
        self.backdrop = Sheet("ui/backdrop", 16, theme.HEIGHT)
        self.cells = Sheet("blocks/cells", 8 * CELL, 6 * CELL)
        self.dropping = load_pictures(self.cells)
        self.count = Sheet("blocks/count", 3 * _COUNT_SIZE, _COUNT_SIZE)
        height = len(hud.TAG_COLOURS) * hud.TAG_HEIGHT
        self.tags = one_bit("blocks/tags", hud.TAG_WIDTH, height)


class View:
    def __init__(self, play: Play, art: Art, screen: Screen, group: Group) -> None:
        self.play = play
        rules = play.rules
        mode = rules.mode
        self.art = art
        cells = art.cells
        big = rules.well.width <= _BIG_WELL[0] and rules.well.height <= _BIG_WELL[1]
        centre = _RIGHT // 2 if big else theme.WIDTH // 2
        self.well = WellView(play, art, screen, centre, 2 if big else 1)
        # Backdrop under a well that hides it would only slow the repaint.
        width = hud.PANEL_WIDTH if mode.modern else theme.WIDTH
        for x in (0, _RIGHT) if mode.modern else (0,):
            group.append(art.backdrop.grid(16, theme.HEIGHT, width // 16, x=x))
        group.append(self.well.group)

        count = PREVIEWS if mode.modern else 1
        _add_panel(group, "Next", _RIGHT, 2, 56 if mode.modern else 28)
        self.coming = [hud.Preview(group, cells, _RIGHT, 14 + 14 * n) for n in range(count)]
        self.sprint = mode.is_race and not mode.time_limit
        caption = "Time" if self.sprint else "Score"
        self.main = _add_counter(group, caption, _RIGHT if big else 0, 60 if big else 88)
        caption = "Pieces" if self.sprint else "Time" if mode.is_race else "Level"
        self._pace = _add_counter(group, caption, _RIGHT, 60 if mode.modern else 88)
        if mode.modern:
            self.lines = _add_counter(group, "To go" if self.sprint else "Lines", _RIGHT, 88)
            _add_panel(group, icons.SELECT + "Hold", 0, 2)
            self.held = hud.Preview(group, cells, 0, 14)

        # The well runs down through the hint bar, so a hint stands on each side of it.
        turn = f"{icons.A}{icons.B}Turn" if mode.modern else f" {icons.A} Turn"
        drop = f" {icons.UP if mode.modern else icons.DOWN} Drop"
        for x, words in ((0, turn), (_RIGHT, drop)):
            line = Text(x, theme.HINTS_Y, 8, ink=theme.PALE, paper=theme.NIGHT)
            line.show(words)
            group.append(line.grid)

        self.group = group
        self.centre = centre
        self.count: TileGrid | None = None
        self.tags: hud.Tags | None = None
        self._beat = -1  # of the countdown, as drawn; -1 before the first frame
        self.ended = False
        self.invalidate()

    def invalidate(self) -> None:
        """Have the next `draw` bring everything up to date."""
        self.well.invalidate()
        self.turn = self._panels = self.pose = self.y = self.points = self.seconds = -1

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
        if turn != self._panels and not self.well.stale:
            self._panels = turn
            self._draw_panels()
        self.well.draw_stack()
        if self.tags:
            self.tags.draw()
        if rules.points != self.points and not self.sprint:
            self.points = rules.points
            self.main.show_number(rules.points)
        if rules.mode.is_race and play.ticks // TICKS_PER_SECOND != self.seconds:
            self.seconds = play.ticks // TICKS_PER_SECOND
            self._draw_clock(rules.mode.time_limit // TICKS_PER_SECOND)
        if play.countdown or self._beat:
            self._draw_countdown()
        return spare

    def painted(self) -> None:
        self.well.painted()

    def _draw_countdown(self) -> None:
        if self._beat < 0:  # The first frame has the whole screen to paint, so this can wait.
            self._beat = 3
            return
        if self.count is None:
            size = _COUNT_SIZE
            x = self.centre - size // 2
            self.count = self.art.count.grid(size, size, x=x, y=self.well.centre_y - size // 2)
            self.group.append(self.count)
            if self.play.rules.mode.modern:
                self.tags = hud.Tags(self.group, self.art.tags, 32, self.play.rules)
        self._beat = (self.play.countdown + BEAT - 1) // BEAT
        set_visible(self.count, self._beat > 0)
        if self._beat:
            set_tile(self.count, 0, self._beat - 1)

    def _draw_panels(self) -> None:
        rules = self.play.rules
        for place in range(len(self.coming)):
            self.coming[place].show(rules.supply.coming[place])
        if self.sprint:
            self._pace.show_number(rules.locks)
        elif not rules.mode.is_race:
            self._pace.show_number(rules.level)
        if rules.mode.modern:
            self.held.show(rules.held, not rules.may_hold)
            to_go = max(0, rules.mode.line_goal - rules.lines)
            self.lines.show_number(to_go if self.sprint else rules.lines)
        if self.play.phase >= FINALE and not self.ended:
            self.ended = True
            width, height = _ENDING_SIZE
            banner = Sheet("blocks/endings", width, height, rules.ending - 1)
            self.group.append(banner.picture(self.centre - width // 2, self.well.centre_y - 10))

    def _draw_clock(self, limit: int) -> None:
        if not limit:
            self.main.show_time(self.seconds)
            return
        self._pace.show_time(limit - self.seconds)
        if limit - self.seconds <= 10:
            self._pace.recolour(theme.RED)
