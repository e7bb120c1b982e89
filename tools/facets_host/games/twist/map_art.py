"""The four pages of tumble's map: a trip from the Moon to the heart of a galaxy."""

import numpy as np
from PIL.Image import Image

from facets.ui.theme import GOLD, NIGHT, WHITE
from facets_art import props
from facets_art.draw import outlined, pixels
from facets_art.paint import Field, Mask, Point, grown, moved
from facets_host.games.match.atlas import Page

_ROCKET = """
    .....r.....
    ....rrq....
    ...rrrqq...
    ...rrrqq...
    ..wwwww10..
    ..wwkkk10..
    ..wkcwbk0..
    ..wkccbk0..
    ..wwkkk10..
    ..wwwww10..
    ..rrrrrqq..
    ..wwwww10..
    .rwwwww10q.
    rrwwwrw10qq
    rr.wwr11.qq
    r...0r0...q
"""
_SAUCER = """
    .....cwcc.....
    ....cwccbb....
    ..1wwww11110..
    1wwww111111000
    .0g00g00g00g0.
    ....000000....
"""
_ROVER = """
    ......w..
    .bc...1..
    .ww1111g.
    .1111100.
    kk.kk.kk.
    k1.k1.k1.
"""


def _noise(page: Page, seed: int, length: float) -> Field:
    """Smooth, and mostly within 1 of 0."""
    waves = np.random.default_rng(seed).normal(size=(7, 3))
    return sum(np.sin((page.x * u + page.y * v) / length + 9 * w) for u, v, w in waves) / 3.5


def _stars(page: Page, where: Mask, colours: tuple[int, ...], large: str) -> None:
    props.specks(page, where, 130, colours, len(large))
    for point in large.split():
        x, y, reach = map(int, point.split(","))
        props.twinkle(page, x, y, reach, colours[0])


def _globe(page: Page, x: float, y: float, radius: float) -> tuple[Mask, Field]:
    """Its disc, and how well each pixel is lit."""
    light = 1.12 - page.away(x - radius * 0.45, y - radius * 0.45) / radius / 1.45
    return page.disc(x, y, radius + 0.3), light


def _crater(
    page: Page, x: float, y: float, wide: float, tall: float, ramp: tuple[int, ...]
) -> None:
    bowl = page.disc(x, y, wide, tall)
    page.fill(moved(bowl, 1, 1) | moved(bowl, 0, 1), ramp[3])
    page.fill(bowl, ramp[0])
    page.fill(bowl & page.disc(x + wide / 4, y + tall / 2.5, wide, tall), ramp[1])


def _beacons(page: Page, colour: int, edge: int = NIGHT, end: Point | None = None) -> None:
    """A dotted course, for where there is no ground."""
    line = np.array(page.course(end))
    along = np.concatenate([[0], np.hypot(*np.diff(line, axis=0).T).cumsum()])
    for step in np.arange(0, along[-1], 4.5):
        x, y = (round(np.interp(step, along, line[:, axis])) for axis in (0, 1))
        dot = page.box(x - 1, y - 1, 2, 2)
        page.fill(grown(dot), edge)
        page.fill(dot, colour)


def _moon_base() -> Image:
    dust = (0x383858, 0x686888, 0x9898B0, 0xC8C8D8)
    blue = (0x182060, 0x2860D0, 0x70C8F8)
    green, red = (0x208850, 0x70D060), (0x982030, 0xF04848)
    page = Page("twist", 1, (*dust, *blue, *green, *red))
    page.shade(page.all, (NIGHT, blue[0]), page.y / 30 - 0.25)
    _stars(page, page.all, (dust[3], dust[1], WHITE), "9,8,2 66,6,3 88,17,2 152,6,2")
    earth, light = _globe(page, 118, 15, 13)
    page.fill(grown(earth), blue[0])
    page.shade(earth, blue, light * 0.95)
    page.shade(earth & (_noise(page, 5, 3.6) > 0.15), (blue[0], *green), light * 1.25)
    page.shade(earth & (_noise(page, 2, 2.6) > 0.62) & (light > 0.3), (dust[3], WHITE), light)
    hills = props.ridge(page, 28, 3.5, 7, 1)
    page.shade(hills, dust[:2], 1.0 * ~moved(hills, -3, 2) + 0.15)
    ground = page.y > 31 + ((page.x - 80) / 44) ** 2
    page.shade(ground, dust[1:], 0.62 + 0.27 * _noise(page, 1, 11) - (page.y - 40) / 190, 0.4)
    page.fill(ground & ~moved(ground, 0, 1), dust[3])
    props.specks(page, ground, 170, (dust[1], dust[3]), 4)
    for x, y, wide, tall in (
        (120, 55, 10, 3.5), (78, 74, 8, 3.5), (7, 75, 7, 3), (101, 35, 5, 1.7), (104, 45, 4, 1.7),
        (157, 78, 5, 2), (149, 36, 4, 1.4), (75, 62, 3, 1.4), (67, 35, 4, 1.4),
    ):  # fmt: skip
        _crater(page, x, y, wide, tall, dust)
    track = page.road(3.1, (112, 36))
    page.fill(track, dust[0])
    page.fill(page.road(1.3, (112, 36)) | (track & ((page.x + page.y) % 3 == 0)), dust[1])
    page.fill(page.disc(40, 55, 16, 3), dust[0])
    dome, light = _globe(page, 37, 52, 12)
    dome &= page.y < 53
    page.fill(grown(dome), NIGHT)
    page.shade(dome, (*blue, WHITE), light * 0.9)
    ribs = (page.y == 46) | (abs(page.away(37, 52, 0.45) - 5.4) < 0.5)
    page.fill(dome & ribs, dust[3])
    page.solid(page.box(24, 52, 27, 4), (NIGHT, *dust[2:], WHITE), 1)
    page.fill(page.box(27, 53, 22, 2) & (page.x % 4 < 2), GOLD)
    rocket = pixels(_ROCKET, dust[2:], r=red[1], q=red[0], c=blue[2], b=blue[1])
    page.fill(page.disc(47, 37, 11, 2), dust[0])
    mast = page.box(36, 15, 4, 22) & ((page.x % 3 == 0) | ((page.x + page.y) % 3 == 0))
    page.fill(mast | page.box(40, 19, 4, 1), GOLD)
    page.stand(outlined(rocket.resize((16, 26), 0)), "49,37")
    page.stand(outlined(pixels(_ROVER, dust[1::2], g=GOLD, c=blue[2], b=blue[1])), "89,76")
    page.stand(pixels("wrrrr wrrrr wrrqq w.... w.... w.... w....", r=red[1], q=red[0]), "137,35")
    return page.sheet(dust[3], dust[0], red[1])


def _ring_road() -> Image:
    sky = (0x180C38, 0x301860)
    gas = (0x582890, 0x9848C0, 0xE078C8, 0xF8C0D8)
    ring = (0x784828, 0xC88840, 0xF8E0A8)
    ice = (0x186888, 0x40B8C8, 0xB0F0F0)
    page = Page("twist", 2, (*sky, *gas, *ring, *ice))
    page.shade(page.all, (NIGHT, *sky), 0.4 + 0.45 * _noise(page, 3, 17))
    _stars(page, page.all, (gas[3], gas[0], WHITE), "31,6,3 153,72,3 6,74,2 83,4,2")
    across, down = page.x - 80, page.y - 41 + (page.x - 80) * 0.17
    reach = np.hypot(across / 76, down / 27)
    lanes = 0.55 + 0.4 * np.sin(reach * 44) - (down < 0) * 0.25
    rings = (abs(reach - 0.94) < 0.14) | (abs(reach - 0.66) < 0.07)
    page.shade(rings, ring, lanes, 0.3)
    globe, light = _globe(page, 70, 31, 23)
    page.fill(rings & (down < 0) & page.disc(78, 32, 23), sky[1])
    page.fill(grown(globe), NIGHT)
    bands = 0.13 * np.sin(down * 0.62 + 0.9 * _noise(page, 4, 6) + (across / 19) ** 2)
    page.shade(globe, (sky[1], *gas), light + bands, 0.5)
    page.fill(page.disc(62, 37, 6, 3), gas[3])
    page.fill(page.disc(62, 37, 4.4, 1.8), gas[1])
    page.shade(rings & (down > 0), ring, lanes, 0.3)
    for x, y, radius in ((131, 72, 6), (15, 10, 5), (116, 35, 3)):
        moon, light = _globe(page, x, y, radius)
        page.fill(grown(moon), NIGHT)
        page.shade(moon, (sky[1], *ice), light * 1.1)
    _beacons(page, ice[2], ring[0], (96, -6))
    return page.sheet(ring[2], gas[0], ice[1])


def _boulder(page: Page, x: float, y: float, radius: float, ramp: tuple[int, ...]) -> None:
    angle = page.angle(x, y)
    edge = radius * (1 + 0.11 * np.sin(3 * angle + x) + 0.07 * np.sin(5 * angle + y))
    rock = page.away(x, y, 1.15) < edge
    page.fill(grown(rock), NIGHT)
    page.shade(rock, ramp, _globe(page, x, y, radius)[1] * 1.05, 0.35)
    for u, v, size in ((-0.3, -0.35, 0.22), (0.4, 0.1, 0.19), (-0.25, 0.45, 0.15)):
        if radius * size > 1.1:
            _crater(page, x + u * radius, y + v * radius, radius * size, radius * size * 0.8, ramp)


def _stone_belt() -> Image:
    glow = (0x300C20, 0x701830, 0xC04028, 0xF08830)
    rock = (0x382830, 0x685050, 0xA08070, 0xD8C0A0)
    ice = (0x2870B0, 0x88E0F0)
    page = Page("twist", 3, (*glow, *rock, *ice))
    cloud = 0.85 - page.away(150, 4, 1.3) / 150 + 0.2 * _noise(page, 6, 9)
    page.shade(page.all, (NIGHT, *glow), cloud)
    _stars(page, cloud < 0.6, (rock[3], glow[2], WHITE), "33,53,2 113,75,2 6,8,2")
    props.rays(page, 150, 6, 12, 50, GOLD)
    page.shade(page.disc(150, 6, 17), (glow[3], GOLD, WHITE), 1.55 - page.away(150, 6) / 11)
    tail = page.stroke([(96, 3, 0.5), (68, 12, 4)])
    page.shade(
        tail & ((page.x + page.y * 3) % 7 < 14 - page.x / 8), (*ice, WHITE), 3.3 - page.x / 28
    )
    page.solid(page.disc(68, 12, 3.2), (ice[0], ice[1], WHITE, WHITE), 1)
    for small in (
        (33, 42, 3), (35, 72, 5), (104, 76, 3), (122, 46, 4), (123, 66, 7), (157, 29, 2),
        (5, 20, 3), (30, 7, 4), (104, 14, 3), (34, 60, 2), (75, 54, 2), (64, 78, 2), (132, 55, 2),
        (76, 36, 10),
    ):  # fmt: skip
        _boulder(page, *small, rock)
    for x, y in page.stops:
        _boulder(page, x, y + 3, 9.5, rock[:3] + rock[2:3])
    _beacons(page, GOLD)
    saucer = pixels(_SAUCER, rock[1::2], g=GOLD, c=ice[1], b=ice[0])
    page.stand(outlined(saucer), "77,28")
    return page.sheet(rock[3], rock[0], ice[0])


def _the_whirl() -> Image:
    teal = (0x081C38, 0x083850, 0x086070, 0x109890, 0x48D0B8, 0xB0F8E0)
    rose = (0x402070, 0x9040A0, 0xF080C0)
    page = Page("twist", 4, (*teal, *rose, 0xF8F0B8))
    away = page.away(78, 42, 1.75)
    swirl = 2 * np.arctan2((page.y - 42) * 1.75, page.x - 78) - 6.2 * np.log(away + 7)
    arms = np.sin(swirl) + 0.35 * _noise(page, 2, 3.5)
    page.shade(page.all, (NIGHT, *teal), (1 - away / 112) * (0.62 + 0.33 * arms))
    dust = np.sin(swirl - 1.9) + 0.3 * _noise(page, 7, 4) - abs(away - 48) / 75
    page.shade(dust > 0.62, rose, (dust - 0.62) * 1.6)
    _stars(page, page.all, (teal[5], teal[3], WHITE), "152,8,3 151,73,3 7,73,2 36,8,2 116,44,2")
    page.shade(away < 19, (teal[4], teal[5], 0xF8F0B8, WHITE), 1.5 - away / 12.5, 0.9)
    props.twinkle(page, 78, 42, 17, WHITE)
    page.fill(page.disc(78, 42, 5.6), GOLD)
    page.fill(page.disc(78, 42, 4.2), NIGHT)
    _beacons(page, GOLD, end=(48, 28))
    return page.sheet(teal[5], teal[1], rose[1])


def sheets() -> dict[str, Image]:
    painters = (_moon_base, _ring_road, _stone_belt, _the_whirl)
    return {f"map{number}": paint() for number, paint in enumerate(painters, start=1)}
