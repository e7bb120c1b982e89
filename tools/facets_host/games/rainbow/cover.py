"""Rainbow's cover, banner and pictures of modes: a mole's meadow after the rain, in green."""

from PIL.Image import Image

from facets.ui import theme
from facets_art import props
from facets_art.draw import pixels, tiled
from facets_art.lettering import logo
from facets_art.paint import Painting, Point, moved, placed, points
from facets_art.palette import BLUE, BROWN, GREEN, GREY, ORANGE, RED, VIOLET, YELLOW
from facets_host.games.rainbow import rush_art
from facets_host.games.rainbow.art import _ball, _ground

_COLOUR = 0x30B050
_SKY = (0x2868D8, 0x3888F0, 0x58A8F8, 0x88C8F8, 0xB8E0F8, 0xE8F8E8)
_CLOUD = (0x98B8E8, 0xC8E0F8, theme.WHITE)
_GRASS = (0x083020, 0x106030, 0x209040, 0x48B848, 0x88D858, 0xC0F080)
_FUR = (0x181020, 0x383048, 0x585070, 0x807898, 0xA8A0B8)
_PINK = (0x602030, 0xD06878, 0xF898A0, 0xF8C8C8)
_BANDS = (RED, YELLOW, GREEN, BLUE, VIOLET)
_LETTERS = (RED, ORANGE, YELLOW, GREEN, BLUE, VIOLET, RED)


def _bow(scene: Painting, x: int, y: int, radius: int, band: int) -> None:
    for at, ramp in enumerate(_BANDS):
        depth = radius - at * band - scene.away(x, y)
        scene.shade((depth >= 0) & (depth < band), ramp[2:4], 1.0 * (depth < band / 3), 0)


def _hill(scene: Painting, y: int, height: float, length: int, phase: float, light: float) -> None:
    hill = props.ridge(scene, y, height, length, phase)
    depth = hill.cumsum(axis=0)
    scene.shade(hill, _GRASS, light - depth / 62 + 0.2 * (depth == 1))


def _mound(scene: Painting, x: int, y: int, size: float) -> None:
    scene.glow(scene.disc(x + 2, y + 1, size * 1.2, size / 4) * 1.0, _GRASS[0], 0.4, 1)
    heap = (scene.disc(x, y, size, size * 0.7) | scene.disc(x, y - size / 3, size * 0.6)) & (
        scene.y <= y
    )
    scene.solid(heap | scene.disc(x, y, size, size / 5), BROWN, max(2, int(size / 3)))
    props.specks(scene, heap & moved(heap, 0, 2), scene.all.size // 16, BROWN[1::2], x)


def _shovel(scene: Painting, x: int, y: int, size: float, degrees: float) -> None:
    def at(text: str) -> list[Point]:
        return placed(points(text), x, y, size, degrees)

    handle = scene.stroke(at("0,-10 0,-29"), 1.3 * size)
    scene.solid(handle, BROWN[:1] + BROWN[2:], 1)
    scene.solid(scene.stroke(at("0,-29 -4,-33 -4,-36 4,-36 4,-33 0,-29"), 1.1 * size), RED, 1)
    blade = scene.polygon(at("-6,-12 6,-12 6,-3 3,2 0,4 -3,2 -6,-3"))
    scene.solid(blade, (*GREY[:1], *GREY[2:], theme.WHITE), 2)
    scene.fill(scene.stroke(at("0,-12 0,-4")), GREY[1])


def _mole(scene: Painting, x: int, y: int, ball: int | None = 0) -> None:
    """In a hard hat, holding up a ball or else cheering. Its nose is at x, y."""
    arms = (1, -1) if ball is None else (1,)
    for side in arms:
        scene.solid(scene.stroke([(x + 10 * side, y + 10), (x + 21 * side, y - 2)], 3.6), _FUR, 2)
    scene.solid(scene.stroke([(x, y - 1, 12), (x, y + 18, 15)]), _FUR, 5)
    scene.shade(scene.disc(x, y + 20, 9, 10), _FUR[3:], 1.2 - scene.away(x - 3, y + 12) / 9)
    scene.shade(scene.disc(x, y + 3, 7, 5), BROWN[4:] + ORANGE[4:], 1.5 - scene.away(x - 2, y) / 6)
    scene.fill(scene.disc(x, y + 4, 4, 3.6) & (scene.y > y + 3), RED[0])
    scene.fill(scene.box(x - 1, y + 4, 3, 2), theme.WHITE)
    scene.solid(scene.disc(x, y, 3.2, 2.2), _PINK, 1)
    for side in (-1, 1):
        scene.fill(scene.disc(x + 6 * side, y - 4, 1.5, 2.2), theme.NIGHT)
        scene.fill(scene.box(x + 6 * side - 1, y - 5, 1, 1), theme.WHITE)
        scene.fill(scene.disc(x + 9 * side, y + 1, 1.6, 1), _PINK[1])
        for drop in (1, 6):
            whisker = [(x + 9 * side, y + 3 + drop / 4), (x + 16 * side, y + 1 + drop)]
            scene.fill(scene.stroke(whisker, 0.5), _FUR[4])
    hat = scene.disc(x, y - 9, 11.4, 10) & (scene.y < y - 8) | scene.box(x - 14, y - 10, 29, 2)
    scene.solid(hat, YELLOW, 2, BROWN[0])
    scene.solid(scene.disc(x, y - 14, 2.6), (BROWN[0], BLUE[3], theme.WHITE, theme.WHITE), 1)
    if ball is not None:
        scene.paste(_ball(ball), x + 24, y - 13)
    for side in arms:
        scene.solid(scene.disc(x + 22 * side, y - 4, 4, 2.6), _PINK, 1)


def _cover() -> Image:
    scene = Painting()
    scene.shade(scene.all, _SKY, scene.y / 92)
    props.rays(scene, 80, 92, 14, 130, theme.WHITE)
    _bow(scene, 80, 104, 72, 5)
    for x, y, size in ((14, 80, 10), (146, 78, 10), (8, 50, 5), (150, 48, 5)):
        props.cloud(scene, x, y, size, _CLOUD)
    _hill(scene, 90, 3, 15, 0.6, 0.9)
    for x, y in ((8, 91), (17, 88), (141, 91), (152, 89)):
        scene.fill(scene.box(x - 1, y - 3, 2, 6), BROWN[1])
        scene.solid(scene.disc(x, y - 6, 4.4, 5), _GRASS[:5], 2)
    _hill(scene, 100, 2.5, 21, 3.4, 0.72)
    for x, y in ((38, 96), (122, 97)):
        _mound(scene, x, y, 5)
    _shovel(scene, 45, 108, 0.95, -16)
    _mole(scene, 78, 83)
    rim = [scene.disc(78 + u, 109 - abs(u) // 5, 7, 5) for u in (-18, 18, -9, 9, 0)]
    for lump in rim:
        scene.solid(lump, BROWN, 3)
    scene.solid(scene.disc(67, 102, 4, 2.6), _PINK, 1)
    scene.fill(scene.box(66, 103, 1, 2) | scene.box(68, 103, 1, 2), _PINK[0])
    for ball, x, y in ((1, 18, 106), (2, 118, 112), (3, 143, 104), (4, 36, 118)):
        scene.paste(_ball(ball), x, y - 1)
        _mound(scene, x, y + 9, 8)
    for x, y in ((5, 123), (56, 123), (104, 124), (135, 123), (154, 121), (105, 103), (4, 104)):
        scene.paste(pixels(".w. wyw .w. .g.", y=YELLOW[2], g=_GRASS[4]), x, y)
    word = logo("RAINBOW", _LETTERS, theme.WHITE, (3.2, 3.2, 2.9), True, 0, (8, 3, 1, 0, 1, 3, 8))
    scene.paste(word, 80, 22)
    for x, y, reach in ((111, 62, 5), (93, 63, 2), (113, 77, 2)):
        props.twinkle(scene, x, y, reach, YELLOW[4])
    return scene.image()


def _banner() -> Image:
    scene = Painting(*props.BANNER)
    scene.shade(scene.all, _SKY[1:5], scene.y / 22)
    _bow(scene, 0, 26, 23, 2)
    props.cloud(scene, 146, 8, 5, _CLOUD)
    _hill(scene, 19, 1.5, 11, 0, 0.65)
    word = logo("RAINBOW", _LETTERS, 0, (2.3, 2, 2.1), True, depth=1)
    scene.paste(word, 80, 11)
    return props.banner(scene, _COLOUR)


def _classic() -> Painting:
    scene = Painting(*props.CARD)
    scene.shade(scene.all, _SKY[1:5], scene.y / 26)
    _bow(scene, 36, 36, 32, 2)
    _hill(scene, 27, 1.5, 9, 0, 0.7)
    _shovel(scene, 56, 33, 0.75, 18)
    _mound(scene, 11, 33, 6)
    scene.paste(_ball(0), 35, 23)
    _mound(scene, 35, 36, 10)
    props.twinkle(scene, 43, 17, 3)
    return scene


def _deduce() -> Painting:
    scene = Painting(*props.CARD)
    scene.fill(scene.all, _GRASS[1])
    tiles = _ground(12)
    for row, line in enumerate(("1fmmmm", "123mmm", "01fmmm")):
        for column, mark in enumerate(line):
            scene.paste(tiles["012345678mf".index(mark)], 9 + 12 * column, 9 + 12 * row)
    scene.solid(scene.stroke("59,27 67,37", 2), RED, 1, theme.NIGHT)
    scene.solid(scene.disc(51, 18, 12.4), YELLOW, 1, theme.NIGHT)
    scene.shade(scene.disc(51, 18, 10), _SKY[2:], 1 - scene.away(47, 13) / 16)
    scene.paste(_ball(4), 52, 19)
    return scene


def _rush() -> Painting:
    scene = Painting(*props.CARD)
    scene.shade(scene.all, _SKY[1:5], scene.y / 26)
    _hill(scene, 27, 1.5, 9, 2, 0.7)
    for x, y, length in ((3, 9, 7), (1, 15, 6), (3, 21, 3)):
        scene.fill(scene.box(x, y, length, 1), theme.WHITE)
    props.stopwatch(scene, 21, 21, 12, 0.3)
    for x, degrees in ((41, -6), (63, 6), (52, 0)):
        _shovel(scene, x, 31, 0.66, degrees)
    for x in (41, 63):
        _mound(scene, x, 40, 6)
    return scene


def sheets() -> dict[str, Image]:
    cards = [props.card(paint(), _COLOUR) for paint in (_classic, _deduce, _rush)]
    pictures = {"cover": _cover(), "banner": _banner(), "modes": tiled(cards, 1)}
    return pictures | rush_art.sheets()
