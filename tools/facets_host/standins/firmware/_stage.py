"""Tiles of 16x16 in 16 colours, sent straight to the panel. `_machine.pixels` moves the pixels."""

from facets_host.standins.checks import in_range

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from facets_host.simulator.machine import Machine

_machine: "Machine"


def _size(buffer: "Any") -> "Any":
    """In bytes. The VM's memoryview has no `nbytes`."""
    return len(buffer) * len(bytes(buffer[:1]))


class Layer:
    def __init__(
        self, width: int, height: int, graphic: "Any", palette: "Any", grid: "Any"
    ) -> None:
        if _size(graphic) != 2048:
            raise ValueError("graphic must be 2048 bytes long")
        if _size(palette) != 32:
            raise ValueError("palette must be 32 bytes long")
        if len(grid) < width * height // 2:
            raise ValueError("map buffer too small")
        self._parts = width, height, graphic, palette, grid
        self._x = self._y = 0

    def move(self, x: int, y: int) -> None:
        self._x = x
        self._y = y


def render(
    x0: int,
    y0: int,
    x1: int,
    y1: int,
    layers: "list[Layer]",
    buffer: "Any",
    display: "Any",
    scale: int,
    vx: int,
    vy: int,
) -> None:
    if scale != 1:
        raise NotImplementedError("the stand-in does not scale")
    in_range(len(buffer), 2, 1 << 20, "buffer")
    in_range(x0, 0, in_range(x1, 1, display.width, "x1") - 1, "x0")
    in_range(y0, 0, in_range(y1, 1, display.height, "y1") - 1, "y0")
    _machine.pixels.render(display.bus, x0, y0, x1, y1, layers, vx, vy)
    _machine.charge("_stage.render", (x1 - x0) * (y1 - y0) * (1 + 2 * len(layers)))
