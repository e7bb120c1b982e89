"""Dig's three places, from the pithead down to the gold, and the frame that every place has."""

import numpy as np
from PIL.Image import Image

from facets.ui import theme
from facets_art import props
from facets_art.build import in_fewer_colours
from facets_art.paint import Mask, Painting, grown, placed
from facets_art.palette import BLUE, BROWN, CYAN, GREEN, GREY, ORANGE, RED, VIOLET, YELLOW

SIZE = (48, 84)
_COAL = 0x201018


def framed(scene: Painting, lit: int, shaded: int) -> Image:
    """In 16 colours. The game gives the panels' rims the two colours of this frame."""
    width, height = SIZE
    scene.fill(~scene.box(2, 0, width - 4, height - 2), shaded)
    scene.fill(scene.box(1, 0, 1, height - 2), lit)
    scene.fill(~scene.box(1, 0, width - 2, height - 1), theme.NIGHT)
    return in_fewer_colours(scene.image(), 17)


def _rock(scene: Painting, where: Mask, ramp: tuple[int, ...]) -> None:
    """In wavy beds."""
    scene.shade(where, ramp, 0.5 + 0.5 * np.sin(scene.y / 1.9 + 1.3 * np.sin(scene.x / 6)), 0.5)


def pick(scene: Painting, x: float, y: float, size: float, degrees: float) -> None:
    """A pickaxe, by the middle of its head."""
    handle = scene.stroke(placed([(0, -1), (0, 13)], x, y, size, degrees), 0.9 * size)
    scene.solid(handle, (theme.NIGHT, *BROWN[3:]), 1)
    head = [(-8, 3), (-4, -1), (0, -2), (4, -1), (8, 3), (3, 1), (-3, 1)]
    steel = (theme.NIGHT, GREY[2], GREY[3], theme.WHITE)
    scene.solid(scene.polygon(placed(head, x, y, size, degrees)), steel, 1)


def _pithead() -> Image:
    scene = Painting(*SIZE)
    scene.shade(scene.all, BLUE[2:], (scene.y / 60) ** 1.5)
    props.cloud(scene, 38, 38, 3, (BLUE[4], theme.WHITE))
    ground = props.ridge(scene, 62, 0.7, 5)
    scene.fill(ground, GREEN[2])
    scene.fill(ground & (scene.y > 63), GREEN[1])
    _rock(scene, props.ridge(scene, 66, 0.7, 2), BROWN[1:3])
    props.specks(scene, scene.y > 67, 160, (BROWN[3], GREY[2]))
    scene.fill(scene.box(13, 61, 12, 23), _COAL)
    frame = scene.stroke("10,61 16,42 22,42 28,61", 1.1) | scene.stroke("13,51 25,51 11,60", 0.7)
    scene.fill(grown(frame), _COAL)
    scene.fill(frame, BROWN[3])
    scene.fill(scene.box(19, 40, 1, 33), GREY[3])
    wheel = scene.disc(19, 39, 6.4) & ~scene.disc(19, 39, 4.4)
    scene.fill(grown(wheel), _COAL)
    scene.fill(wheel | scene.stroke("15,35 23,43") | scene.stroke("23,35 15,43"), RED[2])
    scene.solid(scene.polygon("16,73 22,73 21,78 17,78"), (_COAL, GREY[2], GREY[3]), 1)
    pick(scene, 38, 51, 0.85, 20)
    return framed(scene, BROWN[3], BROWN[1])


def _gallery() -> Image:
    scene = Painting(*SIZE)
    _rock(scene, scene.all, (GREY[0], GREY[1]))
    props.specks(scene, scene.all, 70, (GREY[2], ORANGE[2]))
    glow = (_COAL, BROWN[0], BROWN[1], BROWN[2])
    scene.shade(scene.box(6, 42, 36, 35), glow, 1.15 - scene.away(24, 49) / 24)
    for beam in (scene.box(5, 42, 3, 35), scene.box(40, 42, 3, 35), scene.box(3, 38, 42, 3)):
        scene.solid(beam, (theme.NIGHT, *BROWN[2:]), 1)
    scene.fill(scene.box(24, 42, 1, 3) | scene.box(21, 45, 7, 8), theme.NIGHT)
    scene.fill(scene.box(22, 46, 5, 6), YELLOW[2])
    scene.fill(scene.box(23, 47, 3, 4), theme.WHITE)
    for x, y, ramp in ((18, 62, VIOLET), (30, 62, VIOLET), (24, 60, CYAN)):
        scene.solid(scene.disc(x, y, 3.2), (theme.NIGHT, ramp[1], ramp[3]), 1)
    cart = scene.polygon("13,63 35,63 32,72 16,72")
    scene.solid(cart, (theme.NIGHT, GREY[0], GREY[1], GREY[2]), 1)
    scene.fill(scene.box(12, 63, 25, 1) | scene.box(2, 77, 44, 1), GREY[3])
    scene.fill((scene.y == 78) & (scene.x % 6 < 4), BROWN[3])
    for x in (19, 29):
        scene.fill(scene.disc(x, 73.5, 3.2), theme.NIGHT)
        scene.fill(scene.disc(x, 73.5, 2) & ~scene.disc(x, 73.5, 0.6), GREY[3])
    return framed(scene, GREY[3], GREY[1])


def _hoard() -> Image:
    scene = Painting(*SIZE)
    scene.shade(scene.all, (_COAL, VIOLET[0], VIOLET[1], ORANGE[1]), 1.3 - scene.away(24, 68) / 30)
    props.rays(scene, 24, 68, 11, 34, YELLOW[2])
    for x, tip in ((4, 50), (12, 42), (21, 37), (31, 41), (42, 48)):
        spike = scene.polygon([(x - 6, 0), (x + 6, 0), (x + 5, 29), (x, tip), (x - 5, 29)])
        scene.solid(spike, (theme.NIGHT, GREY[0], GREY[1]), 2)
    props.crystal(scene, 7, 74, 3, 19, -8, CYAN)
    props.crystal(scene, 41, 74, 3, 16, 10, CYAN)
    gold = (theme.NIGHT, YELLOW[0], YELLOW[1], YELLOW[2], YELLOW[4])
    for y, first, count in ((63, 24, 1), (68, 19, 2), (73, 14, 3), (78, 9, 4)):
        for x in range(first, first + 10 * count, 10):
            scene.solid(
                scene.polygon(placed([(-3, -2), (3, -2), (4, 2), (-4, 2)], x, y, 1)), gold, 1
            )
    props.twinkle(scene, 28, 59, 4)
    props.twinkle(scene, 14, 69, 2)
    return framed(scene, YELLOW[2], YELLOW[0])


PLACES = (_pithead, _gallery, _hoard)
