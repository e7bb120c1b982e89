"""A press flips a lamp and its neighbours."""

from facets.core.rng import Rng

SIZE = 4


class Rules:
    SAVED = ("lit", "presses")

    def __init__(self, seed: int) -> None:
        self.lit = bytearray(SIZE * SIZE)
        rng = Rng(seed)
        while self.solved():  # dealt by pressing, so it can be undone
            for _ in range(5):
                self._flip(rng.below(SIZE), rng.below(SIZE))
        self.presses = 0

    def press(self, x: int, y: int) -> None:
        self.presses += 1
        self._flip(x, y)

    def solved(self) -> bool:
        return not any(self.lit)

    def _flip(self, x: int, y: int) -> None:
        for cell in range(SIZE * SIZE):
            if abs(cell % SIZE - x) + abs(cell // SIZE - y) <= 1:
                self.lit[cell] ^= 1
