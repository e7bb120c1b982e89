"""Blocks' cover, banner and pictures of modes: a city built of pieces, at dusk."""

import random
from collections.abc import Sequence

import numpy as np
from PIL.Image import Image

from facets.ui import theme
from facets_art import props
from facets_art.draw import tiled
from facets_art.paint import Painting, grown, moved
from facets_art.palette import BLUE, BROWN, CYAN, GREY, ORANGE, RED, YELLOW
from facets_host.games.blocks.art import RAMPS
from facets_host.games.blocks.mine_art import pick

_COLOUR = 0x3070F0
_DUSK = (0x080C30, 0x101C58, 0x183088, 0x3050B8, 0x7068C8, 0xD078A8, 0xF8A078, 0xF8D890)
_LETTERS = (
    "ZZZ. L.. OOOO SSS I..I TTT",
    "Z.Z. L.. O..O S.. I.I. T..",
    "ZZZZ L.. O..O S.. II.. TTT",
    "Z..Z L.. O..O S.. I.I. ..T",
    "ZZZZ LLL OOOO SSS I..I TTT",
)


def _cells(scene: Painting, x: int, y: int, rows: Sequence[str], size: int) -> None:
    """Capitals are a piece's cells, `#` is rubble, and `*` is a cell that is clearing."""
    cells = [
        (x + size * column, y + size * row, mark)
        for row, line in enumerate(rows)
        for column, mark in enumerate(line)
        if mark not in ". "
    ]
    whole = np.any([scene.box(u, v, size, size) for u, v, _ in cells], axis=0)
    scene.fill(grown(whole, corners=True), theme.NIGHT)
    for u, v, mark in cells:
        flash = (0, CYAN[3], theme.WHITE, theme.WHITE, theme.WHITE)
        ramp = RAMPS.get(mark, GREY if mark == "#" else flash)
        scene.fill(scene.box(u, v, size, size), ramp[1])
        scene.fill(scene.box(u, v, size - 1, size - 1), ramp[3])
        scene.fill(scene.box(u + 1, v + 1, size - 2, size - 2), ramp[2])
        scene.fill(scene.box(u, v, 1 + (size > 5), 1), ramp[4])
        if size > 6:
            scene.fill(scene.box(u + 2, v + 2, 2, 1) | scene.box(u + 2, v + 2, 1, 2), ramp[4])


def _skyline(scene: Painting, foot: int, tallest: int, colour: int, lamp: int, seed: int) -> None:
    chance, x = random.Random(seed), -3
    while x < scene.all.shape[1]:
        width, height = (
            7 + 3 * int(chance.random() * 3),
            int(tallest * (0.4 + 0.6 * chance.random())),
        )
        tower = scene.box(x, foot - height, width, height)
        scene.fill(tower | scene.box(x + 3, foot - height - width % 4 * 2, 1, 8), colour)
        inside = scene.box(x + 1, foot - height + 2, width - 2, height - 2)
        windows = inside & ((scene.x - x) % 3 == 2) & (scene.y % 4 < 2)
        scene.fill(windows & ((scene.x * 7 + scene.y // 4 * 13 + x) % 5 < 2), lamp)
        x += width + (chance.random() < 0.4)


def _city(scene: Painting, foot: int, tallest: int) -> None:
    scene.shade(scene.all, _DUSK, (scene.y / foot * 1.2) ** 1.6)
    props.specks(scene, scene.y < foot / 2, scene.all.size // 150, (BLUE[3], theme.WHITE))
    _skyline(scene, foot, tallest, 0x584898, 0x9878B8, 3)
    _skyline(scene, foot, tallest * 2 // 3, 0x202060, YELLOW[3], 8)


def _crane(scene: Painting) -> None:
    lattice = scene.box(139, 50, 1, 62) | scene.box(145, 50, 1, 62)
    lattice |= scene.stroke([(139 + 6 * (n % 2), 56 + 6 * n) for n in range(10)])
    lattice |= scene.box(76, 50, 82, 1) | scene.box(72, 55, 86, 1)
    lattice |= scene.stroke([(72 + 5 * n, 55 - 5 * (n % 2)) for n in range(18)])
    scene.fill(scene.stroke("104,50 142,43 157,50"), GREY[3])
    lattice |= scene.stroke("139,50 142,43 145,50")
    scene.fill(moved(lattice, 1, 1), ORANGE[0])
    scene.fill(lattice, YELLOW[2])
    scene.solid(scene.box(150, 56, 8, 6), GREY, 1, theme.NIGHT)
    scene.solid(scene.box(131, 57, 9, 8), ORANGE, 1, theme.NIGHT)
    scene.fill(scene.box(132, 58, 4, 4), CYAN[4])
    scene.fill(scene.box(81, 56, 7, 2) | scene.stroke("84,56 84,61 76,65 84,61 92,65"), GREY[4])


def _logo(size: int, depth: int) -> Image:
    sheet = Painting(170, 44)
    x = 3
    for letter in zip(*(row.split() for row in _LETTERS), strict=True):
        face = Painting(170, 44)
        _cells(face, x, 3, letter, size)
        shape = face.rgba[..., 3] > 0
        sheet.fill(moved(shape, 0, depth), theme.NIGHT)
        sheet.fill(moved(shape & ~grown(~shape), 0, depth), RAMPS[letter[0][0]][0])
        sheet.rgba[shape] = face.rgba[shape]
        x += size * len(letter[0]) + 3
    if depth:
        shape = sheet.rgba[..., 3] > 0
        whole = shape | (moved(shape, 1, 0) & moved(shape, -1, 0))
        outside = (whole.cumsum(axis=0) == 0) | (whole[::-1].cumsum(axis=0)[::-1] == 0)
        sheet.fill(~outside & ~shape, theme.NIGHT)
        sheet.fill(grown(~outside) & outside, CYAN[3])
    picture = sheet.image()
    return picture.crop(picture.getbbox())


def _cover() -> Image:
    scene = Painting()
    _city(scene, 113, 42)
    moon = scene.disc(24, 54, 9.4)
    scene.glow((1 - scene.away(24, 54) / 22) * (scene.y < 68), BLUE[3], 0.4, 3)
    scene.shade(moon, (BLUE[3], BLUE[4], YELLOW[4]), 1.5 - scene.away(21, 51) / 10)
    scene.fill(scene.disc(27, 56, 2) | scene.disc(21, 51, 1.2) | scene.disc(22, 59, 1), BLUE[3])
    for beam in ("8,112 44,38 62,38", "122,112 92,38 108,38"):
        scene.glow(scene.polygon(beam) * (scene.y - 30) / 60, CYAN[4], 0.3, 3)
    _crane(scene)
    _cells(scene, 72, 66, ["TTT", ".T."], 8)
    _cells(scene, 32, 80, ["IOO.......L", "IOOSS...JJL", "IZSSLL.OOJL", "IZZTTLTOOJI"], 8)
    scene.solid(scene.box(-2, 113, 164, 2), GREY, 1, theme.NIGHT)
    # The harbour holds the city, upside down and rippling.
    for y in range(116, 128):
        scene.rgba[y] = np.roll(scene.rgba[111 - (y - 116) * 2], (0, 2, 1, -1, -2)[y % 5], axis=0)
    scene.glow((scene.y > 115) * (0.35 + (scene.y - 116) / 30 + scene.y % 2 / 5), _DUSK[1], 0.9, 6)
    scene.paste(_logo(6, 3), 80, 22)
    props.twinkle(scene, 70, 64, 4)
    return scene.image()


def _banner() -> Image:
    scene = Painting(*props.BANNER)
    _city(scene, 23, 15)
    scene.glow(2.6 - abs(scene.x - 80) / 26, _DUSK[1], 0.85, 2)
    _cells(scene, 7, 14, ["L..", "LLL"], 4)
    _cells(scene, 143, 14, [".T.", "TTT"], 4)
    scene.paste(_logo(4, 0), 80, 11)
    return props.banner(scene, _COLOUR)


def _classic() -> Painting:
    scene = Painting(*props.CARD)
    scene.shade(scene.all, _DUSK[:4], scene.y / 50)
    scene.fill((scene.x % 7 == 0) | (scene.y % 7 == 4), _DUSK[2])
    scene.glow(scene.box(29, 16, 21, 20) * (1 - (scene.y - 16) / 24), RAMPS["T"][3], 0.4, 2)
    _cells(scene, 29, 5, ["TTT", ".T."], 7)
    _cells(scene, 1, 19, ["L........I", "LOOS...ZZI", "LOOSS.JJZZ"], 7)
    return scene


def _marathon() -> Painting:
    scene = Painting(*props.CARD)
    _city(scene, 42, 20)
    _cells(scene, 4, 16, [".......II", ".....TTIJ", "...SSTLJJ", ".OOZZLLOO"], 6)
    scene.fill(scene.box(52, 3, 1, 13), theme.WHITE)
    scene.solid(scene.polygon("54,4 65,7 54,10"), RED, 1, theme.NIGHT)
    scene.paste(props.caption("15", theme.GOLD), 36, 13)
    return scene


def _sprint() -> Painting:
    scene = Painting(*props.CARD)
    scene.shade(scene.all, _DUSK[:5], 1 - abs(scene.y - 18) / 26)
    finish = scene.x + scene.y // 4 > 60
    scene.fill(finish, theme.NIGHT)
    scene.fill(finish & ((scene.x + scene.y // 4 - 61) // 4 % 2 == scene.y // 4 % 2), theme.WHITE)
    for y, x, length in ((9, 8, 18), (13, 3, 14), (17, 6, 10), (21, 2, 16), (33, 4, 12)):
        scene.shade(scene.box(x, y, length, 1), CYAN[1:], (scene.x - x) / length)
    _cells(scene, 21, 6, [".SS", "SS."], 9)
    scene.paste(props.caption("40", theme.GOLD), 36, 33)
    return scene


def _ultra() -> Painting:
    scene = Painting(*props.CARD)
    scene.shade(scene.all, _DUSK[1:], 1 - scene.away(36, 30, 1.3) / 46)
    props.rays(scene, 36, 28, 12, 60, theme.WHITE)
    _cells(scene, 0, 29, ["************", "JJLOOSSZZTTI"], 6)
    _cells(scene, 5, 8, ["Z.", "ZZ", ".Z"], 5)
    _cells(scene, 57, 10, ["OO", "OO"], 5)
    props.stopwatch(scene, 36, 20, 12, 0.33)
    return scene


def _dig() -> Painting:
    scene = Painting(*props.CARD)
    scene.shade(scene.all, (theme.NIGHT, *BROWN[:3]), 1.1 - scene.away(32, 16, 1.3) / 42)
    scene.glow(scene.box(24, 0, 6, 22) * scene.y / 22, YELLOW[4], 0.4, 2)
    _cells(scene, 0, 22, ["####.#######", "#######.####", "OO.OOOOOOOOO"], 6)
    _cells(scene, 18, 5, ["LL", ".L", ".L"], 6)
    pick(scene, 55, 9, 1.15, 35)
    props.twinkle(scene, 58, 35, 4)
    return scene


def sheets() -> dict[str, Image]:
    modes = (_classic, _marathon, _sprint, _ultra, _dig)
    cards = [props.card(paint(), _COLOUR) for paint in modes]
    return {"cover": _cover(), "banner": _banner(), "modes": tiled(cards, 1)}
