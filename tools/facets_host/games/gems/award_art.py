"""The pictures of Gems' awards, in the order of its awards.txt."""

from PIL.Image import Image

from facets.ui import theme
from facets_art.badge import Badge, sheet
from facets_art.palette import BLUE, BROWN, GREEN, GREY, RED, VIOLET, YELLOW

_SMALL = ".4w32. 433221 .3221. ..21.."


def _first_cut(badge: Badge) -> None:
    art = """
        ....4444433332....
        ...4w4433333221...
        ..4ww43333332211..
        .4w44333333322211.
        4ww444444333332221
        333322333322221111
        .3332233332221111.
        ..33322333222111..
        ...332233322111...
        ....3322332211....
        .....32233211.....
        ......323321......
        .......3321.......
        ........21........
    """
    badge.stamp(1, 4, art, BLUE)
    badge.glint(16, 3, 2)


def _jeweller(badge: Badge) -> None:
    badge.lit(badge.disc(9.5, 12.5, 6.2) & ~badge.disc(9.5, 12.5, 3.7), YELLOW)
    art = "..4w4332.. .4w433221. 4444333221 .33232211. ..323211.. .y.3221.o. ..yyyyoo.."
    badge.stamp(5, 1, art, RED, y=YELLOW[3], o=YELLOW[1])
    badge.glint(17, 3)
    badge.glint(2, 7, 1, YELLOW[3])


def _avalanche(badge: Badge) -> None:
    slope = badge.polygon("1,3 3,5 4,9 8,12 9,15 13,18 1,18")
    badge.lit(slope, GREY, 2)
    badge.fill(slope & (badge.y < 8 + badge.x % 2), theme.WHITE)
    for x, y, ramp in ((5, 1, YELLOW), (13, 3, VIOLET), (7, 7, GREEN), (13, 9, BLUE)):
        badge.stamp(x, y, _SMALL, ramp)
    badge.stamp(11, 14, "..4w32.. .4w3322. 43332211 .332211. ...21...", RED)


def _fusion(badge: Badge) -> None:
    burst = "9,1 11,5 15,2 14,7 18,9 14,12 16,17 11,14 10,18 8,14 3,17 5,12 1,9 5,7 4,2 8,5"
    badge.flat(badge.polygon(burst), YELLOW[2])
    gem = "...4... ..4w3.. .4w332. 4433221 .33221. ..221.. ...1..."
    badge.stamp(1, 6, gem, RED)
    badge.stamp(12, 6, gem, BLUE)
    badge.fill(badge.disc(9.5, 9, 2.2, 5), YELLOW[4])
    badge.fill(badge.box(9, 4, 2, 11) | badge.box(7, 9, 6, 1), theme.WHITE)


def _pathfinder(badge: Badge) -> None:
    hill = badge.disc(10, 19, 9, 10) & (badge.y < 19)
    badge.lit(hill, GREEN, 2)
    badge.fill(badge.stroke("6,18,1.8 12,15,1.2 8,13,0.9 10,10,0.6") & hill, BROWN[4])
    art = (
        "w43...... w3333322. w33222221 w2222211. w211..... g........ g........ g........ g........"
    )
    badge.stamp(9, 1, art, RED, g=GREY[3])


def _star_gazer(badge: Badge) -> None:
    art = """
        ..........yY.
        ........44yYo
        ......44w3yYo
        ....y4433321o
        ..gyY333221.o
        gggyY2211....
        GGG.o1.......
        .....hh......
        ....h.hb.....
        ...h..h.b....
        ..h...h..b...
    """
    legend = {"y": YELLOW[3], "Y": YELLOW[2], "o": YELLOW[1], "g": GREY[4], "G": GREY[2]}
    badge.stamp(1, 8, art, BLUE, h=BROWN[4], b=BROWN[3], **legend)
    badge.stamp(12, 1, "...4... ..4w3.. 44w3322 .43322. .32.21.", YELLOW)
    badge.glint(5, 4, 2)
    badge.glint(17, 14)


def sheets() -> dict[str, Image]:
    return {"awards": sheet((_first_cut, _jeweller, _avalanche, _fusion, _pathfinder, _star_gazer))}
