"""Asks once more before erasing the scores, or a whole save from a newer version."""

from __future__ import annotations

from facets.core import scores
from facets.games.catalogue import GAMES
from facets.modules import borrow
from facets.ui.page import HINTS, ListPage, Row

if False:  # for the type checker
    from facets.program import Program

_SCORES = "Every top ten and level's best goes, for good. Stars, upgrades and saved games stay."
_NEWER = "This erases all that the newer Facets saved, for good."


class Erase(ListPage):
    name = "confirm"

    def __init__(self, app: Program, newer_save: bool) -> None:
        super().__init__(app, "Are you sure?", HINTS)
        self._newer_save = newer_save
        self.add_paragraph(28, 4, _NEWER if newer_save else _SCORES)
        self.set_rows([Row("No, go back", self.back), Row("Yes, erase", self._erase)], top=78)

    def _erase(self) -> None:
        app = self.app
        app.handheld.speaker.hold()
        if self._newer_save:
            borrow("facets.hardware.backup").give_up(app.save)
            app.go("menu")
        else:
            for entry in GAMES:
                for mode in entry.tables:
                    scores.erase(app.save, entry.name, mode.name)
            app.upkeep.tell("The newer save is kept" if app.save.locked else "Scores erased")
            self.back()
        app.save_soon()

    def back(self) -> None:
        self.app.go("newer" if self._newer_save else "options")


SCENE = Erase
