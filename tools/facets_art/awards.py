"""The gallery's shared pictures: the awards over all games, their banner, and the stock medal."""

from PIL.Image import Image

from facets.ui import theme
from facets_art import props
from facets_art.badge import Badge, sheet
from facets_art.lettering import logo
from facets_art.paint import Painting, placed
from facets_art.palette import BLUE, BROWN, CYAN, GREEN, GREY, ORANGE, RED, VIOLET, YELLOW

_COLOUR = 0x9050F0
_GOLD = (ORANGE[0], ORANGE[1], ORANGE[3], YELLOW[2], YELLOW[4])
_VELVET = (0x180830, 0x281050, 0x401878, 0x6028A8, 0x8848D0)


def _all_rounder(badge: Badge) -> None:
    """A stone of each game's colour, on one brooch."""
    badge.lit(badge.disc(9.5, 10, 8), YELLOW, 3)
    for turn, ramp in enumerate((RED, CYAN, BLUE, ORANGE, GREEN)):
        x, y = placed([(0, -6.4)], 9.5, 10, 1, 72 * turn)[0]
        badge.ball(int(x) + 0.5, int(y) + 0.5, 2.3, ramp)
    badge.glint(9, 10)


def _regular(badge: Badge) -> None:
    """A calendar's leaf, with 100 on it."""
    badge.lit(badge.box(1, 3, 18, 16), (*GREY[:1], GREY[3], GREY[4], theme.WHITE, theme.WHITE))
    badge.lit(badge.box(1, 3, 18, 5), RED)
    for x in (5, 13):
        badge.stamp(x, 1, "w3 43 32 21", GREY)
    badge.fill(badge.box(4, 10, 2, 7) | badge.box(3, 11, 1, 1), BLUE[1])
    for x in (7, 12):
        nought = badge.box(x, 11, 4, 5) | badge.box(x + 1, 10, 2, 7)
        badge.fill(nought & ~badge.box(x + 1, 11, 2, 5), BLUE[1])


def _devoted(badge: Badge) -> None:
    art = """
        hhhhhhhhhhhhhb
        bbbbbbbbbbbbdd
        .b.wggggggc.d.
        .b.wggggggc.d.
        .b.w433332c.d.
        .b.g433221c.d.
        .b..g3321c..d.
        .b...g32c...d.
        .b....32....d.
        .b....g2....d.
        .b...wg2c...d.
        .b..wgg2gc..d.
        .b.wggg3ggc.d.
        .b.wgg432gc.d.
        .b.g433222c.d.
        .b.43322211.d.
        hhhhhhhhhhhhhb
        bbbbbbbbbbbbdd
    """
    badge.stamp(3, 1, art, YELLOW, h=BROWN[4], b=BROWN[3], d=BROWN[2], g=CYAN[3], c=CYAN[1])


def _collector(badge: Badge) -> None:
    art = """
        ....4w44333322....
        .33.1222221111.22.
        3..34w433322212..1
        3...4w4332r2211..1
        3...4w433rrr211..1
        .3..4433rrprr11.1.
        ..3343333rrr2111..
        .....33332r211....
        ......3332211.....
        .......3321.......
        ........31........
        ........31........
        .......4321.......
        .....44332211.....
        ....hhhhhhhhhb....
        ....hbb4333bbd....
        ....bddddddddd....
    """
    badge.stamp(1, 2, art, YELLOW, r=RED[2], p=RED[4], h=BROWN[3], b=BROWN[2], d=BROWN[1])


def _medal(badge: Badge) -> None:
    badge.lit(badge.polygon("12,1 16,1 11,9 8,9"), BLUE)
    badge.lit(badge.polygon("3,1 7,1 11,9 8,9"), RED)
    badge.lit(badge.disc(9.5, 12.5, 6.2), YELLOW, 2)
    badge.fill(
        badge.polygon("9,9 10,9 11,11 13,12 11,13 12,16 10,14 9,14 7,16 8,13 6,12 8,11"), ORANGE[1]
    )
    badge.dot(6, 9)


def _banner() -> Image:
    scene = Painting(*props.BANNER)
    scene.shade(scene.all, _VELVET, 1 - scene.away(80, 14, 1.5) / 100)
    props.specks(scene, scene.all, 50, (VIOLET[3], YELLOW[2], VIOLET[2]))
    for x, painter in ((12, _collector), (148, _medal)):
        scene.paste(sheet([painter]), x, 11)
    for x, word in ((47, "ALL"), (98, "GAMES")):
        scene.paste(logo(word, [_GOLD], 0, (1.5, 1.8, 1.6), gap=1, depth=1), x, 11)
    return props.banner(scene, _COLOUR)


def sheets() -> dict[str, Image]:
    return {
        "awards": sheet((_all_rounder, _regular, _devoted, _collector)),
        "medal": sheet([_medal]),
        "banner": _banner(),
    }
