"""What moves over the columns: the selector and the hand, swapping gems, and sparks."""

from __future__ import annotations

import displayio
from micropython import const

from facets.core.easing import ease_both
from facets.games.match.board import COLOURS
from facets.games.match.column_view import NOTHING
from facets.games.match.play import ENDING, READY, RETURNING, SWAPPING
from facets.ui.sheets import set_tile

if False:  # for the type checker
    from facets.games.match.column_view import Columns
    from facets.games.match.play import MatchPlay
    from facets.games.match.view import Art
    from facets.ui.sheets import Sheet

_HAND_CYCLE = const(64)
_HAND_REST = const(14)
_HAND_PUSH = const(18)

_SPARK_SIZE = const(4)
_LIFE_TICKS = const(14)
_FADE_TICKS = const(9)
# Each spark has its own speed, in quarter pixels a tick. Taken in turn, they fan out.
_SPEEDS_X = const((-6, 5, -1, 7, -4, 2, -7, 4))
_SPEEDS_Y = const((-6, -8, -11, -3, -9, -10, -2, -5))
_POOL = const(8)
_OFF_SCREEN = const(-200)  # a layer that starts hidden on the screen is repainted once


class Pointers:
    """The selector, and the hand that points out a move."""

    def __init__(self, play: MatchPlay, columns: Columns, art: Art) -> None:
        self.play = play
        self.columns = columns
        size = columns.cell_size + 2
        self.selector = art.selectors.grid(size, size)
        self._hand = art.hand.picture(0, _OFF_SCREEN)
        self._hand_since = 0
        self._resting_on = 0  # the cell that the selector has reached
        self.picked = self.hinting = False
        self._hand.hidden = True
        self.group = displayio.Group()
        self.group.append(self.selector)
        self.group.append(self._hand)

    def draw(self, glide: bool = True) -> None:
        play = self.play
        if play.phase == SWAPPING and not play.clock and glide:
            return  # the gems set off in this frame, and the selector follows in the next
        if play.cursor != self._resting_on:
            self._move_selector(glide and not play.options.reduced_motion)
        if play.picked != self.picked:
            self.picked = play.picked
            set_tile(self.selector, 0, int(play.picked))
        if play.phase == ENDING:
            self.selector.hidden = True
        hinting = play.hinting and play.phase == READY
        if hinting != self.hinting:
            self.hinting = hinting
            self._hand_since = play.ticks
            self._hand.hidden = not hinting
        if hinting:
            self._move_hand()

    def _move_selector(self, glide: bool) -> None:
        """Half of what is left each frame, so it is there in three and never lags a held key."""
        selector = self.selector
        dx = self.columns.left_of(self.play.cursor) - 1 - selector.x
        dy = self.columns.top_of(self.play.cursor) - 1 - selector.y
        self._resting_on = 0
        if glide and abs(dx) + abs(dy) > 4:
            dx //= 2
            dy //= 2
        else:
            self._resting_on = self.play.cursor
        selector.x += dx
        selector.y += dy

    def _move_hand(self) -> None:
        play = self.play
        columns = self.columns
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


class Swap:
    """Two gems trading places, over their emptied cells."""

    def __init__(self, play: MatchPlay, columns: Columns) -> None:
        self.play = play
        self.columns = columns
        self._moved = columns.sprite()
        self._displaced = columns.sprite()
        self.source = self.target = 0
        self.group = displayio.Group()
        self.group.append(self._displaced)
        self.group.append(self._moved)
        self.group.hidden = True

    def change_phase(self) -> None:
        play = self.play
        columns = self.columns
        if not self.group.hidden:
            if play.phase == RETURNING:
                return
            columns.show_gem(self.source)
            columns.show_gem(self.target)
        self.group.hidden = play.phase != SWAPPING and play.phase != RETURNING
        if not self.group.hidden:
            self.source = play.source
            self.target = play.target
            columns.paint(self._moved, 0, columns.picture_of(play.source))
            columns.paint(self._displaced, 0, columns.picture_of(play.target))
            columns.show(play.source, NOTHING)
            columns.show(play.target, NOTHING)

    def draw(self) -> None:
        play = self.play
        columns = self.columns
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


class Sparks:
    """Thrown by bursting gems: a small pool of sprites, reused."""

    def __init__(self, sheet: Sheet) -> None:
        self._sprites = [sheet.grid(_SPARK_SIZE, _SPARK_SIZE, y=_OFF_SCREEN) for _ in range(_POOL)]
        self.group = displayio.Group()
        for sprite in self._sprites:
            sprite.hidden = True
            self.group.append(sprite)
        # Where each was thrown from, and when: the low byte of the tick is enough.
        self._xs = bytearray(_POOL)
        self._ys = bytearray(_POOL)
        self._born = bytearray(_POOL)
        self.flying = 0  # a bit for each

    def throw(self, x: int, y: int, colour: int, count: int, now: int) -> None:
        """As many of `count` as the pool can spare."""
        spark = 0
        while count and self.flying != (1 << _POOL) - 1:
            if not self.flying >> spark & 1:
                count -= 1
                self.flying |= 1 << spark
                self._xs[spark] = x - _SPARK_SIZE // 2
                self._ys[spark] = y - _SPARK_SIZE // 2
                self._born[spark] = now & 255
                self._sprites[spark][0] = colour
                self._sprites[spark].hidden = False
            spark += 1

    def draw(self, now: int) -> None:
        for spark in range(_POOL):
            if self.flying >> spark & 1:
                sprite = self._sprites[spark]
                age = (now - self._born[spark]) & 255
                if age >= _LIFE_TICKS:
                    sprite.hidden = True
                    self.flying &= ~(1 << spark)
                    continue
                if age > _FADE_TICKS:
                    set_tile(sprite, 0, sprite[0] % (COLOURS + 1) + COLOURS + 1)
                sprite.x = self._xs[spark] + _SPEEDS_X[spark] * age // 4
                sprite.y = self._ys[spark] + (2 * _SPEEDS_Y[spark] + age) * age // 8
