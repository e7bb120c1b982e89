"""Three initials for the top ten."""

from __future__ import annotations

from facets.core import scores
from facets.games.listing import TIME
from facets.ui import dials, theme
from facets.ui.text import CENTRE

if False:  # for the type checker
    from facets.play.program import GameProgram

_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789."


class Initials(dials.DialPage):
    name = "initials"

    def __init__(self, app: GameProgram, place: int, score: int) -> None:
        super().__init__(app, "Your initials", dials.HINTS)
        self._place = place
        self._score = score
        self.add_line(28, f"Number {place + 1}!" if place else "A new best!", theme.GREEN, CENTRE)
        self.add_line(100, scores.as_text(score, app.mode.ranking == TIME), theme.PALE, CENTRE)
        last = app.save.get("initials") + b"AAA"
        self.set_dials(_ALPHABET, "".join([chr(code) for code in last[:3]]))

    def entered(self, text: str) -> None:
        app = self.app
        row = (text, self._score, app.seed)
        scores.insert(app.save, app.entry.name, app.mode.name, self._place, row)
        app.save.put("initials", text.encode())
        app.save_soon()
        self.leave("ui/accept", "scores", self._place)

    def back(self) -> None:
        self.leave("ui/back", "over", False)


SCENE = Initials
