"""The finale: a cheering mole under the rainbow, with the sun behind him."""

import numpy as np
from PIL.Image import Image

from facets.ui import theme
from facets_art import props
from facets_art.build import in_fewer_colours, to_raw
from facets_art.draw import pixels
from facets_art.paint import Painting, finer, mix
from facets_art.palette import BLUE, BROWN, GREY, ORANGE, YELLOW
from facets_host.games.rainbow.cover import (
    _BANDS,
    _CLOUD,
    _GRASS,
    _SKY,
    _hill,
    _mole,
    _mound,
    _shovel,
)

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
    scene = Painting(160, 96)
    _sky(scene)
    far = props.ridge(scene, 68, 2.5, 9, 1)
    scene.shade(far, (0x58A898, 0x80C8A0), 1 - far.cumsum(axis=0) / 6, 0.3)
    for x, size in ((13, 9), (30, 6)):
        props.cloud(scene, x, 69, size, _CLOUD)
    _hill(scene, 77, 1.5, 19, 3.6, 0.85)
    lawn = scene.rgba[88:].copy()
    _mole(scene, 79, 61, None)
    scene.rgba[88:] = lawn  # he is in his hole up to here
    for u in (-18, 18, -9, 9, 0):
        scene.solid(scene.disc(79 + u, 87 - abs(u) // 5, 7, 5), BROWN, 3)
    _pot(scene, 143, 77)
    _shovel(scene, 41, 88, 0.7, -16)
    _mound(scene, 40, 92, 6)
    for x, y in ((5, 83), (15, 91), (25, 84), (112, 84), (121, 92), (154, 91), (134, 90)):
        scene.paste(pixels(".w. wyw .w. .g.", y=ORANGE[3], g=_GRASS[4]), x, y)
    return scene.image()


def _tiles(part: Image) -> bytes:
    """Its tiles of 16x16 at half a byte a pixel, then its 16 colours. Magenta is clear."""
    solid = np.array(part.getchannel("A")) > 0
    part = in_fewer_colours(part, 16 + int(solid.all()))
    values = np.where(solid.ravel(), np.frombuffer(to_raw(part), ">u2"), 0xF81F)
    colours, indices = np.unique(values, return_inverse=True)
    indices = indices.reshape(-1, 16, part.width // 16, 16).transpose(0, 2, 1, 3).ravel()
    packed = (indices[::2] << 4 | indices[1::2]).astype(np.uint8).tobytes()
    return bytes(packed + colours.astype(">u2").tobytes().ljust(32, b"\0"))


def files(sheets: dict[str, Image]) -> dict[str, bytes]:
    twinkle, whole = Painting(16, 16), picture()
    props.twinkle(twinkle, 8, 8, 7, YELLOW[4])
    corners = [(x, y) for y in range(0, 96, 32) for x in range(0, 160, 32)]
    parts = [whole.crop((x, y, x + 32, y + 32)) for x, y in corners]
    return {"finale.raw": b"".join(map(_tiles, [*parts, twinkle.image()]))}
