"""A journey level's goals, each a picture and how much of it is left."""

from __future__ import annotations

import displayio
from micropython import const

from facets.games.gems.goals import SCORE
from facets.games.match.view import PANEL_WIDTH, PANEL_X
from facets.ui import icons, theme, widgets
from facets.ui.sheets import Sheet
from facets.ui.text import RIGHT, Text

if False:  # for the type checker
    from facets.games.gems.goals import Goals

_ICON = const(9)
_TOP = const(77)
_HEIGHT = const(40)
_PITCH = const(11)

goal_icons = Sheet("gems/goals", (SCORE + 1) * _ICON, _ICON)


class GoalsPanel:
    def __init__(self, goals: Goals) -> None:
        group = self.group = displayio.Group()
        self.goals = goals
        self._counts = []
        self._done = bytearray(len(goals.asked))
        group.append(widgets.panel(PANEL_X, _TOP, PANEL_WIDTH, _HEIGHT))
        y = _TOP + (_HEIGHT - _PITCH * len(goals.asked) + 1) // 2
        for goal in goals.asked:
            self._counts.append(Text(PANEL_X + 14, y, 4))
            group.append(self._counts[-1].grid)
            group.append(goal_icons.grid(_ICON, _ICON, x=PANEL_X + 3, y=y, tile=goal))
            y += _PITCH

    def draw(self, score: int) -> None:
        for index in range(len(self._counts)):
            left = self.goals.left(self.goals.asked[index], score)
            if left:
                self._counts[index].show_number(left)
            elif not self._done[index]:
                self._done[index] = 1
                self._counts[index].recolour(theme.GREEN)
                self._counts[index].show(icons.TICK, RIGHT)
