"""The pictures of Blocks' awards, in the order of its awards.txt."""

from PIL.Image import Image

from facets.ui import theme
from facets_art.badge import Badge, sheet
from facets_art.palette import BLUE, BROWN, CYAN, GREEN, GREY, ORANGE, RED, VIOLET, YELLOW

_RAMPS = {"r": RED, "o": ORANGE, "y": YELLOW, "g": GREEN, "c": CYAN, "v": VIOLET, "s": GREY}


def _cells(badge: Badge, x: int, y: int, size: int, rows: str) -> None:
    for down, row in enumerate(rows.split()):
        for across, mark in enumerate(row):
            if mark != ".":
                badge.block(x + across * (size + 1), y + down * (size + 1), size, _RAMPS[mark])


def _first_stack(badge: Badge) -> None:
    _cells(badge, 1, 2, 5, "o.. oyy oog")


def _stone_mason(badge: Badge) -> None:
    for x, y, width in ((1, 15, 5), (7, 15, 6), (14, 15, 5), (1, 10, 8), (1, 5, 4)):
        badge.lit(badge.box(x, y, width, 4), RED if (x + y) % 2 else ORANGE)
    badge.lit(badge.stroke("12,6 17,12", 1.1), BROWN)
    badge.lit(badge.polygon("7,6 13,1 16,4 10,9"), GREY)
    badge.fill(badge.stroke("9,5 12,2"), theme.WHITE)


def _four_deep(badge: Badge) -> None:
    for row, ramp in enumerate((RED, ORANGE, YELLOW, GREEN)):
        for x in (3, 7, 15):
            badge.block(x, 4 + 4 * row, 3, ramp)
        badge.block(11, 1 + 4 * row, 3, (*CYAN[1:], theme.WHITE))
    for x, y in ((1, 2), (17, 1)):
        badge.glint(x, y, 1, CYAN[3])


def _tight_fit(badge: Badge) -> None:
    _cells(badge, 1, 8, 5, "vvv svs")
    art = """
        ...4443....3
        .443223333.3
        432.....3332
        31.......332
        ........2221
    """
    badge.stamp(3, 1, art, YELLOW)


def _clean_sweep(badge: Badge) -> None:
    badge.lit(badge.stroke("17,2 10,9", 1.1), BROWN)
    straw = badge.polygon("8,8 12,12 8,18 5,17 1,13")
    badge.lit(straw, YELLOW, 2)
    for path in ("7,11 3,14", "9,13 6,16"):
        badge.fill(badge.stroke(path), YELLOW[1])
    badge.fill(badge.stroke("8,8 12,12", 1), RED[2])
    badge.dot(8, 8, RED[4])
    badge.glint(15, 15, 2, CYAN[3])
    badge.glint(4, 4, 2, CYAN[3])
    badge.glint(18, 9)


def _quick_hands(badge: Badge) -> None:
    badge.lit(badge.box(8, 1, 4, 3) | badge.box(15, 3, 2, 2), GREY)
    badge.lit(badge.disc(9.5, 11, 7.8), RED, 2)
    badge.fill(badge.disc(9.5, 11, 5.6), BLUE[4])
    badge.fill(badge.disc(10, 11.5, 5.2) & badge.disc(9.5, 11, 5.6), theme.WHITE)
    badge.stamp(7, 7, "...43. ..432. .432.. 443322 ..321. .321.. .21... 2.....", YELLOW)


def _pay_dirt(badge: Badge) -> None:
    for x, y in ((1, 14), (10, 14), (6, 9)):
        badge.lit(badge.box(x, y, 8, 4), YELLOW)
    badge.lit(badge.stroke("14,3 18,11", 0.9), BROWN)
    badge.lit(badge.polygon("8,6 11,2 15,1 18,2 14,3"), GREY)
    badge.glint(4, 6, 2, YELLOW[3])


def _long_haul(badge: Badge) -> None:
    for x, ramp in ((5, VIOLET), (14, CYAN)):
        badge.lit(badge.disc(x, 10, 4.8) & ~badge.disc(x, 10, 1.8), ramp)
    badge.glint(10, 3, 2, YELLOW[3])
    badge.glint(16, 17)


def sheets() -> dict[str, Image]:
    painters = (_first_stack, _stone_mason, _four_deep, _tight_fit, _clean_sweep, _quick_hands)
    return {"awards": sheet((*painters, _pay_dirt, _long_haul))}
