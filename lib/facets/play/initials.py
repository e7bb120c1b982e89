"""Three initials for a row that is already in the top ten."""

from __future__ import annotations

from facets.core import scores
from facets.ui import dials, theme
from facets.ui.text import CENTRE

if False:  # for the type checker
    from facets.play.program import GameProgram


class Initials(dials.DialPage):
    name = "initials"

    def __init__(self, app: GameProgram, place: int, score: int) -> None:
        super().__init__(app, "Your initials", dials.HINTS, app.entry)
        app.choose(app.entry, app.session.table)
        self._place = place
        self.add_line(28, f"Number {place + 1}!" if place else "A new best!", theme.GREEN, CENTRE)
        self.add_line(100, scores.as_text(score, app.mode.is_timed), theme.PALE, CENTRE)
        self.set_dials("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.", scores.initials(app.save))

    def entered(self, text: str) -> None:
        app = self.app
        scores.sign(app.save, app.entry.name, app.mode.name, self._place, text)
        app.save_soon()
        self.leave("ui/accept", "scores", self._place)

    def back(self) -> None:
        self.leave("ui/back", "over", False)


SCENE = Initials
