"""The pictures of Twist's awards, in the order of its awards.txt."""

import numpy as np
from PIL.Image import Image

from facets.ui import theme
from facets_art.badge import Badge, sheet
from facets_art.paint import placed
from facets_art.palette import BLUE, CYAN, GREEN, GREY, JEWELS, RED, VIOLET, YELLOW


def _first_turn(badge: Badge) -> None:
    ring = badge.disc(9.5, 9.5, 8.9) & ~badge.disc(9.5, 9.5, 6.1)
    gap = (badge.x > 12) & (badge.y > 4) & (badge.y < 12)
    badge.lit(ring & ~gap | badge.polygon("18,1 18,8 11,8"), YELLOW)
    badge.ball(8.5, 9.5, 3.1, RED)


def _orb_weaver(badge: Badge) -> None:
    """The spider of that name, with an orb for a body."""
    badge.fill(badge.box(9, 0, 1, 5), theme.WHITE)
    for leg in ("6,7 3,3 1,5", "6,9 3,8 1,10", "6,11 3,12 2,15", "7,13 5,15 5,18"):
        half = badge.stroke(leg)
        badge.flat(half | np.fliplr(half), GREY[4])
    badge.ball(9.5, 8.5, 4.8, VIOLET)
    badge.stamp(7, 13, "222221 ww22ww wk11kw .1111.", VIOLET)
    badge.fill(badge.box(9, 7, 2, 4) | badge.box(8, 8, 4, 2), YELLOW[2])


def _whirlwind(badge: Badge) -> None:
    art = """
        ...444444443333...
        .44w11111111122332
        4ww443333333332221
        .1223333332222111.
        ..4w44433333222...
        ...122222221111...
        ....4ww443332221..
        .....12222222111..
        .......4w443322...
        .......12222111...
        ......4w43322.....
        ......122211......
        .....4w432........
        ......1211........
        ......432.........
        .......21.........
        ........32........
    """
    badge.stamp(1, 1, art, CYAN)
    badge.ball(15.5, 14.5, 2, RED)
    badge.ball(2.5, 10.5, 2, YELLOW)


def _dizzy(badge: Badge) -> None:
    badge.ball(9.5, 11, 8, YELLOW)
    for x in (4, 11):
        eye = badge.box(x, 8, 5, 5) & ~badge.box(x + 1, 9, 3, 3) & ~badge.box(x, 9, 1, 1)
        badge.fill(badge.box(x, 8, 5, 5), theme.WHITE)
        badge.fill(eye | badge.box(x + 1, 10, 2, 1), theme.NIGHT)
    badge.fill(badge.stroke("7,16 8,15 10,16 11,15 12,15"), RED[1])
    for x, y, ramp in ((1, 2, CYAN), (15, 1, RED)):
        badge.stamp(x, y, ".3. 3w2 .2.", ramp)


def _colour_wheel(badge: Badge) -> None:
    wheel = badge.disc(9.5, 9.5, 9)
    badge.flat(wheel, theme.NIGHT)
    sixth = np.floor(badge.angle(9.5, 9.5) / np.pi * 3 + 3.5) % 6
    for index, ramp in enumerate(JEWELS):
        badge.shade(wheel & (sixth == index), ramp[1:4], 1.3 - badge.away(7, 7) / 10, 0)
    badge.ball(9.5, 9.5, 2.6, GREY)
    badge.fill(badge.stroke(placed([(-1, -7), (1, -7)], 9.5, 9.5, 1, -45)), theme.WHITE)


def _high_spinner(badge: Badge) -> None:
    badge.lit(badge.box(9, 1, 2, 5), YELLOW)
    top = badge.disc(9.5, 8.5, 8.6, 4) | badge.polygon("2,10 17,10 10,17 9,17")
    badge.lit(top, RED, 2)
    for y, ramp in ((7.5, YELLOW), (11, BLUE)):
        band = abs(badge.y - y - 2.2 + ((badge.x - 9.5) / 6) ** 2) < 1
        badge.shade(top & band, ramp[1:], 1.1 - badge.x / 18, 0)
    badge.stamp(9, 17, "43 32", GREY)
    for path in ("1,14 2,16 5,17", "18,14 17,16 14,17"):
        badge.fill(badge.stroke(path), GREEN[4])
    badge.fill(badge.box(5, 6, 2, 1), theme.WHITE)


def _moonwalker(badge: Badge) -> None:
    badge.lit(badge.box(10, 1, 1, 10), GREY)
    badge.lit(badge.polygon("11,1 18,3 18,4 11,6"), RED)
    badge.ball(9.5, 15.5, 8.6, GREY)
    for x, y, radius in ((5, 13, 1.7), (13, 12, 1.2), (11, 17, 2.2)):
        badge.fill(badge.disc(x + 0.6, y + 0.7, radius), GREY[4])
        badge.fill(badge.disc(x, y, radius), GREY[1])
    badge.fill(badge.box(1, 19, 18, 1), theme.NIGHT)
    badge.glint(3, 3, 2, CYAN[3])


def _astronomer(badge: Badge) -> None:
    for leg in ("7,13 4,18", "8,13 11,18"):
        badge.flat(badge.stroke(leg), GREY[3])
    badge.lit(badge.stroke([(2, 14, 1.2), (7, 11, 1.8)]), YELLOW)
    badge.lit(badge.polygon("5,10 11,6 14,10 8,14"), BLUE)
    badge.fill(badge.stroke("11,6 13,10"), CYAN[4])
    badge.stamp(14, 1, "..3.. 33w22 .332. .2.2.", YELLOW)
    badge.glint(4, 4, 1, CYAN[3])


def sheets() -> dict[str, Image]:
    painters = (_first_turn, _orb_weaver, _whirlwind, _dizzy, _colour_wheel, _high_spinner)
    return {"awards": sheet((*painters, _moonwalker, _astronomer))}
