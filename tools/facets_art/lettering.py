"""Large capitals for logos, drawn with a thick pen and given a bevel, a depth and two outlines."""

import itertools
from collections.abc import Sequence

import numpy as np
from PIL.Image import Image

from facets.ui import theme
from facets_art.paint import Mask, Painting, grown, moved, points, smoothed

# The pen's strokes on a grid 4 wide and 6 tall. A round pen smooths those that start with ~.
_STROKES = {
    "A": "~0,6 0,1.4 1.1,0 2.9,0 4,1.4 4,6 / 0,3.9 4,3.9",
    "B": "0,0 0,6 / ~0,0 2.8,0 3.7,.8 3.7,2.1 2.8,2.9 0,2.9 / ~0,2.9 3,2.9 4,3.8 4,5.1 3,6 0,6",
    "D": "0,0 0,6 / ~0,0 2.6,0 4,1.3 4,4.7 2.6,6 0,6",
    "E": "4,0 0,0 0,6 4,6 / 0,3 3,3",
    "G": "~4,0 1.1,0 0,1.1 0,4.9 1.1,6 4,6 / 4,6 4,3.2 2.6,3.2",
    "I": "0,0 0,6",
    "L": "0,0 0,6 3.6,6",
    "M": "0,6 0,0 2.6,3.2 5.2,0 5.2,6",
    "N": "0,6 0,0 4,6 4,0",
    "O": "~2,0 1.1,0 0,1.2 0,4.8 1.1,6 2.9,6 4,4.8 4,1.2 2.9,0 2,0",
    "R": "0,0 0,6 / ~0,0 3,0 4,.9 4,2.5 3,3.4 0,3.4 / 2,3.4 4,6",
    "S": "~3.8,0 1,0 0,.9 0,2.1 1,3 3,3 4,3.9 4,5.1 3,6 0,6",
    "T": "0,0 4.4,0 / 2.2,0 2.2,6",
    "W": "0,0 .6,6 2.8,2.4 5,6 5.6,0",
}


def letter(name: str, wide: float, tall: float, pen: float, round_pen: bool, lean: float) -> Mask:
    """`wide` and `tall` are the pixels in a step of the grid, and `pen` is a radius."""
    sheet = Painting(64, 64)
    mask = ~sheet.all
    for stroke in _STROKES[name].split(" / "):
        path = points(stroke.lstrip("~"))
        path = smoothed(path) if round_pen and stroke.startswith("~") else path
        path = [(12 + round(x * wide, 1), 12 + round(y * tall, 1)) for x, y in path]
        for start, end in itertools.pairwise(path):
            dx, dy, _ = map(np.abs, sheet.from_line(start, end))
            square = np.maximum(np.maximum(dx, dy), (dx + dy) / 1.55)
            mask |= (np.hypot(dx, dy) if round_pen else square) < pen
    rows = np.flatnonzero(mask.any(axis=1))
    mask = mask[rows[0] : rows[-1] + 1]
    return np.stack([np.roll(row, int((len(mask) - y) * lean)) for y, row in enumerate(mask)])


def logo(
    word: str,
    ramps: Sequence[Sequence[int]],
    rim: int,
    size: tuple[float, float, float],
    round_pen: bool = False,
    lean: float = 0,
    drops: Sequence[int] = (0,),
    gap: int = 2,
    depth: int = 3,
) -> Image:
    """Letters take their `ramps` and `drops` in turn. `size` is as for `letter`."""
    sheet = Painting(220, 64)
    letters, x = [], -4
    for name, drop in zip(word, itertools.cycle(drops)):
        shape = letter(name, *size, round_pen, lean)
        mask = ~sheet.all
        mask[: len(shape), :64] = shape
        letters.append(moved(mask, x, 4 + drop))
        upright = np.flatnonzero(letter(name, *size, round_pen, 0).any(axis=0))
        x += len(upright) + gap
    return finished(sheet, letters, ramps, rim, depth)


def finished(
    sheet: Painting, letters: list[Mask], ramps: Sequence[Sequence[int]], rim: int, depth: int
) -> Image:
    sides = [np.any([moved(mask, 0, n) for n in range(depth + 1)], axis=0) for mask in letters]
    whole = grown(np.any(sides, axis=0), corners=True)
    if depth > 1:
        sheet.fill(moved(grown(whole), 0, 1), theme.NIGHT)
        sheet.fill(grown(whole), rim)
    sheet.fill(whole, theme.NIGHT)
    for mask, side, ramp in zip(letters, sides, itertools.cycle(ramps)):
        rows = sheet.y[mask]
        down = (sheet.y - rows.min()) / (rows.max() - rows.min())
        sheet.fill(side, ramp[0])
        # Bright above a horizon and dark just below it, as on polished metal.
        level = np.where(down < 0.5, 1 - down * 0.8, 0.2 + (down - 0.5) * 0.7)
        sheet.shade(mask, ramp[1:], level, 0.5)
        sheet.fill(mask & ~(moved(mask, 0, -1) & moved(mask, -1, 0)), ramp[1])
        sheet.fill(mask & ~moved(mask, 1, 0) & moved(mask, 0, -1), ramp[4])
        sheet.fill(mask & ~moved(mask, 0, 1), theme.WHITE)
    picture = sheet.image()
    return picture.crop(picture.getbbox())
