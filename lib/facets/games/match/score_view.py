"""The boxes of a mode that is played for points. Gems' journey drops this code."""

from __future__ import annotations

from micropython import const

from facets.games.match.meter import METER_WIDTH, Meter
from facets.ui import theme

if False:  # for the type checker
    from facets.games.match.view import MatchView

_COUNT = const(100)  # of gems to clear for each level of an endless mode
_HEIGHT = const(60)  # of its scenery


class ScoreBox:
    """The score and the combo. The meter fills to the mode's best or else to the next level.

    A mode that ends has its moves or time in `limit`, if it gives a `caption` for that.
    """

    def __init__(self, view: MatchView, best: int, caption: bytes) -> None:
        from facets.games.match.boxes import add_box, add_counter  # here, so that source drops them

        self.view = view
        self.target = best
        self.best = None
        self.limit = None
        group = view.panel
        if not caption:
            add_box(view, 1 + _HEIGHT, 56)
            view.number = view.play.rules.gems_cleared // _COUNT
            view.rows = _HEIGHT
            self.level = add_counter(group, 63, b"Lv")
            self.level.show_number(view.number + 1)
            self.meter = Meter(group, 72, theme.GREEN)
        else:
            add_box(view, 1, 56)
            add_box(view, 57, 60)
            self.limit = add_counter(group, 62 if caption == b"Time" else 66, caption)
            self.meter = Meter(group, 26, theme.GOLD)
            self.best = add_counter(group, 34, b"Best", theme.PALE)
            if best:
                self.best.show_number(best)
            else:
                self.best.show(b"     -")
        self.text = add_counter(group, 5 if caption else 77, b"Score", theme.GOLD)
        self.combo = add_counter(group, 95, b"Combo", theme.GREEN)

    def show(self, score: int) -> None:
        rules = self.view.play.rules
        self.text.show_number(score)
        self.combo.show_number(rules.combo)
        if not self.best:
            count = rules.gems_cleared - self.view.number * _COUNT
            self.meter.show(count * METER_WIDTH // _COUNT if count < _COUNT else METER_WIDTH)
        elif score > self.target > 0:
            self.meter.recolour(theme.GREEN)
            self.meter.show(METER_WIDTH)
            self.best.recolour(theme.GREEN)
            self.best.show_number(score)
        elif self.target:
            self.meter.show(score * (METER_WIDTH - 1) // self.target)

    def rest(self) -> None:
        """In an endless mode, a full meter waits for the board to rest. Then the level changes."""
        view = self.view
        number = view.play.rules.gems_cleared // _COUNT
        if number != view.number:
            view.number = number
            view.rows = _HEIGHT
            view.play.cues.sound("ui/award")
            self.level.show_number(number + 1)
            self.show(view.play.rules.score)
