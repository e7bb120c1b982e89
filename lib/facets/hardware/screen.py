"""The display: what displayio shows on it, and the one way round displayio."""

from __future__ import annotations

import board
import displayio
from micropython import const

if False:  # for the type checker
    from typing import Any

_BACKLIGHT = const((0.04, 0.12, 0.25, 0.45, 0.7, 1.0))  # level 0 is for dozing


class Screen:
    def __init__(self) -> None:
        self.display = board.DISPLAY
        self.display.auto_refresh = False
        # The two take turns. A new one, made beside a full screen, would split the next one's heap.
        self.group = displayio.Group()
        self.other = displayio.Group()
        self.span = bytearray(4)
        self.notice_top = self.display.height  # a moving board must stop short of a notice

    def show(self, group: displayio.Group) -> None:
        """Replace everything. The next refresh paints the whole screen, once."""
        self.release()
        self.group, self.other = self.other, self.group
        self.group.append(group)
        self.display.root_group = self.group

    def release(self) -> None:
        """Let go of what is shown, so that it can be collected. The panel keeps its picture."""
        while len(self.group):
            self.group.pop()

    def add_overlay(self, layer: displayio.TileGrid) -> None:
        self.group.append(layer)

    def remove_overlay(self, layer: displayio.TileGrid) -> None:
        self.group.remove(layer)

    def refresh(self) -> None:
        self.display.refresh()

    def set_brightness(self, level: int) -> None:
        self.display.brightness = _BACKLIGHT[level]

    def send(self, x: int, y: int, width: int, height: int, pixels: Any) -> None:
        """Write big-endian RGB565 straight to the panel, six times as fast as displayio.

        displayio does not know, so the caller must have it repaint the area afterwards.
        """
        bus = self.display.bus
        span = self.span
        span[1] = x
        span[3] = x + width - 1
        bus.send(0x2A, span)  # the panel's commands: set the columns,
        span[1] = y
        span[3] = y + height - 1
        bus.send(0x2B, span)  # set the rows,
        bus.send(0x2C, pixels)  # and write the pixels
