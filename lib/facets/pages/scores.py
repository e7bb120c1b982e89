"""The top ten of one mode."""

from __future__ import annotations

from micropython import const

from facets.core import scores
from facets.core.keys import START, A, B
from facets.ui import icons, theme
from facets.ui.page import Page

if False:  # for the type checker
    from facets.core.keys import Keys
    from facets.program import Program

_PITCH = const(9)  # capitals and digits have no tails, so the rows can overlap by one


class Scores(Page):
    name = "scores"

    def __init__(self, app: Program, new_place: int | None = None, submitted: bool = False) -> None:
        hints = f"{icons.LEFT}{icons.RIGHT} Mode   {icons.A} Done"
        super().__init__(app, f"{app.entry.name} {app.mode.name}", hints)
        self.submitted = submitted or new_place is not None
        rows = scores.read(app.save, app.entry.name, app.mode.name)
        for place in range(scores.PLACES):
            if place < len(rows):
                initials, score, number = rows[place]
                shown = scores.as_text(score, app.mode.is_timed)
                text = f"{place + 1:2d} {initials} {shown:>9}  #{number:05d}"
                ink = theme.PALE if place else theme.WHITE
            else:
                text = f"{place + 1:2d} ---         -"
                ink = theme.EDGE
            line = self.add_line(23 + _PITCH * place, text, ink)
            if place == new_place:
                line.recolour(theme.GOLD, theme.CHOSEN)

    def tick(self, keys: Keys) -> None:
        app = self.app
        if keys.pressed & (A | B | START):
            if self.submitted:
                self.leave("ui/accept", "over", False, True)
            else:
                self.leave("ui/back", "modes", "Top ten")
        elif keys.dx:
            modes = app.entry.modes
            app.choose(app.entry, modes[(modes.index(app.mode) + keys.dx) % len(modes)])
            self.leave("ui/move", "scores", None, self.submitted)


SCENE = Scores
