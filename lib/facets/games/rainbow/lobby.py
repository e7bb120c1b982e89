"""Before a game of deduce: the size of the field."""

from __future__ import annotations

from facets.games.rainbow.rules import CLASSIC, SIZES
from facets.ui.lists import HINTS, ListPage, Row
from facets.ui.sheets import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from facets.app import App
    from facets.games.rainbow.game import Rainbow

_PLOT = 4  # pixels a mound, in the plan


class Lobby(ListPage):
    name = "lobby"

    def __init__(self, app: App) -> None:
        super().__init__(app, "Deduce", HINTS)
        self._game: Rainbow = app.game  # type: ignore[assignment]
        sheet = Sheet("rainbow/plan", _PLOT, _PLOT)
        self._plans = []
        rows = []
        for size in range(CLASSIC):
            width, height, _, prize, par = SIZES[size]
            blurb = f"{prize} points in {par // 60}:{par % 60:02d}"
            rows.append(Row(self._game.SIZE_NAMES[size], self._play, blurb, f"{width}x{height} "))
            plan = sheet.grid(_PLOT, _PLOT, width, height, 80 - width * 2, 84 - height * 2)
            plan.hidden = size != self._game.chosen_size()
            self._plans.append(plan)
            self.group.append(plan)
        self.set_rows(rows, self._game.chosen_size())

    def choose(self, index: int) -> None:
        self._plans[self.chosen].hidden = True
        self._plans[index].hidden = False
        super().choose(index)

    def back(self) -> None:
        self.app.go("modes")

    def _play(self) -> None:
        if self.chosen != self._game.chosen_size():
            self._game.kit.kept = bytes((self.chosen,))
            self.app.save_soon()
        self.app.new_game()
