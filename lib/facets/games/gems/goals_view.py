"""A journey level's boxes: the score on its way to three stars, and what is left of each goal."""

from __future__ import annotations

from micropython import const

from facets.games.gems.goal_icons import goal_icons
from facets.games.match.view import METER_WIDTH, PANEL_X, Meter, add_box, add_counter
from facets.ui import icons, theme
from facets.ui.sheets import set_tile
from facets.ui.text import RIGHT, Text

if False:  # for the type checker
    from displayio import Group

    from facets.games.gems.goals import Goals

_SIZE = const(9)
_TOP = const(77)
_HEIGHT = const(40)
_PITCH = const(11)
_MIDDLE = const(16)  # of the meter, where the second star is


class GoalsBoxes:
    def __init__(self, group: Group, goals: Goals) -> None:
        self.goals = goals
        add_box(group, 1, 44)
        self.text = add_counter(group, 4, b"Score", theme.GOLD)
        blank = Text(PANEL_X + 5, 32, 5, ink=theme.EDGE)
        blank.show(" ".join(icons.STAR * 3))
        self.stars = Text(PANEL_X + 5, 32, 5, ink=theme.GOLD, paper=None)  # those earned
        group.append(blank.grid)
        group.append(self.stars.grid)
        self.meter = Meter(group, 26, theme.GOLD)
        self.lines = []
        self.done = bytearray(len(goals.asked))
        add_box(group, _TOP, _HEIGHT)
        y = _TOP + (_HEIGHT - _PITCH * len(goals.asked) + 1) // 2
        for goal in goals.asked:
            self.lines.append(Text(PANEL_X + 14, y, 4))
            group.append(self.lines[-1].grid)
            group.append(goal_icons.grid(_SIZE, _SIZE, x=PANEL_X + 3, y=y, tile=goal))
            y += _PITCH

    def show(self, score: int) -> None:
        self.text.show_number(score)
        self._show_stars(score)
        for index in range(len(self.lines)):
            left = self.goals.left(self.goals.asked[index], score)
            if left:
                self.lines[index].show_number(left)
            elif not self.done[index]:
                self.done[index] = 1
                self.lines[index].recolour(theme.GREEN)
                self.lines[index].show(icons.TICK, RIGHT)

    def _show_stars(self, score: int) -> None:
        """The first is for meeting the goals. The meter reaches the other two at their scores."""
        two_stars = self.goals.two_stars
        three_stars = self.goals.three_stars
        if score < two_stars:
            self.meter.show(score * _MIDDLE // two_stars)
        elif score < three_stars:
            self.meter.show(
                _MIDDLE + (score - two_stars) * (METER_WIDTH - _MIDDLE) // (three_stars - two_stars)
            )
        else:
            self.meter.show(METER_WIDTH)
        for at in range(3):
            earned = (
                score >= (three_stars if at == 2 else two_stars)
                if at
                else self.goals.are_met(score)
            )
            set_tile(self.stars.grid, 2 * at, ord(icons.STAR if earned else " "))
