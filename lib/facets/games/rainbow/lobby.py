"""Before a game of deduce: the size of the field."""

from __future__ import annotations

from facets.games.rainbow.rules import CLASSIC, SIZES
from facets.ui import icons, theme
from facets.ui.page import HINTS, ListPage, Row
from facets.ui.sheets import Sheet
from facets.ui.text import Text

if False:  # for the type checker
    from typing import Any

    from facets.games.rainbow.game import Rainbow

_PLOT = 4  # pixels a mound, in the plans
_PLANS_END = 94


class Lobby(ListPage):
    name = "lobby"

    def __init__(self, app: Any) -> None:
        super().__init__(app, "Deduce", HINTS, app.entry)
        self.game: Rainbow = app.game
        sheet = Sheet("rainbow/plan", _PLOT, _PLOT)
        rows = []
        self._middles = []
        left = 12
        for size in range(CLASSIC):
            width, height, _, prize, par = SIZES[size]
            blurb = f"{prize} points in {par // 60}:{par % 60:02d}"
            rows.append(Row(self.game.SIZE_NAMES[size], self._play, blurb, f"{width}x{height} "))
            top = _PLANS_END - height * _PLOT
            self.group.append(sheet.grid(_PLOT, _PLOT, width, height, left, top))
            self._middles.append(left + width * _PLOT // 2)
            left += width * _PLOT + 8
        self.set_rows(rows, self.game.chosen_size(), 20)
        self._arrow = Text(0, _PLANS_END - 1, 1, ink=theme.GOLD, paper=None)
        self._arrow.show(icons.UP)
        self._arrow.grid.x = self._middles[self.chosen] - 2
        self.group.append(self._arrow.grid)

    def choose(self, index: int) -> None:
        self._arrow.grid.x = self._middles[index] - 2
        super().choose(index)

    def back(self) -> None:
        self.app.go("modes")

    def _play(self) -> None:
        if self.chosen != self.game.chosen_size():
            self.game.kit.kept = bytes((self.chosen,))
            self.app.save_soon()
        self.game.deduce_size = self.chosen
        self.app.new_game()
