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
    """The score and the combo, under the scenery. The meter fills to a target or the next level.

    A mode that ends gives a `caption` for its moves or time, which show in `limit` and `bar`.
    """

    def __init__(self, view: MatchView, best: int, caption: bytes) -> None:
        from facets.games.match.boxes import add_box, add_counter  # here, so that source drops them

        self.view = view
        self.target = best or 3000  # until there is a best
        self.best = self.limit = None
        group = view.panel
        view.rows = 40 if caption else _HEIGHT
        add_box(view, 1 + view.rows, 116 - view.rows)
        if caption:
            self.limit = add_counter(group, 43, caption)
            self.bar = Meter(group, 62, theme.GREEN)
            self.text = add_counter(group, 70, b"", theme.GOLD)
            self.meter = Meter(group, 80, theme.GOLD)
            self.best = add_counter(group, 85, b"\x16", theme.PALE)  # ui/icons' STAR
            self.best.show_number(self.target)
        else:
            view.number = view.play.rules.gems_cleared // _COUNT
            self.level = add_counter(group, 63, b"Lv")
            self.level.show_number(view.number + 1)
            self.meter = Meter(group, 72, theme.GREEN)
            self.text = add_counter(group, 77, b"Score", theme.GOLD)
        self.combo = add_counter(group, 95, b"Combo", theme.GREEN)

    def show(self, score: int) -> None:
        rules = self.view.play.rules
        self.text.show_number(score)
        self.combo.show_number(rules.combo)
        if not self.best:
            count = rules.gems_cleared - self.view.number * _COUNT
            self.meter.show(count * METER_WIDTH // _COUNT if count < _COUNT else METER_WIDTH)
        elif score > self.target:
            self.meter.recolour(theme.GREEN)
            self.meter.show(METER_WIDTH)
            self.best.recolour(theme.GREEN)
        else:
            self.meter.show(score * (METER_WIDTH - 1) // self.target)
        if rules.moves_left >= 0:
            count = rules.moves_left + rules.moves_made
            self.bar.show(rules.moves_left * METER_WIDTH // (count or 1))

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
