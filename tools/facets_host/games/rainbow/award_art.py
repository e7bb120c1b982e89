"""The pictures of Rainbow's awards, in the order of its awards.txt."""

from PIL.Image import Image

from facets.ui import theme
from facets_art.badge import Badge, sheet
from facets_art.draw import pixels
from facets_art.paint import placed
from facets_art.palette import BLUE, BROWN, CYAN, GREEN, GREY, ORANGE, RED, VIOLET, YELLOW

_CLOUD = "..ww4... .wwww44. wwww4443 w4444333 .333332."


def _first_dig(badge: Badge) -> None:
    art = """
        prrrrrd
        r.....d
        .rrrdd.
        ...h...
        ...h...
        ...h...
        ..4b2..
        w443221
        w443221
        4443221
        4433221
        .43321.
    """
    badge.stamp(6, 1, art, GREY, p=RED[4], r=RED[2], d=RED[1], h=BROWN[4], b=BROWN[3])
    badge.lit(badge.disc(9.5, 19, 9, 6) & (badge.y < 19), BROWN, 2)
    for x, y in ((2, 9), (16, 7)):
        badge.stamp(x, y, "43 32", BROWN)


def _clear_skies(badge: Badge) -> None:
    bow = badge.disc(9.5, 11.5, 9.1, 9.6) & ~badge.disc(9.5, 12, 2.2) & (badge.y < 15)
    badge.flat(bow, theme.NIGHT)
    for band, ramp in enumerate((RED, YELLOW, GREEN, BLUE, VIOLET)):
        inside = badge.disc(9.5, 11.5, 9.1 - 1.4 * band, 9.6 - 1.5 * band)
        badge.shade(bow & inside, ramp[2:4], 1.0 * (badge.x + badge.y < 13), 0)
    for x in (1, 11):
        badge.stamp(x, 12, _CLOUD, BLUE)


def _busy_mole(badge: Badge) -> None:
    art = """
        .....yyyo.....
        ...yyywwyoo...
        ..yyyywwyooo..
        .yyyyyyyooooo.
        ..3332222211..
        ..33k2222k11..
        ..33k2222k11..
        ..3322pp2211..
        ..332prrr211..
        ..3222ww2211..
        ..3222222111..
        ..3222222111..
    """
    badge.stamp(3, 2, art, GREY, y=YELLOW[2], o=YELLOW[1], p=RED[4], r=RED[3])
    badge.lit(badge.disc(9.5, 19, 9, 5) & (badge.y < 19), BROWN, 2)
    for x in (3, 13):
        badge.stamp(x, 12, "4443 4333 w.w.", RED)


def _sun_shower(badge: Badge) -> None:
    for turn in range(8):
        badge.flat(badge.stroke(placed([(0, 5), (0, 6)], 12, 7, 1, 45 * turn)), ORANGE[3])
    badge.ball(12, 7, 4.2, YELLOW)
    cloud = badge.disc(6.5, 9, 3.3) | badge.disc(3, 11, 2.3) | badge.disc(10.5, 11, 2.6)
    badge.lit(cloud | badge.box(3, 11, 8, 3), (0, BLUE[3], BLUE[4], theme.WHITE, theme.WHITE))
    for x, y in ((2, 16), (7, 16), (12, 15)):
        badge.stamp(x, y, ".4 43 32", BLUE)


def _sleuth(badge: Badge) -> None:
    badge.lit(badge.stroke("12,12 17,17", 1.5), RED)
    badge.lit(badge.disc(7.5, 7.5, 7), YELLOW)
    badge.fill(badge.disc(7.5, 7.5, 5.2), YELLOW[0])
    badge.shade(badge.disc(7.5, 7.5, 4.6), CYAN[2:], 1.2 - badge.away(5, 5) / 7, 0)
    badge.paste(pixels(".0000. 00..00 ....00 ...00. ..00.. ...... ..00..", BLUE), 8, 7)
    badge.fill(badge.box(4, 7, 1, 2), theme.WHITE)


def _pot_of_gold(badge: Badge) -> None:
    for x, y in ((9.5, 4), (5.5, 6.5), (13.5, 6.5), (9.5, 7.5)):
        badge.lit(badge.disc(x, y, 2.6), YELLOW)
    badge.flat(badge.box(4, 17, 2, 2) | badge.box(14, 17, 2, 2), GREY[1])
    badge.lit(badge.disc(9.5, 12.5, 8, 5.4) & (badge.y > 9), GREY[:1] + GREY[:4], 3)
    badge.lit(badge.box(2, 8, 16, 2), GREY)
    badge.fill(badge.box(4, 12, 1, 2), theme.WHITE)
    badge.fill(badge.box(9, 12, 2, 2) | badge.box(7, 14, 2, 2) | badge.box(11, 14, 2, 2), GREEN[3])
    badge.fill(badge.box(9, 14, 2, 3), GREEN[2])
    badge.glint(16, 2, 2, YELLOW[3])


def _gold_rush(badge: Badge) -> None:
    badge.lit(badge.box(8, 1, 4, 3), GREY)
    badge.ball(9.5, 11, 7.6, YELLOW)
    dial = badge.disc(9.5, 11, 5.2)
    badge.fill(badge.disc(9.5, 11, 6.1), YELLOW[0])
    badge.fill(dial, theme.WHITE)
    badge.fill(dial & (badge.x > 9) & (badge.y < 12), RED[3])
    badge.fill(badge.box(9, 7, 1, 5) | badge.box(9, 11, 4, 1), theme.NIGHT)
    badge.glint(17, 3, 2, YELLOW[3])


def _eagle_eye(badge: Badge) -> None:
    eye = badge.disc(9.5, 15, 10.2) & badge.disc(9.5, 6, 10.2)
    badge.lit(eye, (0, GREY[3], GREY[4], theme.WHITE, theme.WHITE))
    badge.ball(9.5, 10.5, 4.2, ORANGE)
    badge.fill(badge.disc(9.5, 10.5, 2.2), theme.NIGHT)
    badge.fill(badge.box(8, 9, 1, 1), theme.WHITE)
    badge.lit(badge.polygon("1,3 8,2 18,5 18,7 9,5 1,5"), BROWN)


def sheets() -> dict[str, Image]:
    painters = (_first_dig, _clear_skies, _busy_mole, _sun_shower, _sleuth, _pot_of_gold)
    return {"awards": sheet((*painters, _gold_rush, _eagle_eye))}
