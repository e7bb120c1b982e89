"""The menu's own scenes: the title, its sparkles, its cover, and the cards that all games share."""

import numpy as np
from PIL import ImageOps
from PIL.Image import Image

from facets.ui import theme
from facets_art import props
from facets_art.draw import blank, centred, outlined, paste, pixels, tiled
from facets_art.paint import Painting
from facets_art.palette import BLUE, BROWN, CYAN, GREEN, GREY, JEWELS, RED, VIOLET, YELLOW

# Fifteen colours between them, so that the title's sheet has four bits a pixel.
_SKY = (theme.NIGHT, theme.WELL, 0x201858, 0x382078, 0x583098, 0x8848B0, 0xC068B8, 0xF8A0C0)
_AMETHYST = (_SKY[1], _SKY[3], _SKY[5], _SKY[6], _SKY[7])
_SAPPHIRE = (_SKY[1], 0x183890, 0x2868D0, 0x58B0F0, 0xC0E8F8)
_SHORE = 87  # where the games stand


def _lake() -> Painting:
    """Crystal peaks at dawn. The title shows the left half and its mirror image."""
    scene = Painting()
    beams = np.cos(np.arctan2(scene.x - 79.5, 80 - scene.y) * 16) > 0.2
    scene.shade(scene.all, _SKY, 1.08 - scene.away(79.5, 76, 1.35) / 118 + 0.075 * beams, 0.5)
    props.specks(scene, scene.away(80, 76, 1.35) > 70, 110, (_SAPPHIRE[3], _SKY[5], _SAPPHIRE[4]))
    for x, y, ramp in ((56, 66, _SKY[4:6]), (34, 54, _SKY[3:5]), (12, 44, _SKY[2:4])):
        peak = scene.polygon([(x - 30, _SHORE), (x, y), (x + 30, _SHORE)])
        scene.shade(peak, ramp, 1.0 * (scene.x > x + (scene.y - y) / 5))
    props.crystal(scene, 12, 84, 4, 34, 16, _AMETHYST)
    props.crystal(scene, 2, 84, 6, 58, 3, _SAPPHIRE)
    floor = scene.y >= _SHORE
    scene.shade(floor, _SKY[1:5], 0.85 - (scene.y - _SHORE) / 9 + 0.12 * (scene.y % 2))
    scene.fill(scene.y == _SHORE, _SKY[6])
    scene.fill(scene.y == _SHORE + 1, _SKY[4])
    return scene


def _cover(half: Image, logo: Image) -> Image:
    """The title before the games come: the logo is in its place, over five of the jewels."""
    scene = Painting()
    scene.paste(tiled([half, ImageOps.mirror(half)], 2), 80, 64)
    for x, y, size, ramp in ((30, 76, 9, GREEN), (130, 76, 9, YELLOW), (52, 72, 13, RED)):
        props.brilliant(scene, x, y, size, ramp, (x - 80) / 3)
    props.brilliant(scene, 108, 72, 13, VIOLET, 9)
    props.brilliant(scene, 80, 66, 21, CYAN)
    for y in range(_SHORE + 2, theme.HEIGHT, 2):
        mirrored = np.roll(scene.rgba[2 * _SHORE - y], (0, 1, -1)[y % 3], axis=0)
        share = np.clip(70 - abs(scene.x[y] - 79.5), 0, 16).astype(int)[:, None] * (128 - y)
        scene.rgba[y] += (mirrored - scene.rgba[y]) * share // 860
    props.twinkle(scene, 68, 53, 6)
    return paste(scene.image(), logo, 16, 7)


def _sparkles() -> Image:
    twinkles = (
        ".w. www .w.",
        "..w.. ..w.. wwwww ..w.. ..w..",
        "....w.... ....w.... ....w.... ...www... wwwwwwwww ...www... ....w.... ....w.... ....w....",
    )
    tiles = [*map(pixels, twinkles), blank(1, 1)]
    for art in (".w3332. w333222 3332222 .33222. ..322.. ...2...", "w32 w32 332 332 .2. .2."):
        tiles += [outlined(pixels(art, ramp)) for ramp in JEWELS]
    return tiled([centred(tile, 9, 9) for tile in tiles], len(tiles))


def _book(scene: Painting) -> None:
    scene.solid(scene.polygon("12,10 60,10 62,36 10,36"), RED, 1, theme.NIGHT)
    for page in ("14,7 28,6 35,9 35,34 28,31 13,32", "58,7 44,6 37,9 37,34 44,31 59,32"):
        scene.solid(scene.polygon(page), (BROWN[0], BROWN[4], YELLOW[4], theme.WHITE), 1)
    props.brilliant(scene, 24, 18, 7, BLUE)
    scene.fill(scene.box(41, 12, 14, 16) & (scene.y % 4 == 0) & (scene.x + scene.y < 76), GREY[2])


def _podium(scene: Painting) -> None:
    for x, top, ramp in ((10, 29, GREY), (46, 32, BROWN), (27, 26, BLUE)):
        scene.solid(scene.box(x, top, 19 if ramp is BLUE else 17, 16), ramp, 1, theme.NIGHT)
    scene.paste(props.caption("1"), 37, 34)
    props.cup(scene, 36, 15, 0.8)
    props.twinkle(scene, 17, 14, 3)
    props.twinkle(scene, 56, 19, 3)


def _dice(scene: Painting) -> None:
    for x, degrees, pips in ((23, -14, (0, 2, 4, 6, 8)), (50, 12, (2, 4, 6))):
        die = Painting(23, 23)
        face = die.box(2, 1, 19, 21) | die.box(1, 2, 21, 19)
        die.solid(face, (theme.NIGHT, GREY[2], GREY[4], theme.WHITE), 2)
        for pip in pips:
            spot = die.disc(6 + pip % 3 * 5, 6 + pip // 3 * 5, 1.9)
            die.fill(spot, RED[2] if degrees < 0 else BLUE[1])
        scene.paste(die.image(), x, 21, degrees)


def _cards() -> Image:
    """Help, the top ten, the game number, and an empty one. The game's colour shows through."""
    cards = []
    for paint in (_book, _podium, _dice, None):
        scene = Painting(*props.CARD)
        if paint:
            paint(scene)
        cards.append(props.card(scene, GREY[2]))
    return tiled(cards, 1)


def sheets(logo: Image) -> dict[str, Image]:
    half = _lake().image().crop((0, 0, theme.WIDTH // 2, theme.HEIGHT))
    scene = half.crop((0, 0, half.width, 96))
    return {"title": scene, "cover": _cover(half, logo), "sparkles": _sparkles(), "cards": _cards()}
