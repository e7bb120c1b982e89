"""Draws a moving board straight on the panel, which is four times as fast as displayio.

A picture of the whole board would not fit the heap, so a frame is made one upright strip at a
time. displayio knows nothing of it: have that repaint each cell that changed, once all is still.
"""

from __future__ import annotations

from struct import pack_into

import bitmaptools
import displayio

from facets.ui.theme import panel_colour

if False:  # for the type checker
    from typing import Any

    from facets.hardware.screen import Screen

COLOURS = 65536  # for a Bitmap in the panel's own 16 bits


class Canvas:
    """A board at `left`, `top` on the screen. All else is measured from that corner.

    For each strip that has changed: `begin`, draw from the back to the front, and `send`. Do so
    in a game's `painted`. None of it allocates.
    """

    def __init__(
        self, screen: Screen, left: int, top: int, strip_width: int, height: int, ground: int
    ) -> None:
        self.screen = screen
        self.left = left
        self.top = top
        self.strip_width = strip_width
        self.height = height
        self.ground = panel_colour(ground)
        self.start = 0  # the strip's left edge
        # There is room for a tile to hang over the top, and a little way over the bottom.
        strip: Any = displayio.Bitmap(strip_width, strip_width * 5 // 4 + height, COLOURS)
        self.strip = strip
        self.format = f"{2 * strip_width * strip_width}s"
        self.rows = height  # how much of the strip is sent
        self.pixels = memoryview(strip)[strip_width**2 : (strip_width + height) * strip_width]

    def begin(self, strip: int) -> None:
        self.start = strip * self.strip_width
        self.strip.fill(self.ground)

    def lay(self, tile: Any, y: int) -> None:
        """A square as wide as the strip, ground and all. It is ten times as fast as `stamp`."""
        width = self.strip_width
        if y > -width:
            pack_into(self.format, self.strip, (y + width) * width * 2, tile)

    def stamp(
        self, sheet: displayio.Bitmap, left: int, top: int, width: int, height: int, x: int, y: int
    ) -> None:
        """Part of a 16-bit sheet, anywhere on the board. What has the ground's colour is clear."""
        size = self.strip_width
        x -= self.start
        right = left + (width if x + width < size else size - x)
        if x < 0:
            left -= x
            x = 0
        if left < right and -size <= y < self.height:
            bitmaptools.blit(
                self.strip,
                sheet,
                x,
                y + size,
                x1=left,
                y1=top,
                x2=right,
                y2=top + height,
                skip_source_index=self.ground,
            )

    def line(self, x1: int, y1: int, x2: int, y2: int, colour: int) -> None:
        start = self.start
        size = self.strip_width
        bitmaptools.draw_line(self.strip, x1 - start, y1 + size, x2 - start, y2 + size, colour)

    def send(self) -> None:
        """All of the strip that no notice covers."""
        screen = self.screen
        width = self.strip_width
        rows = screen.notice_top - self.top
        if rows > self.height:
            rows = self.height
        if rows != self.rows:
            self.rows = rows
            self.pixels = memoryview(self.strip)[width * width : (width + rows) * width]
        if rows > 0:
            screen.send(self.left + self.start, self.top, width, rows, self.pixels)
