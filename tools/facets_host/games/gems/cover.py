"""Gems' cover, banner and pictures of modes: a mine of crystals, in magenta and gold."""

import random

from PIL.Image import Image

from facets.ui import theme
from facets_art import props
from facets_art.draw import tiled
from facets_art.lettering import logo
from facets_art.paint import Painting, moved, points, smoothed
from facets_art.palette import BLUE, BROWN, CYAN, GREEN, GREY, JEWELS, ORANGE, RED, VIOLET, YELLOW
from facets_host.games.gems.art import _gem

_COLOUR = 0xE03090
_CAVE = (0x180828, 0x300C40, 0x501058, 0x801868, 0xB82878, 0xE85890, 0xF8A0B0, 0xF8E0D0)
_PINK = (0x400838, 0x901868, 0xD83898, 0xF880C0, 0xF8D0E8)
_ROCK = (0x100418, 0x200828, 0x381040, 0x581858, 0x883070)
_GOLD = (ORANGE[0], ORANGE[1], ORANGE[3], YELLOW[2], YELLOW[4])


def _cave(scene: Painting, x: int, y: int, reach: int) -> None:
    scene.shade(scene.all, _CAVE, 1 - (scene.away(x, y, 1.15) / reach) ** 0.75)
    props.rays(scene, x, y, 11, reach, _CAVE[6])


def _teeth(scene: Painting, y: int, lengths: str, width: int, ramp: tuple[int, ...]) -> None:
    """Stalactites along the top, or with y at the foot, stalagmites. A digit is four pixels."""
    for at, digit in enumerate(lengths):
        x, tip = at * width, y + int(digit) * (-4 if y else 4)
        tooth = scene.polygon([(x - width * 0.7, y), (x, tip), (x + width * 0.7, y)])
        scene.fill(tooth, ramp[0])
        scene.fill(tooth & ~moved(tooth, -2 if x < 80 else 2, 0), ramp[1])


def _cart(scene: Painting, x: int, y: int) -> None:
    for colour, u, v in ((3, -9, -13), (2, 9, -13), (0, 0, -17), (4, -3, -10), (5, 6, -9)):
        scene.paste(_gem(colour), x + u, y + v)
    tub = [(x - 16, y - 7), (x + 16, y - 7), (x + 12, y + 7), (x - 12, y + 7)]
    scene.solid(scene.polygon(tub), BROWN, 2, theme.NIGHT)
    scene.fill(scene.box(x - 13, y - 1, 27, 1) | scene.box(x - 12, y + 3, 25, 1), BROWN[1])
    scene.solid(scene.box(x - 17, y - 8, 35, 3), GREY, 1, theme.NIGHT)
    for side in (-1, 1):
        scene.solid(scene.box(x + 8 * side - 1, y - 4, 3, 10), GREY, 1, BROWN[0])
        scene.solid(scene.disc(x + 8 * side, y + 9, 4.2), GREY, 2, theme.NIGHT)
        scene.fill(scene.disc(x + 8 * side, y + 9, 1), theme.NIGHT)


def _cover() -> Image:
    scene = Painting()
    _cave(scene, 80, 72, 105)
    _teeth(scene, 108, "9786432123469789", 11, _CAVE[2:4])
    _teeth(scene, 0, "89574322237598", 12, _ROCK[::3])
    for x, wide, tall, lean, ramp in (
        (22, 5, 44, 20, VIOLET), (8, 8, 64, 8, _PINK), (30, 4, 24, 42, _PINK),
        (140, 5, 48, -18, CYAN), (154, 8, 68, -7, VIOLET),
    ):  # fmt: skip
        props.crystal(scene, x, 108, wide, tall, lean, ramp)
    floor = props.ridge(scene, 108, 1.5, 9)
    scene.shade(floor, _ROCK, 1.1 - scene.away(80, 104, 3.2) / 85)
    scene.fill(floor & ~moved(floor, 0, 1), _CAVE[4])
    heap = scene.disc(78, 112, 36, 13) & (scene.y < 112)
    scene.solid(heap, _GOLD, 3)
    props.specks(scene, heap, 2600, (YELLOW[4], ORANGE[1], YELLOW[2]))
    props.brilliant(scene, 47, 70, 12, GREEN, -24)
    props.brilliant(scene, 114, 66, 12, BLUE, 22)
    props.brilliant(scene, 80, 71, 28, RED)
    for colour, x, y in ((1, 57, 102), (4, 45, 108), (3, 98, 103), (5, 68, 105)):
        scene.paste(_gem(colour), x, y)
    for x in range(106, 160, 8):
        scene.solid(scene.box(x, 122, 5, 2), BROWN, 1)
    scene.solid(scene.box(103, 120, 60, 2), GREY, 1, theme.NIGHT)
    _cart(scene, 130, 106)
    for x, y, radius in ((24, 124, 9), (36, 127, 6), (96, 127, 4), (52, 125, 2)):
        scene.solid(scene.disc(x, y, radius, radius * 0.7), (*_ROCK[1:], _CAVE[4]), 2)
    scene.solid(scene.stroke("21,119 32,103", 1.3), BROWN, 1, theme.NIGHT)
    pick = smoothed(points("20,100,.5 29,98,2.6 37,104,2.6 41,114,.5"))
    scene.solid(scene.stroke(pick), GREY, 1, theme.NIGHT)
    props.crystal(scene, 3, 128, 5, 22, 14, CYAN)
    props.specks(scene, scene.y < 100, 40, (_CAVE[6], _CAVE[7]))
    scene.paste(logo("GEMS", [_GOLD], _PINK[3], (4.1, 3.7, 3.6), gap=3), 80, 25)
    for x, y, reach in (
        (64, 53, 8),
        (102, 80, 4),
        (39, 64, 4),
        (122, 60, 3),
        (26, 9, 5),
        (14, 50, 4),
    ):
        props.twinkle(scene, x, y, reach, YELLOW[4])
    return scene.image()


def _banner() -> Image:
    scene = Painting(*props.BANNER)
    scene.shade(scene.all, _CAVE[:6], 1 - scene.away(80, 16, 1.5) / 100)
    _teeth(scene, 0, "32312100012132", 12, _ROCK[1::2])
    for x, wide, tall, lean in (
        (16, 3, 14, 30),
        (6, 4, 21, 6),
        (144, 3, 14, -30),
        (154, 4, 21, -6),
    ):
        props.crystal(scene, x, 22, wide, tall, lean, _PINK)
    props.brilliant(scene, 35, 11, 8, BLUE, -15)
    props.brilliant(scene, 125, 11, 8, GREEN, 15)
    scene.paste(logo("GEMS", [_GOLD], 0, (2.4, 2, 2.1), depth=1), 80, 11)
    return props.banner(scene, _COLOUR)


def _classic() -> Painting:
    scene = Painting(*props.CARD)
    _cave(scene, 36, 20, 52)
    for at, colour in enumerate((3, 2, 4, 1, 5)):
        scene.paste(_gem(colour), 9 + 13.5 * at, 34)
    for x in (16, 56, 36):
        props.brilliant(scene, x, 14 + (x != 36), 12 if x == 36 else 9, RED, (x - 36) * 0.7)
    props.twinkle(scene, 29, 8, 4)
    return scene


def _blitz() -> Painting:
    scene = Painting(*props.CARD)
    scene.shade(scene.all, (*_CAVE[1:5], ORANGE[2], YELLOW[3]), 1 - scene.away(26, 22) / 50)
    props.rays(scene, 24, 22, 9, 70, YELLOW[3])
    props.stopwatch(scene, 21, 23, 14, 0.7)
    scene.paste(_gem(4), 62, 31)
    scene.paste(_gem(3), 63, 11, 20)
    scene.solid(scene.polygon("49,3 57,3 50,16 56,16 41,39 45,22 39,22"), _GOLD, 1, theme.NIGHT)
    return scene


def _zen() -> Painting:
    scene = Painting(*props.CARD)
    scene.shade(scene.all, (BLUE[0], VIOLET[1], *_CAVE[4:7]), scene.y / 28)
    scene.fill(scene.disc(55, 14, 7.4), _CAVE[7])
    scene.fill(props.ridge(scene, 24, 3, 7, 1), _CAVE[2])
    scene.shade(scene.y > 27, (VIOLET[1], BLUE[0]), (scene.y - 27) / 12)
    scene.fill(
        (scene.y > 27) & (scene.y % 3 == 2) & (abs(scene.x - 55) < 20 - scene.y / 2.3), _CAVE[6]
    )
    scene.solid(scene.disc(26, 35, 17, 3), GREEN, 1)
    for tip in ("10,26", "42,26", "16,19", "36,19"):
        (x, y), = points(tip)  # fmt: skip
        petal = [(26, 33, 2), ((26 + x) / 2, (34 + y) / 2, 3.6), (x, y, 0.5)]
        scene.solid(scene.stroke(petal), _PINK, 2)
    props.brilliant(scene, 26, 18, 9, CYAN)
    props.specks(scene, scene.y < 12, 40, (theme.WHITE,))
    return scene


def _journey() -> Painting:
    scene = Painting(*props.CARD)
    scene.shade(scene.all, BLUE[2:], scene.y / 22)
    for x, y in ((30, 9), (54, 4)):
        peak = scene.polygon([(x - 22, 28), (x, y), (x + 22, 28)])
        scene.shade(peak, VIOLET[1:3], 1.0 * (scene.x < x + (scene.y - y) / 4))
        scene.fill(peak & (scene.y < y + 5 + scene.x % 3), theme.WHITE)
    scene.shade(props.ridge(scene, 23, 2, 9), GREEN[1:4], 1 - (scene.y - 20) / 22)
    road = smoothed(points("24,44,6 10,35,3.5 30,30,2.5 50,32,2 44,25,1.3 54,21,.7"))
    scene.solid(scene.stroke(road), (GREEN[0], *BROWN[3:], YELLOW[4]), 1)
    chance = random.Random(4)
    for x, y in ((7, 25), (63, 26), (58, 35), (67, 36)):
        tree = [(x - 4, y + 4), (x, y - 6 - int(chance.random() * 3)), (x + 4, y + 4)]
        scene.solid(scene.polygon(tree), (GREEN[0], *GREEN[:3]), 1)
    props.brilliant(scene, 26, 26, 6, JEWELS[0])
    for x, y in ((8, 11), (17, 7)):
        props.cloud(scene, x, y, 3, (BLUE[4], theme.WHITE))
    scene.fill(scene.box(54, 14, 1, 8), theme.NIGHT)
    scene.fill(scene.polygon("55,13 60,15 55,17"), YELLOW[2])
    return scene


def sheets() -> dict[str, Image]:
    cards = [props.card(paint(), _COLOUR) for paint in (_classic, _blitz, _zen, _journey)]
    return {"cover": _cover(), "banner": _banner(), "modes": tiled(cards, 1)}
