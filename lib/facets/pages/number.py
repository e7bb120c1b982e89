"""Typing in a game number, to play the same deal as someone else."""

from __future__ import annotations

from facets.ui import dials, theme
from facets.ui.text import CENTRE, capitalised

if False:  # for the type checker
    from facets.program import Program


class Number(dials.DialPage):
    name = "number"

    def __init__(self, app: Program) -> None:
        super().__init__(app, "Game number", dials.HINTS, app.entry)
        self.add_line(28, "Same number, same deal", theme.PALE, CENTRE)
        self.add_line(100, "For your next game only", theme.DIM, CENTRE)
        self.set_dials("0123456789", f"{app.seed if app.next_seed is None else app.next_seed:05d}")

    def entered(self, text: str) -> None:
        self.app.use_number(int(text))
        self.leave("ui/accept", "modes", capitalised(self.app.mode.name))

    def back(self) -> None:
        self.app.use_number(None)
        self.leave("ui/back", "modes", "Game number")


SCENE = Number
