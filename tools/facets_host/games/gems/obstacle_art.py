"""The journey's relic, hole and crates, on the board and as goals."""

from PIL.Image import Image

from facets_art import palette
from facets_art.draw import outlined, pixels

_ROCK = (0x181828, 0x282840, 0x383858, 0x484868, 0x585878)
_IVORY = (0x585878, 0x9890A8, 0xC8C0C8, 0xE8E0E0, 0xF8F8F0)
_IRON = {"i": palette.GREY[3], "j": palette.GREY[1]}


def relic() -> Image:
    """An idol, in the one colour that no gem has."""
    art = """
        .4..4w43..2.
        .4444443332.
        ..4w443332..
        ..4kk33kk1..
        ..4ek33ek1..
        ..43332221..
        ...3k00k1...
        ....3221....
        .4443ee3221.
        .43.3ef2.11.
        ...433221...
        .4w43332211.
    """
    return outlined(pixels(art, _IVORY, e=palette.RED[3], f=palette.RED[1]))


def hole() -> Image:
    """Dull rock that joins up with its like, so that the eye takes it for the board's edge."""
    art = """
        44444301444433
        43333201433332
        33333201333222
        33232201333322
        32222101322221
        11111100111111
        00000000000000
        43014444444333
        32014333333332
        22013333323322
        22013323333222
        21013222222221
        11011111111111
        00000000000000
    """
    return pixels(art, _ROCK)


def crate(hits: int) -> Image:
    """Iron bands mark one that takes two hits."""
    plain = """
        444444444443
        433333333321
        430111114321
        431222243011
        431222430121
        431224301221
        431243012221
        431430122221
        434301222221
        433012222221
        422222222221
        311111111110
    """
    banded = """
        wiii3333iiij
        ikij2222ikij
        iiij1111iiij
        ijjj0000jjjj
        3210wiii0210
        3210ikkj0210
        3210ikij0210
        3210ijjj0210
        wiii0000iiij
        ikij2222ikij
        iiij1111iiij
        jjjj0000jjjj
    """
    return outlined(pixels(banded if hits > 1 else plain, palette.BROWN, **_IRON), corners=True)


def small_ones() -> list[Image]:
    """The relic and a crate, as goals."""
    idol = "4.443.2 .44332. .k33k1. .33221. ..321.. 443e221 .43221."
    box = "4444443 4111431 4124301 4143021 4430221 4222221 3111110"
    return [outlined(pixels(idol, _IVORY, e=palette.RED[3])), outlined(pixels(box, palette.BROWN))]
