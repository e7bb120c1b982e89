"""A fixed slice of game-like Python, and what `workload()` takes on the emulated firmware.

Change nothing in it: the figure belongs to this very code.
"""

DEVICE_US = 61_100  # with the keys being scanned


class Grid:
    def __init__(self, size: int) -> None:
        self.size = size
        self.cells = bytearray((i * 7 + i // 5) % 6 for i in range(size * size))

    def at(self, x: int, y: int) -> int:
        if 0 <= x < self.size and 0 <= y < self.size:
            return self.cells[y * self.size + x]
        return -1

    def run_length(self, x: int, y: int) -> int:
        colour = self.at(x, y)
        length = 1
        while self.at(x + length, y) == colour:
            length += 1
        return length


GRID = Grid(8)


def workload() -> int:
    total = 0
    cells = GRID.cells
    for _ in range(10):
        for y in range(8):
            for x in range(8):
                total += GRID.run_length(x, y)
        for i in range(48):
            if cells[i] == cells[i + 8] or cells[i] == cells[i + 16]:
                total += 1
    return total
