"""The pieces to come."""

from facets.core.rng import Rng
from facets.games.blocks.pieces import KINDS, block_of

PREVIEWS = 3


class Supply:
    """Deals shuffled bags of all seven, or else any kind in any colour."""

    SAVED = ("coming", "_bag", "left", "rng")

    def __init__(self, seed: int, modern: bool) -> None:
        self.modern = modern
        self.rng = Rng(seed)
        self._bag = bytearray(range(1, KINDS + 1))
        self.left = 0
        self.coming = bytearray(PREVIEWS)
        for _ in range(PREVIEWS):
            self.take()

    def take(self) -> int:
        coming = self.coming
        block = coming[0]
        for place in range(1, PREVIEWS):
            coming[place - 1] = coming[place]
        if self.modern:
            if not self.left:
                self.rng.shuffle(self._bag)
                self.left = KINDS
            self.left -= 1
            kind = colour = self._bag[self.left]
        else:
            kind = 1 + self.rng.below(KINDS)
            colour = 1 + self.rng.below(KINDS)
        coming[-1] = block_of(kind, colour)
        return block
