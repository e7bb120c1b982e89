"""Turns an analogue stick's position into one direction at a time."""

from micropython import const

from facets.core.keys import DOWN, LEFT, RIGHT, UP

_CENTRE = const(32768)
_PUSHED = const(14000)  # under half of the travel, so that a gentle push counts
_RELEASED = const(9000)  # the gap between the two keeps a trembling thumb from chattering
_TAKE_OVER = const(4000)  # how much stronger the other axis must be to win


class Stick:
    def __init__(self) -> None:
        self.direction = 0
        self.slanted = False

    def update(self, raw_x: int, raw_y: int) -> None:
        """Take both readings, 0 to 65,535 with low meaning left or up."""
        across = raw_x - _CENTRE if raw_x > _CENTRE else _CENTRE - raw_x
        along = raw_y - _CENTRE if raw_y > _CENTRE else _CENTRE - raw_y
        if (across if across > along else along) < (_RELEASED if self.direction else _PUSHED):
            self.direction = 0
            self.slanted = False
            return
        if 2 * across > along and 2 * along > across:
            self.slanted = True
        if self.direction & (LEFT | RIGHT):
            across += _TAKE_OVER
        elif self.direction:
            along += _TAKE_OVER
        if across >= along:
            self.direction = LEFT if raw_x < _CENTRE else RIGHT
        else:
            self.direction = UP if raw_y < _CENTRE else DOWN
