"""The journey's map: a winding road of levels."""

from __future__ import annotations

from micropython import const

from facets.core.keys import A, B
from facets.games.gems.level_card import Card
from facets.games.gems.rules import LEVELS
from facets.ui import page, sheets, theme

if False:  # for the type checker
    from typing import Any

    from facets.core.keys import Keys
    from facets.games.gems.game import Gems

_ACROSS = const(8)
_WIDTH = const(18)
_HEIGHT = const(22)
# The sheet's tiles: a stop won with no to three stars, a locked one, a bend, and the marker.
_LOCKED = const(4)
_BEND = const(5)
_MARKER = const(6)


class LevelMap(page.Page):
    name = "map"

    def __init__(self, app: Any) -> None:
        super().__init__(app, "Journey", "")
        self.game: Gems = app.game
        self.last = self.game.furthest_level()
        self.chosen = self.game.level_number or self.last
        sheet = sheets.Sheet("gems/map", 7 * _WIDTH, _HEIGHT)
        rows = LEVELS // _ACROSS
        palette = sheet.palette_on(theme.PANEL)
        grid = sheet.grid(_WIDTH, _HEIGHT, _ACROSS, rows, page.MARGIN, page.TOP, _LOCKED, palette)
        for number in range(1, self.last + 1):
            grid[place(number)] = self.game.stars(number)
        self.group.append(grid)
        for row in range(1, rows):
            x = page.MARGIN + row % 2 * (_ACROSS - 1) * _WIDTH
            y = page.TOP + row * _HEIGHT - _HEIGHT // 2
            bend = sheet.grid(_WIDTH, _HEIGHT, x=x, y=y, tile=_BEND)
            bend.flip_x = not row % 2
            self.group.append(bend)
        self.cursor = sheet.grid(_WIDTH, _HEIGHT, tile=_MARKER)
        self.group.append(self.cursor)
        self.card = Card(self, app.save.get("best/gems/journey"))
        self._marked = 0
        self.card.show(self.chosen)

    def tick(self, keys: Keys) -> None:
        if keys.pressed & A:
            self.app.cues.sound("ui/accept")
            self.game.level_number = self.chosen
            self.game.terms = self.card.terms
            self.app.new_game()
        elif keys.pressed & B:
            self.leave("ui/back", "modes")
        elif keys.dx or keys.dy:
            self.move(keys.dx, keys.dy)

    def draw(self) -> None:
        if self._marked != self.chosen:  # the words follow a frame later, to keep each short
            self._marked = self.chosen
            self.cursor.x = page.MARGIN + place(self.chosen) % _ACROSS * _WIDTH
            self.cursor.y = page.TOP + place(self.chosen) // _ACROSS * _HEIGHT
        else:
            self.card.show(self.chosen)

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


def place(number: int) -> int:
    """A level's place in the grid, where every other row runs backwards."""
    row, along = divmod(number - 1, _ACROSS)
    return row * _ACROSS + (_ACROSS - 1 - along if row % 2 else along)
