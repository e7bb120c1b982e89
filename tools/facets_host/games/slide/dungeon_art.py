"""The dungeon's six looks. Each is 64x48, and its sides join, as it scrolls past the hero."""

from collections.abc import Sequence

import numpy as np
from PIL.Image import Image

from facets.ui import theme
from facets_art import props
from facets_art.draw import outlined, pixels
from facets_art.paint import Field, Mask, Painting
from facets_art.palette import BROWN, CYAN, GREEN, GREY, ORANGE, RED, VIOLET, YELLOW
from facets_host.games.slide.cover import _BONE, _STONE, _flame, _torch

_GROUND = 40  # the row where the wall meets the floor
_MOSS = (0x081010, 0x102820, 0x204030, 0x386048, 0x588860, 0x88B080)
_SLATE = (0x100818, 0x201838, 0x382858, 0x504078, 0x7060A0, 0x9888C8)
_ICE = (0x081030, 0x102858, 0x204888, 0x3878B8, 0x68B0E0, 0xB8E8F8)
_SAND = (0x181008, 0x382810, 0x604818, 0x907028, 0xC0A040, 0xF0D878)
_BASALT = (0x100008, 0x280810, 0x481018, 0x782018, 0xB03818, 0xE86820)
_SKULL = ".333. 33332 k3k32 3332. 3.3.."


def _light(scene: Painting, x: float, y: float, reach: float) -> Field:
    across = np.abs((scene.x - x + 32) % 64 - 32)
    return np.clip(1 - np.hypot(across, scene.y - y) / reach, 0, 1)


def _masonry(ramp: Sequence[int], lamp: tuple[int, int], course: int = 4) -> Painting:
    scene = Painting(64, 48)
    row = scene.y // course
    along = (scene.x + row % 2 * course) % 64
    level = 0.24 + 0.42 * _light(scene, *lamp, 30) - 0.16 * (scene.y < 4)
    level += ((along // (2 * course) * 5 + row * 3) % 4 - 1.5) * 0.035
    level += 0.1 * (scene.y % course == 0)
    mortar = (scene.y % course == course - 1) | (along % (2 * course) == 0)
    scene.shade(scene.all, ramp, level - 0.17 * mortar, 0.2)
    return scene


def _cave(ramp: Sequence[int], lamp: tuple[int, int]) -> Painting:
    """Far pillars of rock, and spikes that hang before them."""
    scene = Painting(64, 48)
    turn = scene.x * np.pi / 32
    pillars = np.sin(3 * turn + np.sin(scene.y / 7)) + (scene.y - 22) ** 2 / 300 > 0.75
    level = 0.1 + 0.42 * _light(scene, *lamp, 36) + 0.17 * pillars
    scene.shade(scene.all, ramp, level, 0.5)
    for x, length in ((4, 9), (11, 15), (19, 6), (27, 11), (37, 7), (45, 13), (53, 8), (60, 5)):
        scene.solid(scene.polygon([(x - 3, -2), (x + 3, -2), (x, length)]), ramp[:-1], 1)
    return scene


def _flagstones(scene: Painting, ramp: Sequence[int]) -> None:
    down = scene.y - _GROUND
    joints = ((scene.x + down + 8 * (down > 3)) % 16 == 0) | (down == 3)
    level = 0.62 - 0.03 * down + 0.25 * (down == 0) - 0.25 * joints
    scene.shade(down >= 0, ramp, level, 0.2)
    scene.fill(down == -1, ramp[0])


def _arch(scene: Painting, ramp: Sequence[int], x: int, top: int, radius: int) -> Mask:
    """Returns its opening."""

    def shape(size: int) -> Mask:
        legs = scene.box(x - size, top + radius, 2 * size + 1, 48)
        return scene.disc(x, top + radius, size + 0.4) | legs

    scene.solid(shape(radius + 2), ramp[:-1], 1)
    scene.shade(shape(radius), ramp[:2], (scene.y - top) / 40)
    return shape(radius)


def _cellar() -> Painting:
    scene = _masonry(_STONE[:6], (31, 14))
    door = _arch(scene, _STONE[:6], 51, 14, 7)
    scene.fill(door & ((scene.x % 4 == 1) | (scene.y % 8 == 6)), GREY[0])
    _torch(scene, 31, 16)
    barrel = scene.disc(9, 33, 5.5, 9) & (scene.y > 26)
    scene.solid(barrel, _STONE[:5], 2)
    scene.fill(barrel & np.isin(scene.y, (29, 36)), GREY[0])
    _flagstones(scene, _STONE[:6])
    return scene


def _sewer() -> Painting:
    scene = _masonry(_MOSS, (34, 26))
    scene.solid(scene.disc(34, 17, 7), _MOSS, 1)
    scene.fill(scene.disc(34, 17, 4.6), _MOSS[0])
    fall = scene.box(31, 19, 7, 21)
    scene.shade(fall, GREEN[1:], (scene.x * 5 + scene.y // 4 * 3) % 7 / 9, 0)
    scene.solid(scene.disc(34, 39, 7, 2), GREEN, 1, GREEN[1])
    for x, length in ((3, 12), (7, 20), (17, 8), (22, 14), (46, 10), (52, 23), (57, 13)):
        sway = x + np.round(np.sin(scene.y / 2 + x))
        scene.fill((scene.x == sway) & (scene.y < length), GREEN[1])
        scene.fill((scene.x == sway + 1) & (scene.y < length) & (scene.y % 3 == 0), GREEN[2])
    _flagstones(scene, _MOSS)
    return scene


def _crypt() -> Painting:
    scene = _masonry(_SLATE, (32, 20), 8)
    for x in (12, 52):
        _arch(scene, _SLATE, x, 10, 6)
        scene.fill(scene.box(x - 6, 24, 13, 2), _SLATE[3])
        for u, v in ((0, 21), (-3, 36), (3, 36), (0, 31)):
            scene.paste(outlined(pixels(_SKULL, (0, 0, _SLATE[4], _BONE[2]))), x + u, v)
    scene.solid(scene.box(31, 24, 3, 16) | scene.box(28, 22, 9, 2), _SLATE, 1)
    scene.solid(scene.stroke("32,18,3.4 31,14,2.4 33,9,.5"), (VIOLET[1], *CYAN[1:]), 2)
    _flagstones(scene, _SLATE)
    return scene


def _ice_cave() -> Painting:
    scene = _cave(_ICE, (32, 32))
    for x, lean, tall in ((26, -4, 10), (38, 4, 12), (32, 0, 19), (56, 2, 9), (6, -1, 8)):
        tip = (x + lean, _GROUND - tall)
        left, right = (tip[0] - 3, tip[1] + 4), (tip[0] + 3, tip[1] + 4)
        scene.solid(scene.polygon([(x - 2, 41), left, tip, right, (x + 2, 41)]), _ICE[1:], 1)
        scene.fill(scene.polygon([(x - 2, 41), left, tip, (x - 1, 41)]), _ICE[5])
    for x, y in ((35, 19), (16, 24), (50, 22)):
        props.twinkle(scene, x, y, 2, _ICE[5])
    _flagstones(scene, _ICE)
    return scene


def _vault() -> Painting:
    scene = _masonry(_SAND, (32, 34), 8)
    flag = scene.polygon("25,2 39,2 39,25 32,19 25,25")
    scene.solid(flag, RED[:3], 2)
    scene.fill(scene.polygon("28,8 30,11 32,7 34,11 36,8 36,14 28,14"), YELLOW[2])
    for x in (8, 56):
        shaft = scene.box(x - 3, 0, 7, _GROUND)
        scene.shade(shaft, _SAND, 0.75 - (scene.x - x + 3) / 12 - 0.15 * (scene.x % 2), 0)
        scene.solid(scene.box(x - 4, 2, 9, 3) | scene.box(x - 4, 36, 9, 4), _SAND, 1)
    heap = scene.polygon("15,40 27,31 33,29 39,32 49,40")
    scene.solid(heap, YELLOW[:4], 2)
    scene.fill(heap & ((scene.x + scene.y // 2 * 3) % 5 < 2) & (scene.y % 2 == 0), YELLOW[0])
    props.twinkle(scene, 37, 30, 3, YELLOW[3])
    _flagstones(scene, _SAND)
    return scene


def _furnace() -> Painting:
    scene = _cave(_BASALT, (32, 38))
    lava = (_BASALT[4], ORANGE[2], YELLOW[2], YELLOW[4])
    fall = np.abs(scene.x - 32 - np.sin(scene.y / 5)) < 1.5 + scene.y / 18
    scene.shade(fall, lava, (scene.x * 3 + scene.y // 5 * 2) % 5 / 5, 0)
    ripples = np.sin(scene.x * np.pi / 8 + scene.y * 2)
    scene.shade(scene.y > 33, lava, 0.35 + 0.3 * ripples)
    for x in (10, 52):
        _flame(scene, f"{x},34,2.6 {x - 1},30,2 {x + 1},26,.5")
    _flagstones(scene, (*_BASALT[:2], BROWN[0], *_BASALT[2:4]))
    return scene


def _stairs() -> Painting:
    """Between two floors. It is the same however far it has scrolled."""
    scene = Painting(64, 48)
    level = 0.1 + 0.3 * (scene.y / 48) + 0.2 * (scene.y % 8 == 0) - 0.2 * (scene.y % 8 == 7)
    scene.shade(scene.all, (theme.NIGHT, *_SLATE[:3]), level, 0)
    return scene


def rooms() -> dict[str, Image]:
    """From the first floor down, and then the dark between them."""
    painters = (_cellar, _sewer, _crypt, _ice_cave, _vault, _furnace, _stairs)
    return {paint.__name__[1:]: paint().image() for paint in painters}
