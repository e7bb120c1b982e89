"""Hands what the simulator did to the rig's cost model, for `facets play --device-speed`.

That covers drawing and the native calls. Python, loading and collections need the VM.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from facets_host.rig import costs
from facets_host.rig.painter import Box, Repaint, fill
from facets_host.simulator import Simulator, compositor
from facets_host.simulator.layers import Palette


class _Layer:
    """One of the simulator's TileGrids, as the cost model wants to see it."""

    hidden = False

    def __init__(self, grid: Any) -> None:
        area = grid._current_area
        self.box = Box(area.x1, area.y1, area.x2, area.y2)
        self.converts = not isinstance(grid.pixel_shader, Palette)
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
        self._spent_us = 0.0
        simulator.machine.on_native = self._charge

    def frame_ms(self) -> float:
        """What the tick just run would have taken. Call it after every tick."""
        if sent := self._simulator.display.direct_pixels:
            self._charge("bus.send", 2 * sent)
        spent, self._spent_us = self._spent_us, 0.0
        painting = sum(part.drawing_us + part.bus_us for part in repaints(self._simulator))
        return (spent + painting) / 1000

    def _charge(self, name: str, amount: int) -> None:
        native = costs.NATIVES[name]
        self._spent_us += native.call + native.each * amount
