"""The list of option pages. Leaving it saves them."""

from __future__ import annotations

from facets.ui.lists import HINTS, ListPage, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from facets.app import App

_PAGES = (
    ("Sound and light", "Volume and brightness"),
    ("Play", "Speed, motion and hints"),
    ("Blocks handling", "How a held key repeats"),
)


class OptionsMenu(ListPage):
    name = "options"

    def __init__(self, app: App, came_from: str = "menu", chosen: int = 0) -> None:
        super().__init__(app, "Options", HINTS)
        self._came_from = came_from
        rows = [Row(title, self._open, blurb) for title, blurb in _PAGES]
        if came_from == "menu":
            rows.append(Row("Erase scores", lambda: app.go("erase", False), "Asks before it does"))
            rows.append(Row("Self-test", lambda: app.go("selftest"), "Check this handheld"))
        self.set_rows(rows, chosen)

    def _open(self) -> None:
        self.app.go("settings", self._came_from, self.chosen, _PAGES[self.chosen][0])

    def back(self) -> None:
        self.app.save_soon()
        if self._came_from == "pause":
            self.app.go("pause", "Options")
        else:
            self.app.go("menu")


SCENE = OptionsMenu
