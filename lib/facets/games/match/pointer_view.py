"""The two selectors, and the hand that points out a move."""

from __future__ import annotations

import displayio
from micropython import const

from facets.core.easing import ease_both
from facets.games.match.play import ENDING, READY, SWAPPING
from facets.ui.sheets import Sheet, set_tile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from facets.games.match.column_view import Columns
    from facets.games.match.play import MatchPlay

_HAND_SIZE = (11, 13)
_HAND_CYCLE = const(64)
_HAND_REST = const(14)
_HAND_PUSH = const(18)
_OFF_SCREEN = const(-200)  # a layer that starts hidden on the screen is repainted once


class Pointers:
    def __init__(self, play: MatchPlay, columns: Columns, selectors: str) -> None:
        self._play = play
        self._columns = columns
        size = columns.cell_size + 2
        self._selector = Sheet(selectors, 2 * size, size).grid(size, size)  # cursor, then picked
        self._hand = Sheet("match/hand", *_HAND_SIZE).picture(0, _OFF_SCREEN)
        self._hand_since = 0
        self._resting_on = 0  # the cell that the selector has reached
        self._picked = self._hinting = False
        self._hand.hidden = True
        self.group = displayio.Group()
        self.group.append(self._selector)
        self.group.append(self._hand)

    def draw(self, glide: bool = True) -> None:
        play = self._play
        if play.phase == SWAPPING and not play.clock and glide:
            return  # the gems set off in this frame, and the selector follows in the next
        if play.cursor != self._resting_on:
            self._move_selector(glide and not play.options.reduced_motion)
        if play.picked != self._picked:
            self._picked = play.picked
            set_tile(self._selector, 0, int(play.picked))
        if play.phase == ENDING:
            self._selector.hidden = True
        hinting = play.hinting and play.phase == READY
        if hinting != self._hinting:
            self._hinting = hinting
            self._hand_since = play.ticks
            self._hand.hidden = not hinting
        if hinting:
            self._move_hand()

    def _move_selector(self, glide: bool) -> None:
        """Half of what is left each frame, so it is there in three and never lags a held key."""
        selector = self._selector
        dx = self._columns.left_of(self._play.cursor) - 1 - selector.x
        dy = self._columns.top_of(self._play.cursor) - 1 - selector.y
        self._resting_on = 0
        if glide and abs(dx) + abs(dy) > 4:
            dx //= 2
            dy //= 2
        else:
            self._resting_on = self._play.cursor
        selector.x += dx
        selector.y += dy

    def _move_hand(self) -> None:
        play = self._play
        columns = self._columns
        moves = play.rules.moves
        move = play.hinted_move()
        x = columns.left_of(moves.sources[move])
        y = columns.top_of(moves.sources[move])
        age = ((play.ticks - self._hand_since) & 0xFFFF) % _HAND_CYCLE
        age = min(age, _HAND_CYCLE - age) + _HAND_REST // 2  # there and back
        push = max(0, age - _HAND_REST)
        x += ease_both(columns.left_of(moves.targets[move]) - x, push, _HAND_PUSH)
        y += ease_both(columns.top_of(moves.targets[move]) - y, push, _HAND_PUSH)
        self._hand.x = x + columns.cell_size // 2 - 3
        self._hand.y = y + columns.cell_size // 2
