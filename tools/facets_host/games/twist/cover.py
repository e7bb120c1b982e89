"""Twist's cover, banner and pictures of modes: a board that spins in a whirl of stars, in teal."""

import numpy as np
from PIL.Image import Image

from facets.ui import theme
from facets_art import props
from facets_art.draw import outlined, tiled
from facets_art.lettering import logo
from facets_art.paint import Painting, placed, points
from facets_art.palette import CYAN, JEWELS, ORANGE, VIOLET, YELLOW
from facets_host.games.twist.art import _orb
from facets_host.games.twist.tumble_art import STEEL, stone

_COLOUR = 0x10A0B0
_SPACE = (0x040C20, 0x081C38, 0x083450, 0x085868, 0x108888, 0x38C0B0, 0x98F0D8)
_BRASS = (0x402008, 0x985818, 0xD89830, 0xF8D060, 0xF8F0B8)
_STEEL = (STEEL[0], *STEEL[2:])
_ICE = (0x084058, 0x1090A8, 0x50D8E0, 0xA8F0F0, 0xF0F8F8)


def _whirl(scene: Painting, x: int, y: int, reach: int, squash: float = 1.2) -> None:
    away = scene.away(x, y, squash)
    arms = np.sin(3 * scene.angle(x, y) - 5.5 * np.log(away + 6))
    scene.shade(scene.all, _SPACE, (1 - away / reach) * (0.8 + 0.3 * arms) + 0.06 * arms + 0.08)
    props.specks(scene, scene.all, scene.all.size // 170, (_SPACE[6], _SPACE[4], theme.WHITE))


def _board(scene: Painting, x: int, y: int, rows: str, cell: int, degrees: float) -> None:
    """The orbs stay upright, since each looks the same after a quarter turn."""
    lines = rows.split()
    half = cell * len(lines) / 2 + 1
    square = points("-1,-1 1,-1 1,1 -1,1")
    rim = 4 if cell > 11 else 2
    scene.solid(scene.polygon(placed(square, x + 1, y + 2, half + rim, degrees)), (_BRASS[0],) * 2)
    scene.solid(scene.polygon(placed(square, x, y, half + rim, degrees)), _BRASS, 2)
    scene.fill(scene.polygon(placed(square, x, y, half, degrees)), _SPACE[0])
    for row, line in enumerate(lines):
        for column, letter in enumerate(line):
            offset = (column + 0.5 - len(lines) / 2, row + 0.5 - len(lines) / 2)
            ((u, v),) = placed([offset], x, y, cell, degrees)
            if (row + column) % 2:
                scene.fill(scene.polygon(placed(square, u, v, cell / 2 - 1, degrees)), _SPACE[1])
            if letter != ".":
                scene.paste(_orb("ROYGBV".index(letter), cell - 1), u + 0.5, v + 0.5)
    if rim > 2:
        for u, v in placed(square, x, y, half + 2, degrees):
            scene.solid(scene.disc(round(u), round(v), 3.3), CYAN, 2, _BRASS[0])


def _arrow(scene: Painting, x: int, y: int, radius: int, start: int, end: int, pen: float) -> None:
    """Clockwise, between those degrees from the top."""
    arc = [placed([(0, -radius)], x, y, 1, start + (end - start) * n / 12)[0] for n in range(13)]
    shaft = scene.stroke([(u, v, 0.4 + pen * n / 12) for n, (u, v) in enumerate(arc)])
    head = placed(points("0,-2.3 2.9,.3 0,2.3"), arc[-1][0], arc[-1][1], pen, end)
    scene.solid(shaft | scene.polygon(head), (theme.NIGHT, ORANGE[2], *YELLOW[2:]), 1)


def _planet(scene: Painting, x: int, y: int, radius: int) -> None:
    across, down = scene.x - x, scene.y - y + (scene.x - x) * 0.3
    reach = np.hypot(across, down * 3.6) / radius
    ring, ball = (reach > 1.35) & (reach < 1.95), scene.disc(x, y, radius + 0.3)
    light = 1.05 - scene.away(x - radius / 2, y - radius / 2) / radius / 1.7
    scene.shade(ball, VIOLET, light + 0.09 * np.sin(down * 1.2))
    scene.shade(ring & (~ball | (down > 0)), _BRASS[1:], 2.1 - reach)


def _cover() -> Image:
    scene = Painting()
    _whirl(scene, 80, 82, 118)
    _planet(scene, 141, 113, 11)
    scene.shade(scene.disc(6, 132, 26), _ICE[:4], 1.1 - scene.away(22, 108) / 26)
    for x, y, radius in ((17, 116, 3), (6, 112, 2), (8, 123, 4), (25, 125, 2)):
        scene.fill(scene.disc(x, y, radius, radius * 0.7), _ICE[0])
        scene.fill(scene.disc(x, y + 1, radius, radius * 0.6), _ICE[1])
    for colour, x, y, bend in ((0, 17, 58, 1), (3, 143, 80, -1), (2, 138, 52, -1), (5, 22, 90, 1)):
        for step in range(20, 0, -1):
            u, v = x + bend * step * step / 50 - bend * step / 3, y + bend * step * 1.1
            scene.glow(scene.disc(u, v, 6 - step / 4) * 1.0, JEWELS[colour][3], 0.16, 1)
    _arrow(scene, 80, 82, 46, 42, 104, 3)
    _arrow(scene, 80, 82, 46, 222, 284, 3)
    _board(scene, 80, 82, "B.YV RRRG GOBY VYGO", 13, 24)
    for colour, x, y in ((0, 17, 58), (3, 143, 80), (2, 138, 52), (5, 22, 90)):
        scene.paste(outlined(_orb(colour, 15 if y < 85 else 11)), x, y)
    word = logo("TWIST", [_ICE], ORANGE[3], (3.9, 3.5, 3.5), True, 0.12, (5, 1, 4, 0, 3), 2)
    scene.paste(word, 80, 23)
    for x, y, reach in ((9, 10, 3), (150, 30, 4), (44, 118, 3), (120, 121, 2), (36, 48, 2)):
        props.twinkle(scene, x, y, reach, _SPACE[6])
    return scene.image()


def _banner() -> Image:
    scene = Painting(*props.BANNER)
    _whirl(scene, 80, 12, 130, 2)
    scene.glow(2 - abs(scene.x - 80) / 30, _SPACE[1], 0.75, 2)
    for colour, x, y in ((0, 10, 13), (2, 28, 8), (3, 132, 14), (5, 150, 9)):
        scene.paste(outlined(_orb(colour, 11)), x, y)
    word = logo("TWIST", [_ICE], 0, (2.4, 1.9, 2.1), True, 0.12, (2, 0, 2, 0, 1), depth=1)
    scene.paste(word, 80, 11)
    return props.banner(scene, _COLOUR)


def _classic() -> Painting:
    scene = Painting(*props.CARD)
    _whirl(scene, 36, 21, 60)
    _arrow(scene, 36, 21, 27, 62, 104, 2)
    _arrow(scene, 36, 21, 27, 242, 284, 2)
    _board(scene, 36, 20, "RY GB", 11, 20)
    return scene


def _challenge() -> Painting:
    scene = Painting(*props.CARD)
    scene.shade(scene.all, _SPACE, 1 - scene.away(36, 18) / 48)
    props.rays(scene, 36, 18, 10, 60, YELLOW[3])
    for colour, x, y in ((0, 12, 12), (3, 12, 30), (5, 60, 30), (4, 60, 12)):
        scene.paste(outlined(_orb(colour, 11)), x, y)
    props.cup(scene, 36, 22, 1.2)
    scene.paste(props.caption("25"), 37, 13)
    return scene


def _tumble() -> Painting:
    """Orbs and a stone spill from a tipped shelf of walls."""
    scene = Painting(*props.CARD)
    scene.shade(scene.all, (_SPACE[0], *VIOLET[:2]), 1 - scene.away(56, 30) / 52)
    props.specks(scene, scene.all, 18, (VIOLET[3], theme.WHITE))
    for u, v in ((-1, 0), (0, 0), (1, 0), (-1, -1)):
        ((x, y),) = placed([(u, v)], 23, 27, 11.5, 20)
        scene.solid(scene.polygon(placed(points("-1,-1 1,-1 1,1 -1,1"), x, y, 5, 20)), _STEEL, 1)
        scene.fill(scene.disc(x, y, 1.6), STEEL[1])
    scene.paste(stone(), 29, 14)
    for colour, x, y in ((0, 44, 17), (2, 55, 23), (3, 62, 34)):
        scene.paste(outlined(_orb(colour, 11)), x, y)
    _arrow(scene, 40, 30, 26, 8, 42, 1.7)
    return scene


def sheets() -> dict[str, Image]:
    cards = [props.card(paint(), _COLOUR) for paint in (_classic, _challenge, _tumble)]
    return {"cover": _cover(), "banner": _banner(), "modes": tiled(cards, 1)}
