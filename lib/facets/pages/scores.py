"""The top ten of one mode."""

from __future__ import annotations

from micropython import const

from facets.core import scores
from facets.core.keys import SELECT, START, A, B
from facets.ui import icons, theme
from facets.ui.page import Page

if False:  # for the type checker
    from facets.core.keys import Keys
    from facets.program import Program

_PITCH = const(9)  # capitals and digits have no tails, so the rows can overlap by one


class Scores(Page):
    """A row shows its level or size if it has one, or else its game number. Select swaps them."""

    name = "scores"

    def __init__(
        self, app: Program, place: int | None = None, submitted: bool = False, numbers: bool = False
    ) -> None:
        rows = scores.read(app.save, app.entry.name, app.mode.name)
        variants = scores.variants(app.save, app.entry.name, app.mode.name)
        self.other = (place, submitted, not numbers) if any(variants) else None
        centre = f" {icons.SELECT} Numbers " if self.other else "   "
        hints = f"{icons.LEFT}{icons.RIGHT} Mode{centre}{icons.A} OK"
        super().__init__(app, f"{app.entry.name} {app.mode.name}", hints, app.entry)
        self.submitted = submitted or place is not None
        for at in range(scores.PLACES):
            line = self.add_line(23 + _PITCH * at, "", self.shade(theme.EDGE))
            if at >= len(rows):
                line.show(b"%2d ---         -" % (at + 1))
                continue
            initials, score, number = rows[at]
            shown = scores.as_text(score, app.mode.is_timed)
            label = b"#%05d" % number if numbers or not variants[at] else variants[at]
            line.show(
                f"{at + 1:2d} {initials} {shown:>9}".encode() + b" " * (8 - len(label)) + label
            )
            line.recolour(theme.PALE if at else theme.WHITE)
            if at == place:
                line.recolour(theme.GOLD, self.shade(theme.CHOSEN))

    def tick(self, keys: Keys) -> None:
        app = self.app
        if keys.pressed & (A | B | START):
            if self.submitted:
                self.leave("ui/accept", "over", False, True)
            else:
                self.leave("ui/back", "modes", "Top ten")
        elif keys.pressed & SELECT and self.other:
            self.leave("ui/move", "scores", *self.other)
        elif keys.dx:
            modes = app.entry.tables
            app.choose(app.entry, modes[(modes.index(app.mode) + keys.dx) % len(modes)])
            self.leave("ui/move", "scores", None, self.submitted)


SCENE = Scores
