"""Random numbers that are the same on every machine, and never allocate."""

from micropython import const

GAME_NUMBERS = 100_000

# Two multiply-with-carry generators. Every value stays under 2**30, above which
# CircuitPython puts an integer on the heap. Each multiplier * 2**15 - 1 is a safe
# prime, which makes the joint period about 2**58.
_MULTIPLIER_A = const(32550)
_MULTIPLIER_B = const(32325)
_LOW_BITS = const(0x7FFF)


class Rng:
    SAVED = ("a", "b")

    def __init__(self, seed: int = 0) -> None:
        self.seed(seed)

    def seed(self, number: int) -> None:
        """Start the sequence for a game number, 0 to 99,999."""
        self.a = 1 + number * 7919
        self.b = 1 + (GAME_NUMBERS - number) * 6007
        for _ in range(8):  # so that neighbouring numbers deal unlike games
            self.below(2)

    def below(self, limit: int) -> int:
        """A number from 0 to limit - 1, for a limit of at most 32,768."""
        a = self.a = (self.a & _LOW_BITS) * _MULTIPLIER_A + (self.a >> 15)
        b = self.b = (self.b & _LOW_BITS) * _MULTIPLIER_B + (self.b >> 15)
        return ((a ^ b) & _LOW_BITS) * limit >> 15

    def shuffle(self, items: bytearray) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
