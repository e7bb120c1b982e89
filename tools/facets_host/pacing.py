"""The modelled cost of each frame in the simulator, for `facets play --device-speed`.

Drawing is costed as `facets bench` does it. Python is rougher: lines run, at the price of a
line of the calibration workload. Loading and garbage collection are left out.
"""

import sys
from collections.abc import Callable
from types import FrameType
from typing import Any

import numpy as np
from numpy.typing import NDArray

from facets_host.rig import calibration, costs
from facets_host.rig.painter import Box, Repaint, fill
from facets_host.simulator import Simulator, compositor

_COUNTED = ("facets.", "adafruit_display_text", calibration.__name__)


class _Layer:
    """One of the simulator's TileGrids, as the cost model wants to see it."""

    hidden = False

    def __init__(self, grid: Any) -> None:
        area = grid._current_area
        self.box = Box(area.x1, area.y1, area.x2, area.y2)
        self._grid = grid

    def opacity(self, part: Box) -> NDArray[np.bool_]:
        found = compositor.sample(self._grid, part)
        assert found
        return found[2]


def repaints(simulator: Simulator) -> list[Repaint]:
    """The work in what displayio repainted in the last tick."""
    display = simulator.display
    layers = [_Layer(grid) for grid in compositor.layers(display.root_group)][::-1]
    return [fill(Box(*box), layers) for box in display.dirty]


class Pacer:
    def __init__(self, simulator: Simulator) -> None:
        self._simulator = simulator
        self._app: Any = None
        self._lines = 0
        self._counted(calibration.workload)()
        self._line_us = calibration.DEVICE_US / self._lines
        self._lines = 0
        self._follow_app()

    def frame_ms(self) -> float:
        """What the tick just run would have taken. Call it after every tick."""
        self._follow_app()
        lines, self._lines = self._lines, 0
        drawing = sum(part.drawing_us + part.bus_us for part in repaints(self._simulator))
        sending = self._simulator.display.direct_pixels * costs.BUS_PIXEL
        # Pixels that are sent directly have each been copied into a buffer first.
        copying = self._simulator.display.direct_pixels * costs.NATIVES["copy pixels"].each
        return (lines * self._line_us + drawing + sending + copying) / 1000

    def _follow_app(self) -> None:
        app = self._simulator.app
        if app is not None and app is not self._app:
            self._app = app
            app.step = self._counted(app.step)

    def _counted(self, work: Callable[[], object]) -> Callable[[], None]:
        def counted() -> None:
            before = sys.gettrace()
            sys.settrace(self._trace)
            try:
                work()
            finally:
                sys.settrace(before)

        return counted

    def _trace(self, frame: FrameType, event: str, argument: object) -> Any:
        if event == "line":
            self._lines += 1
        elif event == "call" and not frame.f_globals.get("__name__", "").startswith(_COUNTED):
            return None
        return self._trace
