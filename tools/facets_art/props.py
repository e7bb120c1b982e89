"""Things that stand in more than one scene."""

import random
from collections.abc import Sequence

import numpy as np
from PIL.Image import Image

from facets.ui import theme
from facets_art import palette
from facets_art.draw import outlined, words
from facets_art.paint import Mask, Painting, finer, grown, mix, placed, points

BANNER = (160, 24)
CARD = (72, 42)

# A brilliant from the side: each facet's corners, and its place on a ramp of nine.
_BRILLIANT = (
    ("-1,-.2 -.58,-.68 -.62,-.2", 7),
    ("-.58,-.68 -.3,-.46 -.62,-.2", 8),
    ("-.62,-.2 -.3,-.46 0,-.2", 5),
    ("-.3,-.46 .3,-.46 0,-.2", 6),
    ("0,-.2 .3,-.46 .62,-.2", 4),
    (".58,-.68 .3,-.46 .62,-.2", 5),
    ("1,-.2 .58,-.68 .62,-.2", 3),
    ("-.58,-.68 .58,-.68 .3,-.46 -.3,-.46", 7),
    ("-1,-.2 -.62,-.2 0,.95", 5),
    ("-.62,-.2 -.24,.2 0,.95", 3),
    ("-.62,-.2 0,-.2 -.24,.2", 6),
    ("0,-.2 .24,.2 0,.95 -.24,.2", 4),
    (".62,-.2 0,-.2 .24,.2", 2),
    (".62,-.2 .24,.2 0,.95", 3),
    ("1,-.2 .62,-.2 0,.95", 1),
)


def brilliant(
    scene: Painting, x: float, y: float, size: float, ramp: Sequence[int], degrees: float = 0
) -> None:
    facets = [(scene.polygon(placed(points(c), x, y, size, degrees)), n) for c, n in _BRILLIANT]
    scene.fill(grown(np.any([mask for mask, _ in facets], axis=0)), theme.NIGHT)
    for mask, shade in facets:
        scene.shade(mask, finer(ramp), shade / 8 - (scene.y - y) / size / 14 * (size > 14))
    if size > 9:
        scene.fill(scene.stroke(placed([(-0.96, -0.2), (0.3, -0.2)], x, y, size, degrees)), ramp[4])


def crystal(
    scene: Painting, x: float, y: float, wide: float, tall: float, lean: float, ramp: Sequence[int]
) -> None:
    """It grows from x, y. `lean` is in degrees."""
    tip, neck = (0, -tall), wide * 1.3 - tall
    edges = (-wide, -wide * 0.35, wide * 0.4, wide)
    faces = []
    for at, shade in enumerate((3, 2, 1)):
        left, right = edges[at : at + 2]
        side = [(left * 0.8, 4), (left, neck), (right, neck), (right * 0.8, 4)]
        faces += [(side, shade), ([(left, neck), tip, (right, neck)], shade + 1)]
    masks = [(scene.polygon(placed(face, x, y, 1, lean)), shade) for face, shade in faces]
    scene.fill(grown(np.any([mask for mask, _ in masks], axis=0)), ramp[0])
    for mask, shade in masks:
        scene.shade(mask, ramp, shade / 4 - 0.26 * np.clip(1 - scene.away(x, y) / tall * 1.7, 0, 1))


def twinkle(scene: Painting, x: int, y: int, reach: int, colour: int = theme.WHITE) -> None:
    dx, dy = abs(scene.x - x), abs(scene.y - y)
    scene.fill(np.sqrt(dx) + np.sqrt(dy) <= reach**0.5 + 0.01, colour)
    scene.fill((dx + dy <= reach // 2) & (dx * dy == 0), theme.WHITE)


def specks(scene: Painting, where: Mask, count: int, colours: Sequence[int], seed: int = 1) -> None:
    """Stars, sparks or grit."""
    chance = random.Random(seed)
    height, width = where.shape
    for index in range(count):
        speck = scene.box(int(chance.random() * width), int(chance.random() * height), 1, 1)
        scene.fill(speck & where, colours[index % len(colours)])


def rays(scene: Painting, x: float, y: float, count: int, reach: float, colour: int) -> None:
    beams = np.sin(scene.angle(x, y) * count + 0.4) > 0.1
    scene.glow(beams * (1 - scene.away(x, y) / reach), colour, 0.4, 3)


def ridge(scene: Painting, y: float, height: float, length: float, phase: float = 0) -> Mask:
    """All that is below a line of rolling hills."""
    turn = scene.x / length + phase
    below: Mask = scene.y > y - height * (np.sin(turn) + 0.35 * np.sin(2.3 * turn + 1))
    return below


def cloud(scene: Painting, x: float, y: float, size: float, ramp: Sequence[int]) -> None:
    puffs = ((-1.5, 0.25, 0.55), (-0.7, -0.15, 0.8), (0.3, -0.4, 1), (1.3, 0.15, 0.7))
    for u, v, radius in puffs[::-1]:
        puff = scene.disc(x + u * size, y + v * size, radius * size) & (scene.y < y + size * 0.7)
        light = scene.away(x + (u - 0.25) * size, y + (v - 0.45) * size) / (radius * size)
        scene.shade(puff, ramp, 1.75 - light * 1.1, 0.3)


def stopwatch(scene: Painting, x: int, y: int, radius: int, gone: float) -> None:
    """`gone` is the share of its dial that is red."""
    scene.solid(scene.box(x - 2, y - radius - 4, 5, 4), palette.GREY, 1, theme.NIGHT)
    scene.solid(scene.disc(x, y, radius + 0.4), palette.YELLOW, 2, theme.NIGHT)
    dial = scene.disc(x, y, radius - 2.4)
    scene.fill(grown(dial), palette.YELLOW[0])
    scene.fill(dial, theme.WHITE)
    turned = (scene.angle(x, y) / (2 * np.pi) + 0.25) % 1
    scene.fill(dial & (turned < gone), palette.RED[3])
    for quarter in range(4):
        mark = placed([(0, 3 - radius), (0, 4 - radius)], x, y, 1, 90 * quarter)
        scene.fill(scene.stroke(mark), palette.GREY[1])
    hand = placed([(0, 0), (0, 4 - radius)], x, y, 1, 360 * gone)
    scene.fill(scene.stroke(hand, 0.7) | scene.disc(x, y, 1.2), theme.NIGHT)


def cup(scene: Painting, x: int, y: int, size: float) -> None:
    """A trophy, by the middle of its bowl's foot."""
    for side in (-1, 1):
        handle = placed(
            [(6 * side, -11), (11 * side, -11), (10 * side, -5), (5 * side, -3)], x, y, size
        )
        scene.solid(scene.stroke(handle, 1.1), palette.YELLOW, 1, theme.NIGHT)
    shape = "-8,-14 8,-14 7,-5 4,-1 1,1 1,5 5,8 -5,8 -1,5 -1,1 -4,-1 -7,-5"
    scene.solid(scene.polygon(placed(points(shape), x, y, size)), palette.YELLOW, 3, theme.NIGHT)
    foot = scene.polygon(placed(points("-7,9 7,9 7,12 -7,12"), x, y, size))
    scene.solid(foot, palette.BROWN, 1, theme.NIGHT)


def caption(text: str, colour: int = theme.WHITE) -> Image:
    """Small words that read on any ground."""
    line = words(text, colour)
    return outlined(line.crop(line.getbbox()), corners=True)


def card(scene: Painting, colour: int) -> Image:
    """A mode's picture, in its frame."""
    inside = scene.box(1, 1, CARD[0] - 2, CARD[1] - 2)
    scene.fill(~scene.box(2, 2, CARD[0] - 4, CARD[1] - 4), theme.NIGHT)
    scene.fill(~inside, mix(colour, theme.WHITE, 0.45))
    return scene.image()


def banner(scene: Painting, colour: int) -> Image:
    """The head of a game's menu, with its lower edge."""
    scene.fill(scene.y == BANNER[1] - 2, mix(colour, theme.WHITE, 0.45))
    scene.fill(scene.y == BANNER[1] - 1, theme.NIGHT)
    return scene.image()
