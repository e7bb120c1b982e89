"""`board.DISPLAY`: Blinka's BusDisplay, with the settings of the firmware's board.c."""

from collections.abc import Callable
from typing import Any, Self

import numpy as np

from facets_host.simulator import blinka, compositor
from facets_host.simulator.console import Console
from facets_host.simulator.panel import HEIGHT, WIDTH, Panel


class Display(blinka.BusDisplay):
    """Blinka finds the dirty areas and drives the bus. Without `paint`, refreshing does nothing."""

    def __new__(cls, paint: bool, printed: Callable[[], str]) -> Self:
        return object.__new__(cls)  # Blinka would count it against a limit of one display

    def __init__(self, paint: bool, printed: Callable[[], str]) -> None:
        self.paint = paint
        self.panel = Panel()
        self.console = Console()
        self.dirty: list[compositor.Box] = []
        self._printed = printed
        super().__init__(self.panel, b"", width=WIDTH, height=HEIGHT)
        self._core.fill_area = self._fill_area
        self.release()

    @property
    def direct_pixels(self) -> int:
        return self.panel.direct_pixels

    def begin_tick(self) -> None:
        """Starts the counts of what one tick paints."""
        self.dirty = []
        self.panel.direct_pixels = 0
        self.panel.direct_boxes = []

    def release(self) -> None:
        """Goes back to the terminal, as when a program ends. The brightness stays."""
        self.auto_refresh = True
        self.root_group = self.console.group

    def repainted(self, streamed: bool = False) -> compositor.Pixels:
        """Returns what a full repaint would show, and leaves the panel alone.

        With `streamed`, pictures that were sent past displayio stay where it has no layer.
        """
        self._update_console()
        ground = self.panel.pixels * self.panel.is_direct if streamed and self.paint else None
        return compositor.compose(self.root_group, (0, 0, WIDTH, HEIGHT), ground)

    def _refresh_display(self) -> None:
        if self.paint:
            self._update_console()
            super()._refresh_display()

    def _update_console(self) -> None:
        if self.root_group is self.console.group:
            self.console.show(self._printed())

    def _fill_area(self, area: Any, mask: memoryview, buffer: memoryview) -> None:
        box = (area.x1, area.y1, area.x2, area.y2)
        self.dirty.append(box)
        pixels = compositor.compose(self.root_group, box)
        np.frombuffer(buffer, ">u2", pixels.size)[:] = pixels.ravel()
