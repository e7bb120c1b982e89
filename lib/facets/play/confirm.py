"""Asks before a row of the pause menu throws a game away."""

from __future__ import annotations

from facets.ui.page import HINTS, ListPage, Row

if False:  # for the type checker
    from collections.abc import Callable

    from facets.play.program import GameProgram


class Confirm(ListPage):
    name = "confirm"

    def __init__(self, app: GameProgram, came_from: str, action: Callable[..., None]) -> None:
        if came_from == "Restart":
            word = "restart"
            message = "This game will be lost, and its score will not count."
        elif came_from == "Level map":
            word = "leave"
            message = "This try will be lost if you start a level from the map."
        else:
            word = "finish"
            message = "This game will end, and its score is too low for the top ten."
        super().__init__(app, word + "?", HINTS, app.entry)
        self.came_from = came_from
        self.add_paragraph(28, 3, message)
        self.set_rows(
            [Row("No, keep playing", app.resume), Row("Yes, " + word, lambda: action(app, True))],
            top=78,
        )

    def back(self) -> None:
        self.app.go("pause", self.came_from)


SCENE = Confirm
