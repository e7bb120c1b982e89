"""The places beside the well, one for each level. mine_art.py has dig's.

Each is 48x84 in 16 colours. Classic shows all of it, the modern modes the lower two thirds, and a
well of twice the size the lowest third. So the sky is on top, and the landmark stands low.
"""

import numpy as np
from PIL.Image import Image

from facets.ui import theme
from facets_art import props
from facets_art.paint import Painting, grown, placed
from facets_art.palette import BLUE, BROWN, CYAN, GREEN, GREY, ORANGE, RED, VIOLET, YELLOW
from facets_host.games.blocks import mine_art
from facets_host.games.blocks.mine_art import SIZE, framed


def _sky(ramp: tuple[int, ...], foot: int) -> Painting:
    scene = Painting(*SIZE)
    scene.shade(scene.all, ramp, (scene.y / foot) ** 1.5)
    return scene


def _mill() -> Image:
    scene = _sky((BLUE[2], BLUE[3], BLUE[4]), 64)
    for x, y, size in ((14, 14, 5), (38, 24, 3), (8, 44, 3)):
        props.cloud(scene, x, y, size, (BLUE[4], theme.WHITE))
    scene.fill(props.ridge(scene, 63, 3, 8, 3), GREEN[3])
    tower = scene.polygon("24,48 32,48 35,71 21,71")
    scene.fill(grown(tower), BROWN[0])
    scene.shade(tower, (BROWN[3], BROWN[4], theme.WHITE), (35 - scene.x) / 11, 0.2)
    scene.solid(scene.disc(28, 48, 5.4) & (scene.y < 50), (BROWN[0], RED[1], RED[2]), 1)
    scene.fill(scene.box(26, 65, 4, 6) | scene.box(27, 58, 2, 3), BROWN[0])
    for turn in (25, 115, 205, 295):
        sail = scene.polygon(placed([(0, -4), (0, -16), (4, -16), (4, -5)], 27, 48, 1, turn))
        scene.fill(grown(sail), BROWN[3])
        scene.fill(sail, theme.WHITE)
        scene.fill(scene.stroke(placed([(0, 0), (0, -17)], 27, 48, 1, turn)), BROWN[0])
    hill = props.ridge(scene, 72, 2, 11, -1.2)
    scene.shade(hill, (GREEN[1], GREEN[2]), (86 - scene.y) / 12)
    scene.fill(hill & scene.stroke([(28, 70, 1.4), (22, 75, 2), (28, 84, 3.4)]), BROWN[4])
    scene.fill(scene.box(8, 68, 2, 6), BROWN[0])
    scene.solid(scene.disc(8.5, 65, 4.5), GREEN[:4], 2)
    props.specks(scene, (scene.y > 74) & (abs(scene.x - 25) > 6), 230, (YELLOW[2], RED[2]))
    return framed(scene, GREEN[2], GREEN[0])


def _lighthouse() -> Image:
    scene = _sky((VIOLET[0], VIOLET[1], 0xD05890, ORANGE[2], ORANGE[3]), 64)
    props.specks(scene, scene.y < 24, 50, (theme.WHITE,))
    scene.fill(scene.disc(12, 63, 7.4), YELLOW[3])
    sea = scene.y > 64
    scene.shade(sea, (BLUE[0], BLUE[1]), (84 - scene.y) / 16)
    glitter = abs(scene.x - 12 + 2 * np.sin(scene.y * 1.9)) < (84 - scene.y) / 3.2
    scene.fill(sea & glitter & (scene.y % 2 == 0), ORANGE[3])
    scene.fill(scene.polygon("31,39 2,32 2,45") & ((scene.x + scene.y) % 2 == 0), YELLOW[3])
    tower = scene.polygon("30,44 36,44 38,70 28,70")
    stripes = scene.y // 6 % 2 == 0
    scene.fill(grown(tower), theme.NIGHT)
    scene.shade(tower, (GREY[2], theme.WHITE), (37 - scene.x) / 4, 0)
    scene.shade(tower & stripes, (RED[1], RED[2]), (37 - scene.x) / 4, 0)
    scene.fill(scene.box(29, 36, 9, 7) | scene.box(27, 42, 13, 2), theme.NIGHT)
    scene.fill(scene.box(30, 37, 7, 5), YELLOW[3])
    scene.solid(scene.polygon("29,35 33,32 37,35"), (theme.NIGHT, RED[1], RED[2]), 1)
    rock = scene.polygon("20,80 23,73 28,69 39,68 47,72 47,80")
    scene.solid(rock, (theme.NIGHT, *GREY[:3]), 2)
    scene.fill(scene.stroke("17,80 24,81 31,80 38,81 46,80"), theme.WHITE)
    for x, y in ((14, 51), (20, 54)):
        scene.fill(scene.stroke([(x - 2, y - 1), (x, y), (x + 2, y - 1)]), VIOLET[0])
    return framed(scene, ORANGE[2], RED[1])


def _pyramid() -> Image:
    scene = _sky((CYAN[1], CYAN[2], CYAN[3], YELLOW[4]), 66)
    scene.fill(scene.disc(11, 39, 7.4) & ((scene.x + scene.y) % 2 == 0), YELLOW[4])
    scene.fill(scene.disc(11, 39, 5.4), theme.WHITE)
    props.cloud(scene, 33, 14, 3, (CYAN[3], theme.WHITE))
    scene.fill(scene.y > 66, ORANGE[3])
    for step in range(7):
        course = scene.box(26 - 3 * step, 43 + 4 * step, 6 + 6 * step, 4)
        shaded = scene.x > 29 + step
        joints = (scene.y % 4 == 2) | ((scene.x + 3 * step) % 6 == 1)
        scene.fill(course, ORANGE[4] if step else YELLOW[2])
        scene.fill(course & (joints | shaded), BROWN[3])
        scene.fill(course & joints & shaded, BROWN[2])
    scene.fill(scene.box(24, 65, 4, 6), BROWN[0])
    dune = props.ridge(scene, 74, 2.5, 8, 0.6)
    scene.shade(dune, (ORANGE[2], ORANGE[3], ORANGE[4]), (85 - scene.y) / 13)
    scene.fill(scene.stroke("7,80 7,71 9,62", 1.1), BROWN[0])
    for tip in ("3,61 1,66", "5,57 2,57", "11,56 15,57", "14,60 17,65"):
        scene.fill(scene.stroke("9,61 " + tip, 1.2), GREEN[1])
        scene.fill(scene.stroke("9,60 " + tip), GREEN[2])
    return framed(scene, YELLOW[2], BROWN[2])


def _pagoda() -> Image:
    pink = (0xC04880, 0xF080B0, 0xF8C0D0)
    scene = _sky((VIOLET[2], VIOLET[3], pink[2], ORANGE[4]), 66)
    props.cloud(scene, 30, 15, 4, (pink[2], theme.WHITE))
    mountain = scene.polygon("-8,72 10,42 16,42 40,72")
    scene.shade(mountain, (VIOLET[1], VIOLET[2]), (22 - scene.x) / 12)
    scene.fill(mountain & (scene.y < 49 + 2 * np.sin(scene.x * 1.5)), theme.WHITE)
    scene.shade(props.ridge(scene, 73, 1.5, 7), (GREEN[0], GREEN[1]), (86 - scene.y) / 12)
    scene.fill(scene.box(31, 33, 1, 9), YELLOW[2])
    for floor, y in enumerate((44, 55, 66)):
        half = 4 + floor
        walls = scene.box(31 - half, y, 2 * half + 1, 10)
        scene.shade(walls, (RED[1], RED[2]), (36 - scene.x) / 5, 0)
        scene.fill(scene.box(30, y + 4, 3, 4), YELLOW[2])
    for floor, y in enumerate((44, 55, 66)):
        reach = 9 + 2 * floor
        roof = [(-reach, -1), (-5, -1), (-2, -4), (2, -4), (5, -1), (reach, -1), (reach - 3, 1)]
        eaves = scene.polygon(placed([*roof, (3 - reach, 1)], 31, y, 1))
        scene.solid(eaves, (theme.NIGHT, CYAN[0], CYAN[1]), 1)
    scene.fill(scene.stroke("7,82 8,74 5,68 8,74 13,68", 1), theme.NIGHT)
    for x, y in ((4, 66), (13, 66), (8, 62)):
        scene.solid(scene.disc(x, y, 4.2, 3.2), (pink[0], *pink), 1)
    props.specks(scene, scene.y > 72, 170, pink[1:])
    return framed(scene, pink[1], VIOLET[1])


def _peaks() -> Image:
    scene = _sky((theme.NIGHT, 0x101848, BLUE[0]), 56)
    props.specks(scene, scene.all, 60, (theme.WHITE, BLUE[3]))
    for y, phase in ((20, 2), (43, 0)):
        above = y + 4 * np.sin(scene.x / 7 + phase) - scene.y
        light = 1 - above / (11 + 3 * np.sin(scene.x * 1.3))
        curtain = (above > 0) & (light > 0)
        scene.shade(curtain, (BLUE[0], CYAN[0], GREEN[1], GREEN[2], GREEN[3]), light)
    for x, y in ((36, 53), (14, 48)):
        peak = scene.polygon([(x, y), (x + 22, y + 28), (x - 22, y + 28)])
        lit = scene.x < x + 1.5 * np.sin(scene.y / 1.7)
        snow = scene.y < y + 11 + 2 * np.sin(scene.x * 1.4)
        for colour, part in ((BLUE[0], peak), (BLUE[1], lit), (BLUE[3], snow)):
            scene.fill(peak & part, colour)
        scene.fill(peak & lit & snow, theme.WHITE)
    scene.shade(props.ridge(scene, 73, 1, 8), (BLUE[3], BLUE[4], theme.WHITE), (86 - scene.y) / 12)
    for x, y in ((6, 66), (13, 69), (43, 67)):
        fir = abs(scene.x - x) <= (scene.y - y) % 4 * 0.6 + (scene.y - y) // 4
        scene.fill(fir & (scene.y >= y) & (scene.y < y + 12), CYAN[0])
    scene.shade(scene.box(24, 72, 13, 7), (BROWN[1], BROWN[2]), scene.y % 2, 0)
    scene.solid(scene.polygon("22,71 26,67 34,67 38,71"), (BLUE[1], BLUE[4], theme.WHITE), 1)
    scene.fill(scene.box(26, 74, 3, 3) | scene.box(32, 74, 3, 5), YELLOW[2])
    return framed(scene, BLUE[4], BLUE[1])


def _volcano() -> Image:
    scene = _sky((0x200818, RED[0], RED[1], RED[2], ORANGE[2]), 74)
    for x, y, size in ((33, 12, 7), (29, 24, 6), (26, 35, 4.5)):
        props.cloud(scene, x, y, size, (0x200818, GREY[0], GREY[1]))
    cone = scene.polygon("-4,79 10,65 19,51 29,51 37,64 52,78")
    scene.fill(grown(cone), theme.NIGHT)
    scene.shade(cone, (0x200818, BROWN[0], BROWN[1]), (38 - scene.x + np.sin(scene.y) * 2) / 22)
    fire = (RED[2], ORANGE[2], YELLOW[2], YELLOW[4])
    plume = scene.polygon("20,51 15,42 21,45 24,37 27,45 33,41 28,51")
    scene.shade(plume, fire, 1.25 - scene.away(24, 51) / 14)
    for path in ("22,52 20,59 22,64 16,71 17,77", "27,52 30,60 29,66 35,76"):
        scene.fill(scene.stroke(path, 1.6), RED[2])
        scene.fill(scene.stroke(path, 0.7), YELLOW[2])
    for x, y in ((10, 39), (38, 36), (40, 47), (7, 51), (16, 33)):
        scene.fill(scene.box(x, y, 2, 2), ORANGE[2])
        scene.fill(scene.box(x, y, 1, 1), YELLOW[4])
    scene.shade(scene.y > 75, fire, 0.5 + 0.4 * np.sin(scene.x / 3 + scene.y * 1.7))
    rocks = scene.disc(4, 82, 8, 5) | scene.disc(42, 83, 9, 5)
    scene.solid(rocks, (theme.NIGHT, BROWN[0], BROWN[1]), 1)
    return framed(scene, RED[3], RED[1])


def _towers() -> Image:
    scene = _sky((0x101848, VIOLET[0], VIOLET[1], 0xD05890), 74)
    props.specks(scene, scene.y < 46, 60, (theme.WHITE, VIOLET[3]))
    scene.fill(scene.disc(11, 39, 5.4) & ~scene.disc(14, 37, 4.6), YELLOW[3])
    for x, y, width in ((2, 57, 7), (13, 53, 6), (33, 49, 6), (41, 56, 6)):
        scene.fill(scene.box(x, y, width, 30), VIOLET[0])
    scene.fill(scene.box(26, 32, 1, 10), GREY[2])
    scene.fill(scene.box(26, 32, 1, 2), RED[3])
    for x, y, width in ((24, 40, 5), (21, 46, 11), (6, 62, 11), (35, 60, 9)):
        tower = scene.box(x, y, width, 76 - y)
        scene.fill(grown(tower), theme.NIGHT)
        scene.shade(tower, (0x101848, BLUE[0]), (x + width - scene.x) / 5, 0)
        scene.fill(scene.box(x, y, width, 1), CYAN[2])
        windows = tower & ((scene.x - x) % 2 == 1) & ((scene.y - y) % 3 == 0) & (scene.y > y)
        scene.fill(windows, BLUE[1])
        scene.fill(windows & ((scene.x * 7 + scene.y * 11) % 5 < 3), YELLOW[3])
    scene.fill(scene.y > 74, theme.NIGHT)
    scene.fill(scene.box(0, 78, 48, 1) | ((scene.y > 78) & (scene.x % 12 < 2)), GREY[2])
    for x in (9, 20, 31):
        scene.fill(scene.box(x, 73, 10, 5), theme.WHITE)
        scene.fill(scene.box(x + 1, 74, 8, 2) & (scene.x % 3 != 0), BLUE[1])
        scene.fill(scene.box(x, 77, 10, 1), RED[3])
    return framed(scene, VIOLET[3], VIOLET[1])


def _moon() -> Image:
    scene = _sky((theme.NIGHT, 0x101848), 84)
    props.specks(scene, scene.all, 70, (theme.WHITE, BLUE[2], GREY[2]))
    props.twinkle(scene, 34, 14, 3, BLUE[3])
    earth = scene.disc(13, 42, 8.4)
    light = 1.2 - scene.away(10, 39) / 11
    scene.shade(earth, (BLUE[0], BLUE[2], BLUE[3]), light)
    land = scene.disc(10, 39, 3, 4) | scene.disc(13, 45, 2, 3) | scene.disc(19, 40, 2.4)
    scene.shade(earth & land, (GREEN[1], GREEN[3]), light)
    ground = scene.disc(22, 122, 52)
    scene.shade(ground, GREY[1:4], (88 - scene.y) / 17)
    for x, y, size in ((10, 77, 4), (25, 80, 3), (39, 78, 2.5)):
        scene.fill(scene.disc(x, y + 1, size, size / 2), theme.WHITE)
        scene.fill(scene.disc(x, y, size, size / 2), GREY[1])

    def part(*corners: tuple[float, float]) -> np.ndarray:
        return scene.polygon(
            placed([*corners, *[(-x, y) for x, y in corners[::-1]]], 32, 51, 1, 20)
        )

    scene.fill(part((3, 9), (3.5, 13), (0, 22)), ORANGE[2])
    scene.fill(part((1.5, 9), (1.5, 13), (0, 17)), YELLOW[3])
    scene.solid(part((4, 1), (8, 7), (8, 11), (3, 8)), (theme.NIGHT, RED[1], RED[2]), 1)
    hull = part((0, -17), (3, -12), (4.5, -5), (4.5, 2), (3, 8))
    scene.solid(hull, (theme.NIGHT, *GREY[2:4], theme.WHITE, theme.WHITE), 2)
    scene.fill(hull & part((6, -19), (6, -10)), RED[2])
    scene.solid(scene.disc(33, 48, 2), (BLUE[0], BLUE[2], BLUE[3]), 1)
    return framed(scene, GREY[3], GREY[1])


def sheets() -> dict[str, Image]:
    places = (_mill, _lighthouse, _pyramid, _pagoda, _peaks, _volcano, _towers, _moon)
    return {f"place{n}": paint() for n, paint in enumerate((*places, *mine_art.PLACES), 1)}
