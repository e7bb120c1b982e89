"""The pieces to come."""

from facets.core.rng import Rng
from facets.games.blocks.pieces import KINDS, block_of

PREVIEWS = 3


class Supply:
    """Deals shuffled bags of all seven, or else any kind in any colour."""

    SAVED = ("coming", "_bag", "_left", "_rng")

    def __init__(self, seed: int, in_bags: bool) -> None:
        self.in_bags = in_bags
        self._rng = Rng(seed)
        self._bag = bytearray(range(1, KINDS + 1))
        self._left = 0
        self.coming = bytearray(PREVIEWS)
        for _ in range(PREVIEWS):
            self.take()

    def take(self) -> int:
        coming = self.coming
        block = coming[0]
        for place in range(1, PREVIEWS):
            coming[place - 1] = coming[place]
        if self.in_bags:
            if not self._left:
                self._rng.shuffle(self._bag)
                self._left = KINDS
            self._left -= 1
            kind = colour = self._bag[self._left]
        else:
            kind = 1 + self._rng.below(KINDS)
            colour = 1 + self._rng.below(KINDS)
        coming[-1] = block_of(kind, colour)
        return block
