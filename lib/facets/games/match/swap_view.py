"""Two gems trading places, as sprites over their emptied cells."""

from __future__ import annotations

import displayio

from facets.core.easing import ease_both
from facets.games.match.column_view import NOTHING
from facets.games.match.play import RETURNING, SWAPPING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from facets.games.match.column_view import Columns
    from facets.games.match.play import MatchPlay


class Swap:
    def __init__(self, play: MatchPlay, columns: Columns) -> None:
        self._play = play
        self._columns = columns
        self._moved = columns.sprite()
        self._displaced = columns.sprite()
        self._source = self._target = 0
        self.group = displayio.Group()
        self.group.append(self._displaced)
        self.group.append(self._moved)
        self.group.hidden = True

    def change_phase(self) -> None:
        play = self._play
        columns = self._columns
        if not self.group.hidden:
            if play.phase == RETURNING:
                return
            columns.show_gem(self._source)
            columns.show_gem(self._target)
        self.group.hidden = play.phase != SWAPPING and play.phase != RETURNING
        if not self.group.hidden:
            self._source = play.source
            self._target = play.target
            columns.paint(self._moved, 0, columns.picture_of(play.source))
            columns.paint(self._displaced, 0, columns.picture_of(play.target))
            columns.show(play.source, NOTHING)
            columns.show(play.target, NOTHING)

    def draw(self) -> None:
        play = self._play
        columns = self._columns
        gone = ease_both(columns.cell_size, play.clock, play.length)
        if play.phase == RETURNING:
            gone = columns.cell_size - gone
        step = play.target - play.source
        dx = gone * step if abs(step) == 1 else 0
        dy = gone * step // columns.board.stride if abs(step) != 1 else 0
        self._moved.x = columns.left_of(play.source) + dx
        self._moved.y = columns.top_of(play.source) + dy
        self._displaced.x = columns.left_of(play.target) - dx
        self._displaced.y = columns.top_of(play.target) - dy
