"""The finale: the hill of the slots by day, under its rainbow."""

import numpy as np
from PIL.Image import Image

from facets.ui import theme
from facets_art import props
from facets_art.build import in_fewer_colours, to_cover, to_raw
from facets_art.draw import pixels
from facets_art.paint import Painting, finer, mix
from facets_art.palette import BLUE, BROWN, GREY, ORANGE, YELLOW
from facets_host.games.rainbow.art import _ball, _slot
from facets_host.games.rainbow.cover import _BANDS, _CLOUD, _GRASS, _SKY, _hill, _mole, _mound

_CENTRE = (79.5, 76)
_BAND = 5


def _sky(scene: Painting) -> None:
    away = scene.away(*_CENTRE, 1.06)
    scene.shade(scene.all, finer(_SKY[:5]), 1.12 - away / 100, 0.5)
    beams = np.sin(scene.angle(79.5, 62) * 14 + 1.57) > 0.1
    scene.glow(beams * (1 - scene.away(79.5, 62) / 150), YELLOW[4], 0.36, 2)
    scene.glow(1 - scene.away(79.5, 62) / 40, YELLOW[3], 0.9, 4)
    for at, ramp in enumerate(_BANDS):
        depth = 77 - at * _BAND - away
        shades = (ramp[2], mix(ramp[2], ramp[3], 0.9))
        scene.shade((depth >= 0) & (depth < _BAND), shades, 1.0 * (depth < 1.8), 0)
    for x, y, size in ((9, 9, 5), (149, 13, 6)):
        props.cloud(scene, x, y, size, _CLOUD)
    for x, y in ((27, 5), (131, 4), (138, 2), (4, 24)):
        scene.paste(pixels("bb.bb ..b..", b=BLUE[0]), x, y)


def _pot(scene: Painting, x: int, y: int) -> None:
    for u, v in ((0, -11), (-5, -9), (5, -9), (-2, -7), (3, -7)):
        scene.solid(scene.disc(x + u, y + v, 2.6), YELLOW, 1, BROWN[1])
    scene.solid(scene.disc(x, y, 9.4, 7) & (scene.y > y - 5), (theme.NIGHT, *GREY[:3]), 3)
    scene.solid(scene.box(x - 9, y - 6, 19, 2), (theme.NIGHT, *GREY[1:4]), 1)
    for u, v, reach in ((-7, -15, 3), (6, -17, 2)):
        props.twinkle(scene, x + u, y + v, reach)


def picture() -> Image:
    scene = Painting()
    _sky(scene)
    far = props.ridge(scene, 68, 2.5, 9, 1)
    scene.shade(far, (0x58A898, 0x80C8A0), 1 - far.cumsum(axis=0) / 6, 0.3)
    for x, size in ((13, 9), (30, 6)):
        props.cloud(scene, x, 69, size, _CLOUD)
    _mole(scene, 79, 52, None)
    _hill(scene, 76, 1.5, 19, 3.6, 0.8)
    for u in (-17, 17, -9, 9, 0):
        scene.solid(scene.disc(79 + u, 74 - abs(u) // 8, 6, 3.6), BROWN, 2)
    _pot(scene, 146, 75)
    _mound(scene, 11, 88, 6)
    for x, y in ((4, 79), (22, 92), (139, 91), (153, 89), (23, 81)):
        scene.paste(pixels(".w. wyw .w. .g.", y=ORANGE[3], g=_GRASS[4]), x, y)
    for x in range(36, 125, 22):
        scene.fill(scene.disc(x + 1, 92, 9, 2), _GRASS[1])
        scene.paste(_slot(), x, 88)
    return scene.image()


def _sprite(tile: Image) -> bytes:
    """As a tile of a cover, but with magenta where it is clear."""
    tile = in_fewer_colours(tile, 16)
    solid = np.array(tile.getchannel("A")).ravel() > 0
    values = np.where(solid, np.frombuffer(to_raw(tile), ">u2"), 0xF81F)
    colours, indices = np.unique(values, return_inverse=True)
    packed = (indices[::2] << 4 | indices[1::2]).astype(np.uint8).tobytes()
    return bytes(packed + colours.astype(">u2").tobytes().ljust(32, b"\0"))


def files(sheets: dict[str, Image]) -> dict[str, bytes]:
    twinkle = Painting(16, 16)
    props.twinkle(twinkle, 8, 8, 7, YELLOW[4])
    sprites = [*map(_ball, range(5)), twinkle.image()]
    ground = to_cover(picture().crop((0, 0, 160, 96)))
    return {"finale.raw": ground + b"".join(map(_sprite, sprites))}
