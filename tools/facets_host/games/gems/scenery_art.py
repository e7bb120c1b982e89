"""The scenery beside Gems' board, for each world. The top 20 rows do not always show."""

import numpy as np
from PIL.Image import Image

from facets.ui.theme import GOLD, NIGHT, WHITE
from facets_art import props
from facets_art.draw import pixels
from facets_art.paint import Painting, finer, grown, points, smoothed
from facets_art.palette import BLUE, BROWN, CYAN, GREY, ORANGE, RED, VIOLET, YELLOW
from facets_host.games.gems import landmarks
from facets_host.games.gems.landmarks import swell, top_of
from facets_host.games.match.atlas import SCENE, stand


def _clover_path() -> Painting:
    scene = Painting(*SCENE)
    grass = (0x104830, 0x288040, 0x50B048, 0x90D858, 0xC8F078)
    scene.shade(scene.all, finer((0x3880E8, 0x60B0F0, 0xB8E8F8)), scene.y / 42)
    scene.glow(1.2 - scene.away(7, 9) / 13, YELLOW[4], 0.8)
    scene.fill(scene.disc(7, 9, 4.4), YELLOW[4])
    for x, y, size in ((33, 10, 4), (5, 28, 4), (43, 33, 3)):
        props.cloud(scene, x, y, size, (BLUE[4], WHITE))
    scene.fill(props.ridge(scene, 41, 2.5, 6, 1), 0x48A090)
    hill = scene.disc(30, 66, 34, 20)
    scene.shade(hill, grass[1:], 1.05 - scene.away(24, 46) / 26)
    lane = scene.stroke(smoothed(points("27,50,1.4 30,54,2 20,57,3 22,63,5")))
    scene.fill(grown(lane), BROWN[3])
    scene.fill(lane, 0xF0D898)
    landmarks.windmill(scene, 27, 50, 0.9, (BROWN[3], 0xF0D898, WHITE), (RED[1], 0xE84848))
    scene.shade(scene.disc(0, 66, 17, 13), grass[1:4], 1 - scene.away(2, 53) / 14)
    stand(scene, landmarks.oak(grass, BROWN[1]), "6,54")
    stand(scene, landmarks.sheep(BLUE[4]), "38,56")
    stand(scene, pixels(".w. wgw .w.", g=GOLD), "3,58 14,52")
    stand(scene, pixels(".r. rgr .r.", r=RED[3], g=GOLD), "10,59 32,59")
    return scene


def _tide_pools() -> Painting:
    scene = Painting(*SCENE)
    sea = (0x184890, 0x2080C8, 0x38C0D8, 0xA0F0E8)
    scene.shade(scene.all, finer((0x2098D0, 0x68D8E0, 0xE0F8E0)), scene.y / 40)
    for x, y, size in ((34, 8, 4), (4, 15, 3), (36, 38, 3)):
        props.cloud(scene, x, y, size, (sea[3], WHITE))
    beam = (abs(scene.y - 27) < (abs(scene.x - 13) - 1) / 5) * (1.2 - abs(scene.x - 13) / 34)
    scene.glow(beam, YELLOW[3], 0.85)
    scene.shade(scene.y > 40, finer(sea), (scene.y - 41) / 17)
    scene.fill((scene.y > 42) & (scene.y % 3 == 1) & (swell(scene, 3, 0.3) > 0.45), sea[3])
    scene.fill(scene.disc(12, 52, 16, 3), WHITE)
    for x, y, wide, tall in ((12, 50, 10, 4), (22, 52, 4, 2), (1, 51, 4, 3)):
        scene.solid(scene.disc(x, y, wide, tall), (NIGHT, *GREY[:4]), 2)
    landmarks.lighthouse(scene, 13, 48, 18, (RED[1], 0xF05850), sea[3])
    stand(scene, landmarks.boat(0xF05850, sea[3]), "35,48")
    shore = props.ridge(scene, 55.5, 1, 6, 4)
    scene.fill(grown(shore), WHITE)
    scene.shade(shore, (0xD8A860, 0xF8E0A0), (scene.y - 55) / 3)
    stand(scene, landmarks.crab(RED[2]), "34,58")
    stand(scene, pixels("ww...ww ..w.w.. ...w..."), "21,15 31,20")
    return scene


def _lantern_deep() -> Painting:
    scene = Painting(*SCENE)
    rock = (0x100420, 0x200C38, 0x402060, 0x683888, 0xA060B0)
    pink = (0x400838, 0x901868, 0xD83898, 0xF880C0, 0xF8D0E8)
    scene.shade(scene.all, finer((*rock[1:3], 0x305090, 0x3098B8)), 1.1 - scene.away(19, 46) / 30)
    wall = abs(scene.x - 22) > 19 + 2.5 * np.sin(scene.y / 3.1) - np.maximum(16 - scene.y, 0) / 2
    for x, long in ((9, 28), (17, 17), (25, 21), (31, 13), (40, 25)):
        wall |= scene.polygon([(x - 6, 0), (x, long), (x + 6, 0)])
    scene.solid(wall, rock, 2)
    scene.glow(1.1 - scene.away(34, 31) / 13, ORANGE[2], 0.8)
    scene.fill(scene.box(34, 0, 1, 28), BROWN[3])
    scene.paste(landmarks.lantern(ORANGE[2]), 34, 31)
    for x, wide, tall, lean, ramp in (
        (12, 3, 18, -26, pink), (26, 3, 16, 28, VIOLET), (19, 5, 27, 2, CYAN),
    ):  # fmt: skip
        props.crystal(scene, x, 51, wide, tall, lean, ramp)
    floor = props.ridge(scene, 54, 1.2, 4)
    scene.shade(floor, rock[1:], 0.9 - scene.away(20, 53, 2.5) / 26)
    scene.fill(top_of(floor), rock[4])
    stand(scene, landmarks.toadstool(pink[2:]), "37,56")
    stand(scene, landmarks.toadstool(CYAN[2:]), "5,58")
    for x, y in ((16, 30), (31, 43)):
        props.twinkle(scene, x, y, 2, CYAN[4])
    return scene


def _cogs_and_cones() -> Painting:
    scene = Painting(*SCENE)
    fir = (0x103028, 0x206048, 0x489858)
    brass = (ORANGE[1], ORANGE[3], GOLD, YELLOW[4])
    scene.shade(scene.all, finer((0x784088, 0xD05860, 0xF09838, 0xF8E090)), scene.y / 40)
    for x, y, wide in ((8, 9, 11), (13, 11, 9), (36, 16, 12)):
        scene.fill(scene.disc(x, y, wide, 1.2), 0xF8B088)
    scene.fill(scene.disc(9, 33, 6.4), YELLOW[4])
    scene.fill(scene.y > 36 + 1.6 * abs(scene.x % 6 - 3) + np.sin(scene.x / 5), 0xA85048)
    landmarks.cog(scene, 37, 26, 7.5, 8, brass)
    landmarks.cog(scene, 29, 42, 13.5, 11, (GREY[1], GREY[2], GREY[3], WHITE))
    scene.solid(scene.stroke("23,56 29,42 35,56", 1.1), BROWN, 1, NIGHT)
    scene.solid(scene.disc(29, 42, 2.3), (NIGHT, *brass), 1)
    ground = props.ridge(scene, 53, 1, 7)
    scene.shade(ground, (0x985028, 0xD08838, 0xF0B860), 1 - (scene.y - 52) / 8)
    props.specks(scene, ground, 260, (RED[2], GOLD))
    stand(scene, landmarks.pine(fir, BROWN[1]), "2,48 10,51 4,56")
    stand(scene, landmarks.crate(BROWN[2:]), "17,58 39,59")
    stand(scene, pixels(".r rr", r=RED[2]), "19,23 25,7 4,19")
    return scene


def _star_summit() -> Painting:
    scene = Painting(*SCENE)
    sky = (0x080C30, 0x182060, 0x383890, 0x7058B8)
    snow = (0x6880C8, 0xA0B8E8, 0xD8E8F8)
    scene.shade(scene.all, finer(sky), scene.y / 50)
    hem = 27 + 4 * np.sin(scene.x / 6) - scene.x / 6 - scene.y
    scene.glow((hem > 0) * (1 - hem / (14 + 4 * np.sin(scene.x * 1.4))), 0x48F0B0, 0.85, 5)
    props.specks(scene, scene.y < 44, 44, (WHITE, snow[0], snow[1]))
    scene.fill(scene.disc(8, 7, 4.4) & ~scene.disc(10, 5.5, 3.6), YELLOW[4])
    for x, y in ((2, 38), (43, 40)):
        landmarks.peak(scene, x, y, 1, sky[:2], snow[:2], 3)
    scene.glow(1 - scene.away(23, 33) / 16, GOLD, 0.45)
    mountain = landmarks.peak(scene, 23, 30, 1.05, sky[2:], (snow[1], WHITE), 17)
    scene.fill(mountain & (scene.y < 40), sky[1])
    landmarks.shrine(scene, 23, 41, (sky[2], snow[1], 0xC88030))
    for x, y in ((9, 29), (38, 25)):
        props.twinkle(scene, x, y, 2, YELLOW[3])
    scene.shade(props.ridge(scene, 56, 1.2, 6), snow, 1.1 - (scene.y - 55) / 7)
    stand(scene, landmarks.pine((sky[0], 0x184858, snow[2]), BROWN[2]), "4,58 39,59")
    return scene


def sheets() -> dict[str, Image]:
    scenes = (_clover_path, _tide_pools, _lantern_deep, _cogs_and_cones, _star_summit)
    return {f"scene{number}": paint().image() for number, paint in enumerate(scenes, start=1)}
