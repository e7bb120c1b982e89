"""The journey's map: a winding road of levels, and what the chosen one asks."""

from __future__ import annotations

from micropython import const

from facets.core.keys import A, B
from facets.games.gems import goals, goals_view, rules
from facets.modules import borrow
from facets.ui import icons, page, sheets, text, theme

if False:  # for the type checker
    from typing import Any

    from facets.core.keys import Keys
    from facets.games.gems.game import Gems

levels = borrow("facets.games.gems.level")

_ACROSS = const(8)
_STOP_WIDTH = const(18)
_STOP_HEIGHT = const(22)
# The sheet's tiles: a stop won with no to three stars, a locked one, a bend, and the marker.
_LOCKED = const(4)
_BEND = const(5)
_MARKER = const(6)
_ICON = const(9)
_GOALS_Y = const(103)
_GOAL_COLUMNS = const(18)  # what " in 99" leaves, and the longest goals take


class LevelMap(page.Page):
    name = "map"

    def __init__(self, app: Any) -> None:
        super().__init__(app, "Journey", f"{icons.A} Play   {icons.B} Back")
        self.game: Gems = app.game
        self.last = self.game.furthest_level()
        self.chosen = self.game.level_number or self.last
        sheet = sheets.Sheet("gems/map", 7 * _STOP_WIDTH, _STOP_HEIGHT)
        rows = rules.LEVELS // _ACROSS
        palette = sheet.palette_on(theme.PANEL)
        grid = sheet.grid(
            _STOP_WIDTH, _STOP_HEIGHT, _ACROSS, rows, page.MARGIN, page.TOP, _LOCKED, palette
        )
        for number in range(1, self.last + 1):
            grid[place(number)] = self.game.stars(number)
        self.group.append(grid)
        for row in range(1, rows):
            x = page.MARGIN + row % 2 * (_ACROSS - 1) * _STOP_WIDTH
            y = page.TOP + row * _STOP_HEIGHT - _STOP_HEIGHT // 2
            bend = sheet.grid(_STOP_WIDTH, _STOP_HEIGHT, x=x, y=y, tile=_BEND)
            bend.flip_x = not row % 2
            self.group.append(bend)
        self.cursor = sheet.grid(_STOP_WIDTH, _STOP_HEIGHT, tile=_MARKER)
        self.group.append(self.cursor)
        self.title = self.add_line(91, "", theme.GOLD)
        self.terms = text.Text(page.MARGIN, _GOALS_Y, page.COLUMNS, ink=theme.PALE)
        self.group.append(self.terms.grid)
        self.icons = [
            goals_view.goal_icons.grid(_ICON, _ICON, y=_GOALS_Y) for _ in range(levels.MAX_GOALS)
        ]
        for icon in self.icons:
            self.group.append(icon)
        self.shown = self._marked = 0
        self.show()

    def tick(self, keys: Keys) -> None:
        if keys.pressed & A:
            self.app.cues.sound("ui/accept")
            self.game.level_number = self.chosen
            self.game.terms = self._read
            self.app.new_game()
        elif keys.pressed & B:
            self.leave("ui/back", "modes")
        elif keys.dx or keys.dy:
            self.move(keys.dx, keys.dy)

    def draw(self) -> None:
        if self._marked != self.chosen:  # the words follow a frame later, to keep each short
            self._marked = self.chosen
            self.cursor.x = page.MARGIN + place(self.chosen) % _ACROSS * _STOP_WIDTH
            self.cursor.y = page.TOP + place(self.chosen) // _ACROSS * _STOP_HEIGHT
        elif self.shown != self.chosen:
            self.show()

    def move(self, dx: int, dy: int) -> None:
        row, column = divmod(place(self.chosen), _ACROSS)
        if dy or 0 <= column + dx < _ACROSS:
            number = place((row + dy) * _ACROSS + column + dx + 1) + 1
        else:  # round the bend
            number = self.chosen + (-dx if row % 2 else dx)
        if 1 <= number <= self.last:
            self.chosen = number
            self.app.cues.sound("ui/move")
        else:
            self.app.cues.sound("ui/refuse")

    def show(self) -> None:
        number = self.shown = self.chosen
        try:
            level = levels.load(number)
        except ValueError:  # starting it shows why
            level = levels.Level()
            level.name = "Cannot be read"
            level.stars = [0, 0]
        read = level.terms(number)
        self._read = read if level.moves else None
        wanted = goals.Goals(read)
        self.title.show(f"{number} {level.name}")
        # These are bytes, as the firmware looks for every new str among all its names.
        words = [b"  %d" % wanted.left(goal, 0) for goal in wanted.asked]  # each after its icon
        gap = b" " * min(2, (_GOAL_COLUMNS - len(b"".join(words))) // 2)
        terms = gap.join(words)
        moves = (b"in %d moves" if len(terms) < 13 else b"in %d") % level.moves
        space = b" " * (page.COLUMNS - len(terms) - len(moves))
        self.terms.show(terms + space + moves if level.moves else b"")
        x = page.MARGIN + 2
        for at, icon in enumerate(self.icons):
            sheets.set_visible(icon, at < len(words))
            if at < len(words):
                icon[0] = wanted.asked[at]
                icon.x = x
                x += (len(words[at]) + len(gap)) * text.CHAR_WIDTH


def place(number: int) -> int:
    """A level's place in the grid, where every other row runs backwards."""
    row, along = divmod(number - 1, _ACROSS)
    return row * _ACROSS + (_ACROSS - 1 - along if row % 2 else along)
