"""The list of option pages."""

from __future__ import annotations

from facets.ui.page import HINTS, ListPage, Row
from facets.ui.text import capitalised

if False:  # for the type checker
    from facets.games.listing import Entry
    from facets.program import Program


class Options(ListPage):
    name = "options"

    def __init__(self, app: Program, came_from: str = "menu", chosen: int = 0) -> None:
        super().__init__(app, "Options", HINTS, app.entry if came_from == "pause" else None)
        self.came_from = came_from
        rows = [
            self.page("Sound and light", "Volume and brightness", None),
            self.page("Play", "Speed, motion and hints", None),
        ]
        games = [entry for entry in app.games if entry.options]
        for entry in games:
            if len(games) <= 4 or entry is app.entry:  # there is room for four
                rows.append(self.page(entry.options, "For " + capitalised(entry.name), entry))
        if came_from == "menu":
            rows.append(Row("Erase scores", lambda: app.go("erase", False), "Asks before it does"))
            rows.append(Row("Self-test", lambda: app.go("selftest"), "Check this handheld"))
        self.set_rows(rows, chosen)

    def page(self, title: str, blurb: str, game: Entry | None) -> Row:
        return Row(
            title, lambda: self.app.go("settings", self.came_from, self.chosen, title, game), blurb
        )

    def back(self) -> None:
        if self.came_from == "pause":
            self.app.go("pause", "Options")
        else:
            self.app.go("menu")


SCENE = Options
