"""The scenery beside Twist's board: four things that turn in space."""

import numpy as np
from PIL.Image import Image

from facets.ui.theme import NIGHT, WHITE
from facets_art import props
from facets_art.draw import outlined
from facets_art.paint import Painting, finer, placed, points
from facets_art.palette import BLUE, CYAN, GREY, ORANGE, RED, VIOLET, YELLOW
from facets_host.games.match.atlas import SCENE
from facets_host.games.twist.art import _orb
from facets_host.games.twist.cover import _BRASS, _ICE, _SPACE, _planet


def _stars(scene: Painting, colour: int, seed: int, bright: str) -> None:
    props.specks(scene, scene.all, 34, (colour, colour, WHITE), seed)
    for x, y, reach in points(bright):
        props.twinkle(scene, int(x), int(y), int(reach), colour)


def _galaxy() -> Painting:
    scene = Painting(*SCENE)
    across, down = scene.x - 22, (scene.y - 33 + (scene.x - 22) * 0.35) * 0.95
    away = np.hypot(across, down)
    arms = np.sin(2 * np.arctan2(down, across) - 6 * np.log(away + 4))
    light = np.clip(1 - away / 33, 0, 1) * (0.62 + 0.42 * arms) + np.clip(1 - away / 8, 0, 1)
    scene.shade(scene.all, finer((*_SPACE, WHITE)), light + 0.06)
    _stars(scene, _SPACE[6], 1, "36,9,3 6,54,2")
    for colour, x, y in ((0, 8, 13), (2, 36, 52)):
        scene.paste(outlined(_orb(colour, 9)), x, y)
    return scene


def _rings() -> Painting:
    scene = Painting(*SCENE)
    haze = 0.75 - abs(scene.y - 44 + scene.x * 0.7 + 4 * np.sin(scene.x / 5)) / 34
    scene.shade(scene.all, finer((0x080820, 0x201040, 0x481868, 0x882878)), haze)
    _stars(scene, VIOLET[4], 2, "7,11,3 38,42,2")
    _planet(scene, 22, 27, 11)
    scene.shade(scene.disc(36, 10, 3.4), CYAN, 1 - scene.away(35, 9) / 6)
    moon = scene.disc(14, 92, 46, 44)
    scene.shade(moon, (0x302850, *GREY[1:]), 1.05 - scene.away(8, 46, 1.8) / 36)
    for x, y, radius in ((9, 53, 4), (24, 56, 3), (19, 51, 2), (35, 58, 2)):
        scene.fill(scene.disc(x, y + 1, radius, radius * 0.5), GREY[4 - x // 20])
        scene.fill(scene.disc(x, y, radius, radius * 0.5), GREY[1])
    return scene


def _orrery() -> Painting:
    scene = Painting(*SCENE)
    scene.shade(
        scene.all, finer((_SPACE[0], 0x301838, 0x783020, ORANGE[2])), 1 - scene.away(22, 28) / 30
    )
    props.rays(scene, 22, 28, 9, 34, YELLOW[3])
    _stars(scene, _BRASS[3], 3, "6,9,2")
    scene.solid(scene.box(21, 30, 3, 24), _BRASS, 1)
    scene.solid(scene.disc(22, 60, 13, 7), _BRASS, 2)
    hoops = []
    for tilt in (0.5, -0.5):
        across, down = scene.x - 22, scene.y - 28 + (scene.x - 22) * tilt
        hoops.append((abs(np.hypot(across, down * 2) - 18.5) < 1, down > 0))
    scene.solid(abs(scene.away(22, 28) - 19.5) < 0.9, _BRASS, 1)
    for hoop, _ in hoops:
        scene.fill(hoop, _BRASS[1])
    scene.shade(
        scene.disc(22, 28, 7.4), (*ORANGE[1:4], *YELLOW[3:]), 1.15 - scene.away(20, 26) / 10
    )
    for hoop, near in hoops:
        scene.fill(hoop & near, _BRASS[3])
    for colour, x, y in ((4, 8, 39), (0, 36, 15), (3, 35, 40)):
        scene.paste(outlined(_orb(colour, 9)), x, y)
    return scene


def _comet() -> Painting:
    scene = Painting(*SCENE)
    scene.shade(scene.all, finer((0x040C20, 0x081C48, BLUE[0])), scene.y / 55)
    _stars(scene, BLUE[4], 4, "7,9,2 38,30,2")
    dx, dy, along = scene.from_line((11, 25), (50, -2))
    scene.glow((1 - np.hypot(dx, dy) / (3 + 9 * along)) * (1.7 - along * 1.3), _ICE[3], 0.95, 5)
    scene.shade(scene.disc(11, 25, 3.4), _ICE[2:], 1.3 - scene.away(10, 25) / 4)
    scene.glow(1 - (scene.away(8, 72) - 30) / 6, CYAN[2], 0.6)
    world = scene.disc(8, 72, 30)
    light = 1.05 - scene.away(6, 42) / 32
    scene.shade(world, BLUE[:4], light)
    clouds = np.sin(scene.away(8, 72) / 1.5 + 2 * np.sin(scene.x / 4)) > 0.55
    scene.shade(world & clouds, _ICE[1:], light + 0.1)
    for part, ramp, edge in (
        ("-2,6 0,14 2,6", ORANGE[1:], RED[2]),
        ("-5,7 -2,0 2,0 5,7", RED, NIGHT),
        ("-2,5 -3,-2 -2,-6 0,-9 2,-6 3,-2 2,5", (NIGHT, *GREY[3:], WHITE), NIGHT),
    ):
        scene.solid(scene.polygon(placed(points(part), 33, 38, 1, 30)), ramp, 1, edge)
    scene.fill(scene.disc(34, 36, 1.2), CYAN[1])
    return scene


def sheets() -> dict[str, Image]:
    scenes = (_galaxy, _rings, _orrery, _comet)
    return {f"scene{number}": paint().image() for number, paint in enumerate(scenes, start=1)}
