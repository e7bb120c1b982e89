"""Makes sounds/waves.raw: the cycles that hardware/speaker.py plays, as 16-bit samples."""

import math
import random
import struct

CYCLE = 64
NOISE = 256
FULL = 32767
# The strength of each harmonic, from the first. synthio does not filter, so each wave stops at
# a harmonic that is still under half the sample rate on the highest note that it is given.
HARMONICS = {
    "sine": (1,),
    "soft": (1, 0.3, 0.15),
    "square": (1, 0, 1 / 3, 0, 1 / 5),
    "saw": (1, 1 / 2, 1 / 3, 1 / 4, 1 / 5, 1 / 6),
}


def cycle(strengths: tuple[float, ...]) -> list[int]:
    levels = [
        sum(each * math.sin(math.tau * n * at / CYCLE) for n, each in enumerate(strengths, 1))
        for at in range(CYCLE)
    ]
    return [round(FULL * level / max(levels)) for level in levels]


def noise() -> list[int]:
    """Evenly spread levels in a random order, so that they average nothing."""
    levels = [round(FULL * (2 * at / (NOISE - 1) - 1)) for at in range(NOISE)]
    chance = random.Random(13)
    return sorted(levels, key=lambda level: chance.random())


def waves() -> bytes:
    samples = [level for strengths in HARMONICS.values() for level in cycle(strengths)] + noise()
    return struct.pack(f"<{len(samples)}h", *samples)
