"""The five pages of the journey's map."""

import numpy as np
from PIL.Image import Image

from facets.ui.theme import GOLD, NIGHT, WHITE
from facets_art import props
from facets_art.draw import pixels
from facets_art.paint import Mask, grown, moved, points, smoothed
from facets_host.games.gems import landmarks
from facets_host.games.gems.landmarks import swell, top_of
from facets_host.games.match.atlas import Page


def _lane(page: Page, edge: int, fill: int, grit: int, road: Mask | None = None) -> None:
    road = page.road(2.9) if road is None else road
    page.fill(grown(road) | moved(road, 0, 2), edge)
    page.fill(road, fill)
    props.specks(page, road, 900, (grit,), 3)


def _scatter(page: Page, art: Image, where: Mask, pitch: int) -> None:
    """About one to each square of that size."""
    chance = np.random.default_rng(pitch)
    for top in range(0, 80 - pitch // 2, pitch):
        for left in range(0, 160, pitch):
            x, y = np.minimum(np.add((left, top), chance.integers(pitch - 2, size=2)), (159, 79))
            if where[max(0, y - 2) : y + 3, max(0, x - 2) : x + 3].all():
                page.paste(art, x, y)


def _clover_path() -> Image:
    grass = (0x104830, 0x288040, 0x50B048, 0x90D858)
    water = (0x3070D0, 0x60B0F0, 0xB8E8F8)
    earth = (0x704028, 0xC08848, 0xF0D898)
    red = (0x982030, 0xE84848)
    page = Page("gems", 1, (*grass, *water, *earth, *red))
    page.shade(page.all, water[1:], page.y / 13)
    for x, y, size in ((20, 5, 4), (62, 7, 3), (108, 4, 4), (146, 7, 3)):
        props.cloud(page, x, y, size, (water[2], WHITE))
    page.fill(props.ridge(page, 14, 3, 11, 2), grass[1])
    land = props.ridge(page, 18, 2, 17)
    page.shade(land, grass[2:], 0.35 + 0.5 * swell(page, 1), 0.35)
    page.fill(top_of(land), grass[3])
    _scatter(page, pixels("0...0 .0.0.", grass[1:]), land, 8)
    _scatter(page, pixels(".w. wgw .w.", g=GOLD), land, 17)
    _scatter(page, pixels(".r. rgr .r.", r=red[1], g=GOLD), land, 23)
    river = page.stroke(
        smoothed(points("66,17,.6 76,22,1.4 66,30,2 76,48,3 90,54,3 80,66,3.5 86,84,5"))
    )
    river |= page.disc(85, 53, 12, 5)
    page.fill(grown(river) & land, grass[0])
    page.fill(river, water[1])
    page.fill(top_of(river, 2), water[0])
    _scatter(page, pixels("www"), river, 5)
    field = page.polygon("130,46 160,42 160,62 124,65")
    page.fill(grown(field), earth[0])
    page.shade(field, (earth[1], GOLD), 1.0 * ((page.x + page.y // 3) % 4 > 0), 0)
    page.fill(field & ((page.x + page.y // 3) % 4 == 1) & (page.y % 3 == 0), earth[2])
    _lane(page, earth[1], earth[2], earth[1])
    page.fill(page.box(77, 64, 13, 10), earth[0])
    page.fill(page.box(77, 66, 13, 6) & (page.x % 2 == 0), earth[1])
    page.fill(page.disc(92, 42, 12, 3), grass[1])
    landmarks.windmill(page, 89, 42, 1.1, (earth[1], earth[2], WHITE), red)
    page.fill(page.disc(38, 56, 12, 3), grass[1])
    page.stand(landmarks.cottage(red, (earth[1], earth[2])), "36,56")
    fence = page.box(23, 61, 25, 5) & ((page.x % 4 == 3) | (page.y == 62))
    page.fill(moved(fence, 0, 1), grass[1])
    page.fill(fence, WHITE)
    page.stand(landmarks.sheep(water[2]), "29,73 43,76 52,71 133,40")
    trees = "3,25 12,20 55,21 111,23 38,44 125,80 136,77 147,81 156,75 114,83 156,20"
    page.stand(landmarks.oak(grass, earth[0]), trees)
    return page.sheet(earth[2], earth[0], red[1])


def _tide_pools() -> Image:
    sea = (0x184890, 0x2080C8, 0x38C0D8, 0xA0F0E8)
    sand = (0x805038, 0xD8A860, 0xF8E0A0)
    red = (0xA02840, 0xF05850)
    green = (0x105840, 0x48B850)
    rock = 0x606888
    page = Page("gems", 2, (*sea, *sand, *red, *green, rock))
    bay = np.hypot((page.x - 78) / 49, np.maximum(page.y - 22, 0) / 33) + 0.045 * swell(page, 2)
    bay -= np.maximum(22 - page.y, 0) ** 2 / 500
    page.shade(page.all, sand[1:], 0.85 + 0.4 * swell(page, 5), 0.4)
    page.fill(bay < 1.08, sand[1])
    page.shade(bay < 1, sea, (bay - 0.25) * 1.2, 0.5)
    page.fill((bay < 1.01) & (bay > 0.97), WHITE)
    page.fill((abs(bay - 0.88) < 0.012) & (swell(page, 3, 0.5) > -0.2), WHITE)
    _scatter(page, pixels(".00... 0..00.", sea[2:]), bay < 0.72, 9)
    page.shade(page.y < 9, (sea[2], sea[3]), page.y / 7)
    page.fill((page.y == 9) & (bay < 1), sea[0])
    for x, y, size in ((44, 5, 3), (112, 4, 4)):
        props.cloud(page, x, y, size, (sea[3], WHITE))
    for x, y, wide, tall in ((2, 12, 26, 8), (160, 9, 30, 6)):
        page.solid(page.disc(x, y, wide, tall), (green[0], *green, green[1]), 2)
    _scatter(page, pixels("00. ..0", sand[1:]), (bay > 1.1) & (page.y > 20), 7)
    for x, y, wide in ((1, 41, 6), (155, 76, 9), (7, 76, 9)):
        pool = page.disc(x, y, wide, wide / 2)
        page.solid(grown(grown(pool)), (sand[0], rock, rock, sea[3]), 1)
        page.fill(pool, sea[2])
        page.fill(top_of(pool), sea[1])
    road = page.road(2.9)
    _lane(page, sand[0], sand[1], sand[1], road)
    page.fill(road & ((page.x + page.y) % 4 == 0), sand[0])
    page.fill(page.disc(78, 42, 19, 6), sea[3])
    page.fill(page.disc(78, 42, 17, 5), WHITE)
    for x, y, wide, tall in ((78, 38, 12, 6), (67, 41, 5, 3), (89, 42, 5, 3)):
        page.solid(page.disc(x, y, wide, tall), (NIGHT, sea[0], rock, rock, sea[3]), 2)
    page.fill(page.disc(78, 36, 9, 3), green[1])
    landmarks.lighthouse(page, 78, 37, 25, red, sea[3])
    page.stand(landmarks.boat(red[1], sea[3]), "50,31 107,27")
    page.stand(pixels("ww...ww ..w.w.. ...w..."), "60,15 96,14 101,18")
    page.stand(landmarks.palm(green, sand), "8,13 20,15 131,14 155,68 123,56 35,56")
    page.stand(landmarks.crab(red[1]), "46,78 139,78")
    page.stand(pixels("..0.. 00000 .000. .0.0.", red[1:]), "84,78 154,78")
    return page.sheet(sand[2], sand[0], red[1])


def _lantern_deep() -> Image:
    rock = (0x200C38, 0x402060, 0x683888, 0xA060B0)
    cyan = (0x104870, 0x20A0C0, 0x88F0E8)
    pink = (0xC03088, 0xF888C8)
    wood = (0x683020, 0xC07038)
    page = Page("gems", 3, (*rock, *cyan, *pink, *wood, 0xF0C890))
    page.shade(page.all, rock[:3], 0.45 + 0.3 * swell(page, 1, 0.6), 0.3)
    _scatter(page, pixels(".221. 21110 .000.", rock), page.all, 7)
    hollow = np.hypot((page.x - 79) / 49, (page.y - 57) / 36) + 0.07 * swell(page, 4, 0.5) < 1
    page.fill(grown(grown(hollow)), rock[2])
    page.shade(hollow, (NIGHT, rock[0], cyan[0]), 1.25 - page.away(79, 58, 1.25) / 36)
    for x, long in (
        (42, 48),
        (50, 42),
        (62, 35),
        (71, 32),
        (90, 33),
        (99, 37),
        (109, 41),
        (117, 50),
    ):
        tooth = page.polygon([(x - 5, 20), (x, long), (x + 5, 20)]) & grown(grown(hollow))
        page.shade(tooth, rock[1:3], 1.0 * (page.x < x), 0)
    lake = hollow & (page.y > 67)
    page.fill(lake, cyan[0])
    shine = 24 + 9 * np.sin(page.y * 2.1) - abs(page.x - 79)
    page.shade(lake & (page.y % 2 == 0) & (shine > 0), cyan[1:], shine / 30)
    page.solid(page.disc(79, 69, 25, 5) & (page.y < 71), (NIGHT, *rock[1:]), 2)
    blue, rose = (NIGHT, *cyan, WHITE), (NIGHT, rock[1], *pink, WHITE)
    for x, wide, tall, lean, ramp in (
        (68, 4, 23, -27, rose), (90, 4, 25, 25, rose), (79, 6, 32, 0, blue),
        (63, 2.5, 12, -55, blue), (96, 2.5, 13, 52, blue),
        (37, 3, 15, 20, rose), (121, 3, 17, -18, rose),
    ):  # fmt: skip
        props.crystal(page, x, 64 if 50 < x < 100 else 75, wide, tall, lean, ramp)
    for x, y in ((32, 79), (126, 80)):
        page.solid(page.disc(x, y, 13, 5), (NIGHT, *rock[1:]), 2)
    road = page.road(2.9)
    _lane(page, NIGHT, wood[1], wood[1], road)
    page.fill(road & np.where(page.y < 28, page.x % 3 == 0, page.y % 3 == 0), wood[0])
    page.fill(top_of(road), 0xF0C890)
    for x, y in ((59, 38), (101, 41), (38, 39), (122, 36), (7, 12), (153, 10)):
        page.shade(page.disc(x, y, 7.5), (rock[1], wood[0], wood[1]), 1.4 - page.away(x, y) / 6, 1)
        page.fill(page.box(x, y - 19, 1, 16) & ~grown(road), wood[1])
        page.paste(landmarks.lantern(wood[1]), x, y)
    page.stand(landmarks.toadstool(cyan[1:]), "26,75 3,53 129,76 155,53 22,8 102,8")
    page.stand(landmarks.toadstool(pink), "32,77 60,7 139,7")
    for x, y in ((72, 36), (93, 51), (49, 55), (110, 57)):
        props.twinkle(page, x, y, 2, cyan[2])
    return page.sheet(0xF0C890, rock[1], pink[0])


def _cogs_and_cones() -> Image:
    ground = (0x502818, 0x985028, 0xD08838, 0xF0B860)
    fir = (0x103028, 0x206048, 0x489858)
    steel = (0x485068, 0x98A8C0)
    red, cream, water = 0xC83828, 0xF8E8B8, 0x3880C0
    page = Page("gems", 4, (*ground, *fir, *steel, red, cream, water))
    page.shade(page.all, ground[2:], 0.3 + 0.55 * swell(page, 7), 0.35)
    _scatter(page, pixels("0...0 .0.0.", ground[1:]), page.all, 8)
    _scatter(page, pixels(".r rr", r=red), page.all, 11)
    race = page.stroke(smoothed(points("165,48,3 146,52,3 143,68,4 130,78,5 90,78,4 76,88,4")))
    page.fill(grown(race), ground[0])
    page.fill(race, water)
    _scatter(page, pixels("www"), race, 5)
    _lane(page, ground[1], cream, ground[3])
    page.fill(page.disc(113, 71, 31, 4) & ~grown(race), ground[1])
    landmarks.cog(page, 127, 40, 10.5, 9, (ground[1], ground[3], GOLD, cream))
    page.solid(page.box(95, 35, 5, 12), (NIGHT, ground[0], red, red), 1)
    for x, y, radius in ((98, 32, 1.5), (102, 30, 2.4)):
        page.solid(page.disc(x, y, radius), (steel[1], WHITE, WHITE), 1)
    walls = page.box(92, 50, 37, 21)
    page.fill(grown(walls), NIGHT)
    page.fill(walls, cream)
    beams = (page.x % 9 == 2) | (page.y == 59) | (page.y < 52)
    page.fill(walls & beams, ground[1])
    page.shade(walls & (page.y > 65), steel, 1.0 * ((page.x + page.y // 2 * 2) % 4 > 0), 0)
    roof = page.polygon("89,49 95,38 125,38 131,49")
    page.fill(grown(roof), NIGHT)
    page.fill(roof, red)
    page.fill(roof & ((page.y % 3 == 1) & ((page.x + page.y // 3 * 2) % 4 > 0)), ground[0])
    for x in (95, 122):
        page.fill(page.box(x, 53, 4, 5), NIGHT)
        page.fill(page.box(x + 1, 54, 2, 3), GOLD)
    page.fill(page.disc(110, 70, 4.5, 9) & walls, ground[0])
    landmarks.cog(page, 110, 48, 7.5, 8, (ground[1], GOLD, GOLD, cream))
    landmarks.cog(page, 136, 63, 13.5, 11, (steel[0], steel[1], steel[1], WHITE))
    page.stand(landmarks.crate(ground[1:]), "83,71 92,73 85,63 46,58 37,58")
    firs = "36,12 45,17 55,10 64,14 26,8 39,27 50,29 57,23 37,42 51,42 44,48 3,38 3,72 8,82 150,11"
    page.stand(
        landmarks.pine(fir, ground[0]), firs + " 157,18 106,9 79,8 123,8 156,69 153,82 66,85"
    )
    page.stand(landmarks.oak((ground[0], red, ground[2], GOLD), ground[0]), "45,37 83,44 30,52")
    return page.sheet(ground[3], ground[0], red)


def _star_summit() -> Image:
    sky = (0x101848, 0x283078, 0x5048A8)
    snow = (0x6880C8, 0xA0B8E8, 0xD8E8F8)
    aurora = (0x207890, 0x48D8A8)
    amber, red, fir = 0xC88030, 0xE84868, 0x184858
    page = Page("gems", 5, (*sky, *snow, *aurora, amber, red, fir))
    page.shade(page.all, (NIGHT, *sky), 0.1 + page.y / 44)
    hem = 21 + 5 * np.sin(page.x / 13) - page.x / 12 - page.y
    curtain = (1 - hem / (11 + 3 * np.sin(page.x * 1.3))) * np.clip((108 - page.x) / 30, 0, 1)
    page.shade((hem > 0) & (curtain > 0.15), (sky[1], *aurora), curtain * 1.1)
    props.specks(page, page.y < 40, 110, (WHITE, snow[0], snow[1]))
    page.fill(page.disc(149, 10, 6.3) & ~page.disc(152, 8, 5.3), snow[2])
    for x, y, cap in ((8, 28, 4), (60, 26, 5), (33, 24, 7), (82, 28, 3), (160, 26, 4)):
        landmarks.peak(page, x, y, 1.1, sky[:2], snow[:2], cap)
    mountain = landmarks.peak(page, 116, 10, 0.95, sky[1:], (snow[1], WHITE), 22)
    page.fill(mountain & (page.y < 22), sky[0])
    page.fill(mountain & (page.y > 44) & (swell(page, 2, 0.4) > 0.5), snow[0])
    for y, phase in ((46, 3.3), (62, 1)):
        drift = props.ridge(page, y, 4, 19, phase) & (page.y > 46 + (page.x - 84) / 2.4)
        page.shade(drift, snow, 1.05 - (page.y - y) / 42 + 0.12 * swell(page, y), 0.4)
        page.fill(top_of(drift), WHITE)
    _lane(page, sky[0], amber, GOLD, page.road(2.2, (115, 22)))
    landmarks.shrine(page, 116, 22, (sky[2], snow[1], amber))
    for x, y in ((98, 8), (134, 15), (70, 20), (20, 6)):
        props.twinkle(page, x, y, 2, snow[2])
    page.stand(landmarks.cottage((snow[1], WHITE), (amber, amber)), "36,56")
    firs = "23,47 48,48 3,76 76,82 85,85 103,56 114,60 156,80 147,84"
    page.stand(landmarks.pine((sky[0], fir, snow[2]), amber), firs)
    return page.sheet(snow[1], sky[1], red)


def sheets() -> dict[str, Image]:
    pages = (_clover_path, _tide_pools, _lantern_deep, _cogs_and_cones, _star_summit)
    return {f"map{number}": paint() for number, paint in enumerate(pages, start=1)}
