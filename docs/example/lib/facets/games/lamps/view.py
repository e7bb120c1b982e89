"""Shows what play holds."""

import displayio

from facets.games.lamps.play import Play
from facets.games.lamps.rules import SIZE
from facets.ui import icons, widgets
from facets.ui.sheets import Sheet, set_tile

_CELL = 20
_LEFT = 40
_TOP = 20


class View:
    def __init__(self, play: Play) -> None:
        self._play = play
        sheet = Sheet("lamps/lamps", 3 * _CELL, _CELL)  # out, lit, the cursor
        self._lamps = sheet.grid(_CELL, _CELL, SIZE, SIZE, _LEFT, _TOP)
        self._cursor = sheet.grid(_CELL, _CELL, tile=2)
        hints = widgets.hints(f"{icons.A} Flip   {icons.START} Pause")
        self.group = displayio.Group()
        for layer in (widgets.backdrop(), self._lamps, self._cursor, hints.grid):
            self.group.append(layer)

    def draw(self) -> None:
        play = self._play
        for cell in range(SIZE * SIZE):
            set_tile(self._lamps, cell, play.rules.lit[cell])
        self._cursor.x = _LEFT + play.x * _CELL
        self._cursor.y = _TOP + play.y * _CELL
