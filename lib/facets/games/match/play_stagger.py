"""When each column moves.

The screen can repaint only about three columns in a thirtieth of a second. So a big burst or
fall ripples across the board: a column waits until those before it leave room.
"""

_SETTLE_TICKS = 2  # a frame may hold two ticks, so an end and a start must be two apart


class Stagger:
    SAVED = ("starts", "ends", "tops", "bottoms", "length")

    def __init__(self, size: int) -> None:
        # For each column: its ticks, and the rows from top to just before bottom that change.
        self.starts = bytearray(size)
        self.ends = bytearray(size)
        self.tops = bytearray(size)
        self.bottoms = bytearray(size)
        self.length = 0
        self._last_start = 0

    def clear(self, first_tick: int) -> None:
        self.length = self._last_start = first_tick

    def add(self, x: int, top: int, bottom: int, ticks: int, max_cells: int) -> None:
        """Call it for every column, from the left. One that stays still has top == bottom."""
        self.tops[x] = top
        self.bottoms[x] = bottom
        self.starts[x] = self.ends[x] = 0
        if top == bottom:
            return
        start = self._last_start
        while True:
            cells = bottom - top
            first_end = 255
            for other in range(x):
                end = self.ends[other]
                if end > start:
                    cells += self.bottoms[other] - self.tops[other]
                    if end < first_end:
                        first_end = end
            if cells <= max_cells or first_end == 255:
                break
            start = first_end
        self.starts[x] = self._last_start = start
        self.ends[x] = start + ticks + _SETTLE_TICKS
        self.length = max(self.length, self.ends[x])
