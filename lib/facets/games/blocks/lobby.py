"""Before a classic game: the starting level and the size of the well."""

from __future__ import annotations

from facets.games.blocks.modes import HEIGHTS, START_LEVELS, WIDTHS, Setup
from facets.ui import icons, widgets
from facets.ui.page import ListPage
from facets.ui.setting import Setting
from facets.ui.sheets import Sheet

if False:  # for the type checker
    from typing import Any


_HINTS = f"{icons.A} Play {icons.LEFT}{icons.RIGHT} Change {icons.B} Back"


class Lobby(ListPage):
    name = "lobby"

    def __init__(self, app: Any) -> None:
        super().__init__(app, app.mode.name, _HINTS, app.entry)
        self.kit = app.game.kit
        self.setup = setup = Setup.from_bytes(self.kit.kept, False)
        self.set_rows(
            [
                Setting("Level", setup, "level", START_LEVELS, "Higher falls faster"),
                Setting("Well width", setup, "width", WIDTHS, "Narrow fills sooner"),
                Setting("Well height", setup, "height", HEIGHTS, "Low leaves less time"),
            ],
            top=20,
        )
        for row in self.rows:
            row.action = self._play
        self.plan = Sheet("blocks/plan", 4, 2).grid(2, 2, WIDTHS[1], HEIGHTS[1], 70, 62, tile=1)
        self.group.append(widgets.frame(68, 60, 24, 44))
        self.group.append(self.plan)
        self._draw_plan()

    def adjusted(self) -> None:
        self.kit.kept = self.setup.to_bytes(self.kit.kept, False)
        self._draw_plan()

    def back(self) -> None:
        self.app.save_soon()
        self.app.go("modes")

    def _play(self) -> None:
        self.app.game.kept = self.kit.kept
        self.app.save_soon()
        self.app.new_game()

    def _draw_plan(self) -> None:
        """The chosen well, walled in within the largest one."""
        setup = self.setup
        plan = self.plan
        columns = WIDTHS[1]
        left = (columns - setup.width) // 2
        right = left + setup.width
        first = (HEIGHTS[1] - setup.height) * columns
        for at in range(HEIGHTS[1] * columns):
            tile = 1 if at >= first and left <= at % columns < right else 0
            if plan[at] != tile:
                plan[at] = tile
