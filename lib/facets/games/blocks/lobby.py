"""Before a classic game: the starting level and the size of the well."""

from __future__ import annotations

from facets.games.blocks.modes import HEIGHTS, START_LEVELS, WIDTHS, Setup
from facets.ui import icons
from facets.ui.lists import ListPage, Setting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from facets.app import App

_HINTS = f"{icons.A} Play {icons.LEFT}{icons.RIGHT} Change {icons.B} Back"


class Lobby(ListPage):
    name = "lobby"

    def __init__(self, app: App) -> None:
        super().__init__(app, "Classic", _HINTS)
        assert app.game
        self._kit = app.game.kit
        self._setup = setup = Setup.from_bytes(self._kit.kept)
        self.set_rows(
            [
                Setting("Level", setup, "level", START_LEVELS, "Higher falls faster"),
                Setting("Well width", setup, "width", WIDTHS, "Narrow fills sooner"),
                Setting("Well height", setup, "height", HEIGHTS, "Low leaves less time"),
            ]
        )
        for row in self.rows:
            row.action = app.new_game

    def adjusted(self) -> None:
        self._kit.kept = self._setup.to_bytes()

    def back(self) -> None:
        self.app.go("modes")
