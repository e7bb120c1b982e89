"""Asks before a restart throws a game away."""

from __future__ import annotations

from facets.ui.page import HINTS, ListPage, Row

if False:  # for the type checker
    from facets.play.program import GameProgram


class Restart(ListPage):
    name = "confirm"

    def __init__(self, app: GameProgram) -> None:
        super().__init__(app, "Restart?", HINTS)
        self.add_paragraph(28, 3, "This game will be lost, and its score will not count.")
        self.set_rows(
            [
                Row("No, keep playing", app.resume),
                Row("Yes, restart", lambda: app.restart(asked=True)),
            ],
            top=78,
        )

    def back(self) -> None:
        self.app.go("pause", "Restart")


SCENE = Restart
