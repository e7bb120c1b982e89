"""Slide's cover, banner and pictures of modes: a knight, a dragon and a dungeon, in amber."""

import random

import numpy as np
from PIL.Image import Image

from facets.ui import theme
from facets_art import props
from facets_art.draw import outlined, pixels, tiled
from facets_art.lettering import logo
from facets_art.paint import Painting, grown, moved, points, smoothed
from facets_art.palette import BLUE, BROWN, GREY, ORANGE, RED, YELLOW
from facets_host.games.slide.art import _classic_tiles, _quest_tiles

_COLOUR = 0xF07020
_STONE = (0x100810, 0x281018, 0x482018, 0x703418, 0xA05420, 0xD08030, 0xF0B050)
_FIRE = (RED[1], RED[2], ORANGE[2], YELLOW[2], YELLOW[4])
_STEEL = (0x303050, 0x6870A0, 0xA8B0D0, 0xD8E0F0, 0xF8F8F8)
_SCALES = (0x042018, 0x0C5030, 0x188840, 0x48C050, 0xA0E870)
_WING = (0x200818, 0x601030, 0x982038, 0xC84040)
_BONE = (0x382018, 0xB88048, 0xE8C888, 0xF8F0C8)
_KNIGHT = """
    ......rrrr............
    ...rrRRRRRr...........
    .rrRRRrrrRr...........
    rrRrr...4443..........
    rrr...44ww4332........
    .r...44w4433322.......
    .....4w44333332.......
    .....44433kkkkkk......
    .....44333kkwkwk......
    .....3333322222.......
    .....23332212121......
    ....rr222221111.......
    ..rrRr444bbb1.....443.
    .rRRr44w43bb344334w32.
    rRRrr34432b3333223321.
    rRrrbb322bb22221.221..
    rrrbBBbbbbbb..........
    rr.bBByybbb...........
    r.bBBbyybbb...........
    ..oooooyooo...........
    .bBBbbbbbbb3..........
    .4432..bb4432.........
    4432.....34432........
    432.......4332........
    32.......3322.........
    21.......321..........
    211......32221........
"""


def _wall(scene: Painting, light: np.ndarray, course: int = 8) -> None:
    row = scene.y // course
    along = scene.x + row % 2 * course
    level = light + ((along // (2 * course) * 5 + row * 3) % 4 - 1.5) * 0.03
    level = level + 0.12 * (scene.y % course == 0)
    mortar = (scene.y % course == course - 1) | (along % (2 * course) == 0)
    scene.shade(scene.all, _STONE, level - 0.2 * mortar, 0.4)


def _flame(scene: Painting, path: str) -> None:
    """Hottest along its middle."""
    line = smoothed(points(path))
    ragged = 0.14 * np.sin(scene.x * 0.9 + 2 * np.sin(scene.y * 0.7))
    for at, colour in enumerate(_FIRE):
        inner = scene.stroke([(x, y, radius * (1 - at * 0.19)) for x, y, radius in line])
        core = scene.stroke([(x, y, radius * (0.8 - at * 0.19)) for x, y, radius in line])
        scene.fill(core | (inner & (ragged > -0.04)), colour)


def _torch(scene: Painting, x: int, y: int) -> None:
    scene.solid(scene.polygon([(x - 2, y), (x + 2, y), (x, y + 8)]), GREY, 1, theme.NIGHT)
    _flame(scene, f"{x},{y - 2},3.4 {x - 1},{y - 6},3 {x + 1},{y - 11},.6")


def _dragon_head(scene: Painting, x: int, y: int) -> None:
    """It faces left, with its eye at x, y and its jaws open."""

    def at(text: str) -> list[tuple[float, ...]]:
        return [(x + u, y + v, *rest) for u, v, *rest in points(text)]

    scene.solid(scene.stroke(smoothed(at("3,-5,2.2 9,-11,1.8 10,-17,.4"))), _BONE, 1)
    scene.solid(scene.polygon(at("10,0 22,-1 16,4 21,9 13,9 15,15 7,11")), _WING, 1)
    scene.fill(scene.polygon(at("-19,7 2,4 3,11 -14,17")), RED[0])
    scene.solid(scene.stroke(at("6,9,4.5 -4,14,2.8 -15,18,1.8")), _SCALES, 2)
    for u, v in ((-14, 15), (-10, 14), (-6, 12)):
        scene.fill(scene.polygon(at(f"{u - 1},{v + 1} {u - 1},{v - 2} {u + 1},{v}")), theme.WHITE)
    skull = scene.stroke(at("5,2,8 -5,3,5 -18,4,3.4")) | scene.disc(x - 17, y + 1, 2.4)
    scene.solid(skull, _SCALES, 3)
    for u in (-19, -14, -9):
        scene.fill(scene.polygon(at(f"{u - 1},8 {u},11 {u + 1},8")), theme.WHITE)
    scene.solid(scene.stroke(smoothed(at("8,-3,2.6 17,-6,2 22,-14,.4"))), _BONE, 1)
    eye = scene.polygon(at("-4,1 3,-2 3,1 0,2"))
    scene.fill(grown(eye), _SCALES[0])
    scene.fill(eye, YELLOW[2])
    scene.fill(scene.box(x, y - 1, 1, 4) | scene.box(x - 18, y + 1, 2, 1), theme.NIGHT)
    scene.fill(scene.stroke(at("-5,-1 4,-5"), 0.8), _SCALES[4])


def _dragon(scene: Painting) -> None:
    scene.solid(scene.polygon("138,84 141,38 160,24 164,30 164,80 156,72 150,86"), _WING, 4)
    for bone in ("138,82,2.4 141,38,1.6 161,24,1", "141,38,1.2 156,72,.6", "141,38,1.2 163,54,.7"):
        scene.solid(scene.stroke(bone), _SCALES, 1)
    for x, y in ((131, 59), (136, 67), (140, 76), (149, 81), (157, 86)):
        scene.solid(
            scene.polygon([(x - 4, y + 1), (x + 6, y - 5), (x + 2, y + 6)]), _FIRE, 1, RED[0]
        )
    spine = smoothed(points("116,56,7 131,64,7 124,84,10 142,100,18 162,104,16"))
    body = scene.stroke(spine)
    scene.solid(body, _SCALES, 5)
    scales = ((scene.x + scene.y // 4 % 2 * 3) % 6 < 2) & (scene.y % 4 == 0)
    scene.fill(scales & body & moved(body, 3, 3) & moved(body, -2, -2), _SCALES[1])
    belly = body & ~moved(body, 6, -2) & (scene.y > 66) & (scene.x < 136)
    scene.shade(belly, (ORANGE[1], ORANGE[3], YELLOW[3]), (1 - (scene.y + scene.x // 3) % 4 / 3), 0)
    scene.solid(scene.stroke("141,96,6.5 136,108,4.4 126,114,3.4"), _SCALES, 3)
    for x in (119, 124, 129):
        scene.solid(scene.stroke([(x + 2, 114, 1.5), (x - 1, 118, 0.5)]), _BONE, 1)
    _dragon_head(scene, 113, 54)


def _knight() -> Image:
    legend = {"r": RED[1], "R": RED[3], "b": BLUE[1], "B": BLUE[2], "y": YELLOW[2], "o": BROWN[1]}
    return outlined(pixels(_KNIGHT, _STEEL, **legend))


def _streaks(scene: Painting, end: int, rows: tuple[tuple[int, int], ...]) -> None:
    for y, length in rows:
        scene.shade(scene.box(end - length, y, length, 1), _FIRE[2:], 1 - (end - scene.x) / length)


def _cover() -> Image:
    scene = Painting()
    _wall(scene, 0.92 - scene.away(66, 74, 1.2) / 115)
    arch = scene.disc(128, 66, 36) | scene.box(92, 66, 73, 50)
    stones = scene.disc(128, 66, 43) | scene.box(85, 66, 80, 50)
    scene.solid(stones, _STONE[1:6], 2)
    joints = np.where(scene.y < 66, scene.angle(128, 66) * 40 % 10 < 1, scene.y % 10 == 6)
    scene.fill(stones & joints, _STONE[1])
    scene.shade(arch, (theme.NIGHT, _WING[0], RED[0]), (scene.y - 40) / 70)
    floor = scene.y > 108
    flags = ((scene.x - 80) / (scene.y - 70.5) * 2 % 1 < 0.06) | np.isin(scene.y, (109, 114, 121))
    scene.shade(floor, _STONE, 0.8 - scene.away(66, 108, 3) / 130 - 0.2 * flags, 0.4)
    _dragon(scene)
    chance = random.Random(2)
    for y in range(115, 130, 2):
        for x in range(152 - (y - 115) * 4, 164, 6):
            gold = scene.disc(x + int(chance.random() * 3), y + int(chance.random() * 2), 3.2, 1.8)
            scene.solid(gold, YELLOW, 1, ORANGE[0])
    _torch(scene, 11, 58)
    scene.glow(scene.disc(52, 113, 48, 3) * 1.0, _STONE[0], 0.5, 1)
    _flame(scene, "101,66,2 90,70,5 76,70,9 62,62,9 48,64,5 38,56,1")
    _flame(scene, "80,66,5 70,54,4 60,50,.6")
    heart, coin, _, bomb, _ = _quest_tiles()
    for tile, x in ((heart, 44), (coin, 67), (bomb, 91)):
        scene.paste(outlined(tile), x, 101)
    scene.paste(_knight(), 22, 99)
    _streaks(scene, 9, ((92, 8), (104, 7), (109, 5)))
    props.specks(scene, scene.box(30, 44, 70, 42), 130, _FIRE[2:])
    _streaks(scene, 36, ((12, 22), (17, 32), (22, 18), (27, 27), (32, 14)))
    scene.paste(logo("SLIDE", [_STEEL], ORANGE[2], (3.8, 3.5, 3.5), lean=0.25, gap=3), 82, 22)
    props.twinkle(scene, 101, 91, 5, YELLOW[3])
    return scene.image()


def _banner() -> Image:
    scene = Painting(*props.BANNER)
    _wall(scene, 0.8 - np.minimum(scene.away(14, 9), scene.away(146, 9)) / 75, 6)
    _torch(scene, 14, 13)
    _torch(scene, 146, 13)
    _streaks(scene, 46, ((5, 12), (9, 18), (13, 10), (17, 15)))
    scene.paste(logo("SLIDE", [_STEEL], 0, (2.4, 2, 2.1), lean=0.25, depth=1), 82, 11)
    return props.banner(scene, _COLOUR)


def _classic() -> Painting:
    scene = Painting(*props.CARD)
    scene.shade(scene.all, _STONE[1:], 1 - scene.away(46, 21) / 52)
    props.rays(scene, 46, 21, 10, 50, YELLOW[3])
    star = outlined(_classic_tiles()[0])
    _streaks(scene, 19, ((13, 11), (18, 16), (23, 9), (28, 14)))
    scene.paste(star, 31, 21)
    scene.paste(star, 56, 21)
    props.twinkle(scene, 43, 8, 4)
    props.twinkle(scene, 44, 34, 3)
    return scene


def _quest() -> Painting:
    scene = Painting(*props.CARD)
    _wall(scene, 0.7 - scene.away(24, 26) / 70, 6)
    scene.solid(scene.stroke("58,22,7 68,30,8 66,46,9"), _SCALES, 3)
    _dragon_head(scene, 51, 17)
    scene.paste(_knight(), 14, 25)
    scene.solid(scene.stroke("24,21,1.3 27,9,1.2 28,5,.4"), _STEEL, 1, theme.NIGHT)
    scene.fill(scene.stroke("21,21 27,22", 0.8), YELLOW[2])
    return scene


def sheets() -> dict[str, Image]:
    cards = [props.card(paint(), _COLOUR) for paint in (_classic, _quest)]
    return {"cover": _cover(), "banner": _banner(), "modes": tiled(cards, 1)}
