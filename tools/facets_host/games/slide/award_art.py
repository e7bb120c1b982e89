"""The pictures of Slide's awards, in the order of its awards.txt."""

from PIL.Image import Image

from facets.ui import theme
from facets_art.badge import Badge, sheet
from facets_art.palette import BLUE, BROWN, GREEN, GREY, ORANGE, RED, VIOLET, YELLOW

_HEART = """
    .443..332.
    4w43333221
    4w33332221
    3333322221
    .33222221.
    ..322211..
    ...2211...
    ....11....
"""


def _first_slide(badge: Badge) -> None:
    badge.block(6, 3, 13, BLUE)
    art = "....4... ....43.. 4w44433. 43333322 2222221. ....21.. ....1..."
    badge.stamp(9, 6, art, YELLOW)
    for x, y in ((2, 5), (1, 9), (2, 13)):
        badge.flat(badge.box(x, y, 5 - x, 1), theme.WHITE)


def _matchmaker(badge: Badge) -> None:
    badge.stamp(1, 3, _HEART, VIOLET)
    badge.stamp(9, 9, _HEART, RED)
    badge.glint(15, 3, 2, YELLOW[3])
    badge.glint(4, 15, 1, YELLOW[3])


def _on_a_roll(badge: Badge) -> None:
    """A die that shows five, in flames."""
    flames = "1,14 1,7 3,9 4,3 7,6 9,1 12,5 15,2 16,8 18,6 18,14 15,18 4,18"
    badge.flat(badge.polygon(flames), RED[2])
    badge.fill(
        badge.polygon("2,14 2,11 4,11 5,6 7,8 9,4 12,8 14,5 15,10 17,10 17,14 14,18 5,18"),
        YELLOW[2],
    )
    badge.block(5, 8, 11, (0, GREY[2], GREY[4], theme.WHITE, theme.WHITE))
    for x, y in ((6, 9), (12, 9), (9, 12), (6, 15), (12, 15)):
        badge.fill(badge.box(x + 1, y + 1, 2, 2), RED[1])


def _four_pairs(badge: Badge) -> None:
    for x, y, ramp in ((1, 1, RED), (11, 1, BLUE), (1, 11, GREEN), (11, 11, VIOLET)):
        badge.block(x, y, 5, ramp)
        badge.block(x + 3, y + 3, 5, ramp)
        badge.dot(x + 5, y + 5)


def _dragon_slayer(badge: Badge) -> None:
    """Its head, over a sword."""
    badge.stamp(
        1,
        15,
        "..y............... bbyw44444444444w4. ddo333333333333322 ..o...............",
        GREY,
        y=YELLOW[3],
        o=YELLOW[1],
        b=RED[3],
        d=RED[1],
    )
    art = """
        ..h..........h..
        ..hb...43...bh..
        ...hb443332bh...
        3..4443333222..1
        334kk33332kkk211
        .33yykk32kkyy11.
        ..3yyky32ykyy1..
        .3.3333432221.1.
        ....33433221....
        ....33k32k21....
        ....3wkkkkw1....
        ....2krrrrk1....
        .....222111.....
    """
    badge.stamp(2, 1, art, GREEN, h=YELLOW[4], b=BROWN[4], y=YELLOW[2], r=RED[2])


def _deep_delver(badge: Badge) -> None:
    """Steps down through an arch, to a light."""
    arch = (badge.disc(9.5, 9.5, 9) & (badge.y < 10)) | badge.box(1, 10, 18, 9)
    badge.lit(arch, GREY, 2)
    for path in ("1,9 4,9", "15,9 18,9", "1,14 4,14", "15,14 18,14", "4,3 6,5", "15,3 13,5"):
        badge.fill(badge.stroke(path) & arch, GREY[0])
    door = badge.disc(9.5, 9.5, 5.2) | badge.box(5, 10, 10, 9)
    badge.flat(door, theme.NIGHT)
    for step in range(4):
        tread = badge.box(8 - step, 10 + 2 * step + (step > 2), 4 + 2 * step, 1 + (step > 1))
        badge.fill(tread, ORANGE[1 + step] if step < 3 else YELLOW[3])
    badge.dot(8, 7, RED[3])
    badge.dot(11, 7, RED[3])


def sheets() -> dict[str, Image]:
    painters = (_first_slide, _matchmaker, _on_a_roll, _four_pairs, _dragon_slayer, _deep_delver)
    return {"awards": sheet(painters)}
