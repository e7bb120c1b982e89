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
    """The nearest of the numbers that show most, or 0. Then its bad mounds, and its safe ones."""
    best = number = 0
    for cell in range(CELLS):
        if counts[cell]:
            count = count_around(bad, cell, 1)
            far = abs(cell % STRIDE - near % STRIDE) + abs(cell // STRIDE - near // STRIDE)
            score = (1 + 2 * (count == ground[cell] < counts[cell]) + (count > 0)) * CELLS - far
            if score > best:
                best, number = score, cell
    if not number:
        return 0, [], []
    cells = [number + step for step in AROUND if MOUND <= ground[number + step] <= FLAG]
    found = [cell for cell in cells if bad[cell]]
    safe = [cell for cell in cells if not bad[cell]]
    return number, found, safe if len(found) == ground[number] else []
