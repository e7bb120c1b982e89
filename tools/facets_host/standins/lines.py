"""Which pixels make a line, for the simulator and the rig alike. It allocates nothing."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def plot(dest: "Any", put: "Any", x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    """Calls `put(dest, x, y, value)` for each that is inside `dest`, rounding as the firmware."""
    steep = abs(y2 - y1) > abs(x2 - x1)
    if steep:
        x1, y1 = y1, x1
        x2, y2 = y2, x2
    if x1 > x2:
        x1, x2 = x2, x1
        y1, y2 = y2, y1
    length, rise, width, height = x2 - x1, abs(y2 - y1), dest.width, dest.height
    for step in range(length + 1):
        aside = (step * rise - length // 2 + length - 1) // length if length else 0
        x = x1 + step
        y = y1 + aside if y1 < y2 else y1 - aside
        if steep:
            x, y = y, x
        if 0 <= x < width and 0 <= y < height:
            put(dest, x, y, value)
