"""A page of the level map: its picture, the twelve stops on its road, and the marker."""

from __future__ import annotations

from micropython import const

from facets.games.match.map_picture import Picture

if False:  # for the type checker
    from collections.abc import Callable

PLACES = const(12)  # to stop at, on a page
_TOP = const(11)
_HEIGHT = const(80)


class Road(Picture):
    first = 0  # the number of its first stop
    rows = 0  # of the picture that are painted
    top = 0  # how many are clear of any notice, or 0 until the first frame
    x = y = 0  # where the marker is painted

    def open(self, first: int, last: int, stars: Callable[[int], int]) -> bytes:
        """Levels after the `last` are locked. Returns the page's heading."""
        self.first = first
        name = self.load(first // PLACES)
        self.rows = amount = 0
        for at in range(PLACES):
            count = stars(first + at)
            amount += count
            self.mark(at, first + at if first + at <= last else 0, count)
        return name + b"\x16%2d/36" % amount

    @property
    def busy(self) -> bool:
        """Whether some of the picture has yet to be painted."""
        return self.rows < _HEIGHT

    def show(self, number: int, lift: int, notice_top: int) -> None:
        """At first all of the picture, and after that a row of tiles a frame, or the marker."""
        step = 16 if self.top else _HEIGHT
        top = min(_HEIGHT, notice_top - _TOP)
        if top > self.top:  # a notice has left a black patch
            self.rows = 0
        self.top = top
        if self.rows < _HEIGHT:
            self.paint(0, self.rows, 160, min(top, self.rows + step), [])
            self.rows += step
            self.x = 0
        at = 2 * (number - self.first)
        x = self.cells[at] - 5
        y = self.cells[at + 1] - 15 - lift
        if self.rows == _HEIGHT and (x != self.x or y != self.y):
            self.cursor.move(x, y)
            for left, row in (self.x, self.y), (x, y):
                if left:
                    self.paint(left, row, left + 11, min(top, row + 11), [self.cursor])
            self.x = x
            self.y = y
