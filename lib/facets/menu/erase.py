"""Asks once more before erasing the scores, or a whole save from a newer version."""

from __future__ import annotations

from facets.modules import borrow
from facets.ui.page import HINTS, ListPage, Row

if False:  # for the type checker
    from facets.core.save import Save
    from facets.program import Program

_SCORES = "Every top ten and level's best goes, for good. Stars, upgrades and saved games stay."
_NEWER = "This erases all that the newer Facets saved, for good."


def _erase_scores(save: Save) -> None:
    """In one walk through the save. To look up each mode's would take too long."""
    for name in [section[0] for section in save.sections()] + list(save.edits):
        if name.startswith(b"top/") or name.startswith(b"best/"):
            save.edits[name] = b""
            save.changed = True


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
            _erase_scores(app.save)
            app.upkeep.tell("The newer save is kept" if app.save.locked else "Scores erased")
            self.back()
        app.save_soon()

    def back(self) -> None:
        self.app.go("newer" if self._newer_save else "options")


SCENE = Erase
