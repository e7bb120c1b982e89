"""Asks what to do with a save that a later version of Facets made."""

from __future__ import annotations

from facets.ui import icons
from facets.ui.page import ListPage, Row

if False:  # for the type checker
    from facets.program import Program


class Newer(ListPage):
    name = "newer"

    def __init__(self, app: Program) -> None:
        super().__init__(app, "Newer save", f"{icons.A} Choose")
        self.message = "A newer Facets made this save. Install that version to use it."
        self.add_paragraph(28, 4, self.message)
        self.set_rows(
            [
                Row("Keep it", self.back, "Play, but save nothing"),
                Row("Erase it", lambda: app.go("erase", True), "Start afresh"),
            ],
            top=72,
        )

    def back(self) -> None:
        self.app.go("menu")


SCENE = Newer
