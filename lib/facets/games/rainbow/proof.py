"""A worked example of deduce: one number, and what it proves. It reads only the ground."""

from __future__ import annotations

from facets.games.rainbow.field import AROUND, CELLS, FLAG, MOUND, STRIDE, count_around


def survey(ground: bytearray) -> tuple[bytearray, bytearray]:
    """How many mounds each number touches, and 1 for each mound that one number proves bad."""
    counts = bytearray(CELLS)
    bad = bytearray(CELLS)
    for cell in range(CELLS):
        if ground[cell] < MOUND:
            for step in AROUND:
                counts[cell] += MOUND <= ground[cell + step] <= FLAG
            if 0 < counts[cell] == ground[cell]:
                for step in AROUND:
                    bad[cell + step] = MOUND <= ground[cell + step] <= FLAG
    return counts, bad


def choose(
    ground: bytearray, counts: bytearray, bad: bytearray, near: int
) -> tuple[int, list[int], list[int]]:
    """The nearest of the numbers that show most, or 0. Then its bad mounds, and some safe ones."""
    best = number = last = other = 0  # the other is the best that proves any mound safe
    for cell in range(CELLS):
        if counts[cell]:
            count = count_around(bad, cell, 1)
            full = count == ground[cell] < counts[cell]
            far = abs(cell % STRIDE - near % STRIDE) + abs(cell // STRIDE - near // STRIDE)
            score = (1 + full + 2 * (0 < count == ground[cell])) * CELLS - far
            if score > best:
                best, number = score, cell
            if full and score > last:
                last, other = score, cell
    found = [number + step for step in AROUND if number and bad[number + step]]
    safe = [other + step for step in AROUND if other and MOUND <= ground[other + step] <= FLAG]
    return number, found, [cell for cell in safe if not bad[cell]]
