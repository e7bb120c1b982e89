"""Asks before a new game can take the place of a suspended one."""

from __future__ import annotations

from facets.ui.page import HINTS, ListPage, Row

if False:  # for the type checker
    from facets.program import Program


class Replace(ListPage):
    name = "confirm"

    def __init__(self, app: Program) -> None:
        super().__init__(app, "New game?", HINTS)
        self.add_paragraph(
            28, 4, "You have a saved game. The new one takes its place when you pause."
        )
        self.set_rows(
            [
                Row("Start a new game", lambda: app.launch("lobby")),
                Row("Go back", self.back),
            ],
            top=78,
        )

    def back(self) -> None:
        self.app.go("modes")


SCENE = Replace
