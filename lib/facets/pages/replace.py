"""Asks before a new game can take the place of its mode's suspended one."""

from __future__ import annotations

from facets.ui import theme
from facets.ui.page import HINTS, ListPage, Row
from facets.ui.text import CENTRE, capitalised

if False:  # for the type checker
    from facets.program import Program


class Replace(ListPage):
    name = "confirm"

    def __init__(self, app: Program, progress: str) -> None:
        super().__init__(app, app.mode.name, HINTS, app.entry)
        self.add_line(32, "A game is waiting", theme.WHITE, CENTRE)
        if progress[:1].isdigit():
            progress = ("time " if app.mode.is_timed else "score ") + progress
        self.add_line(46, capitalised(progress), theme.GOLD, CENTRE)
        self.set_rows(
            [
                Row("Continue it", lambda: app.launch("continue"), "From where you left it"),
                Row("Start a new game", lambda: app.launch("lobby"), "The waiting one is lost"),
            ],
            top=68,
        )

    def back(self) -> None:
        self.app.go("modes", capitalised(self.app.mode.name))


SCENE = Replace
