"""The box of a mode that is played for points."""

from __future__ import annotations

from facets.games.match.view import METER_WIDTH, Meter, add_box, add_counter
from facets.ui import theme
from facets.ui.text import RIGHT

if False:  # for the type checker
    import displayio


class ScoreBox:
    """The score, on its way to the best that the mode has seen. It is 56 pixels tall."""

    def __init__(self, group: displayio.Group, best: int) -> None:
        add_box(group, 1, 56)
        self.target = best
        self.text = add_counter(group, 4, b"Score", theme.GOLD)
        self.meter = Meter(group, 26, theme.GOLD)
        self.best = add_counter(group, 33, b"Best", theme.PALE)
        if best:
            self.best.show_number(best)
        else:
            self.best.show(b"-", RIGHT)

    def show(self, score: int) -> None:
        self.text.show_number(score)
        if score > self.target > 0:
            self.meter.recolour(theme.GREEN)
            self.meter.show(METER_WIDTH)
            self.best.recolour(theme.GREEN)
            self.best.show_number(score)
        elif self.target:
            self.meter.show(score * (METER_WIDTH - 1) // self.target)
