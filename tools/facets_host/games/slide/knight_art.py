"""The hero's poses, each 64x32. He faces right, and stands on the row above the last three."""

from PIL import Image as Images
from PIL.Image import Image, Transpose

from facets.ui import theme
from facets_art import props
from facets_art.draw import blank, outlined, paste, pixels, silhouette
from facets_art.paint import Painting
from facets_art.palette import BLUE, BROWN, GREEN, RED, VIOLET, YELLOW
from facets_host.games.slide.art import _columns
from facets_host.games.slide.cover import _STEEL, _flame

_LEGEND = {"r": RED[1], "R": RED[2], "b": BLUE[1], "B": BLUE[2], "y": YELLOW[2], "o": BROWN[1]}
# Looking ahead, and hanging.
_HEADS = """
    ..rRRRr.....  ............
    .rRRRRRr....  ...rRRRr....
    rRr.4443....  ..rRRRRRr...
    rr.4ww4332..  .rRr4443....
    r.4w4433322.  .rr4ww4332..
    ..4w4333332.  .r4w4433322.
    ..4433kkkkkk  ..4w4333332.
    ..4333kkwkwk  ..443333332.
    ..333332222.  ..4333kkkkkk
    ..233322121.  ..2333kk2k2k
    ...2222111..  ...22221111.
"""
_TORSO = "443bbb1. w432Bbb1 432BBbb1 32BByBb1 bBByyyb1 bBBByBb1 oooooyoo bBBbbbb1"
# Hanging, and streaming twice.
_CAPES = """
    .....rr  ....rRr  .....Rr
    ....rRr  ..rRRRr  r..rRRr
    ....RRr  rRRRRrr  RRRRRrr
    ...rRrr  RRRRrrr  rRRRrrr
    ...RRrr  rRrrrr.  .rRrrrr
    ...RRrr  .rr.rr.  ..rrrr.
    ..rRrrr  .r...r.  ..rr...
    ..RRrr.  .......  .......
    ..Rrrr.  .......  .......
    ..r.r..  .......  .......
"""
# Standing, the four steps of a stride, and kneeling.
_LEGS = """
    ...432..432...  ...322.4432...  ....322432....  ...4432.322...  ....432322....  ..............
    ...432..432...  ..322...4432..  ..3221.432....  ..4432...322..  ..4432.322....  ..............
    ..432....432..  .221.....432..  ..21...432....  .432.....322..  ..32...322....  ....4324443...
    ..321....321..  221.......321.  ..1....321....  321.......221.  ..2....221....  ....432..432..
    ..321....321..  21........3222  .......321....  32........2211  .......221....  .32332...321..
    ..3322...33221  ..........221.  .......33221..  ..........111.  .......22211..  32221....33221
"""
_SHIELD = "yyyyyy yRRwRy yRwwwy yRRwRy yrRwry .yrry. ..yy.."
_SWORD = "..w.. " + ".4w2. " * 9 + "yyyyy .433. ..o.."
_HEART = ".RR.RR. RwRRRRr RRRRRRr .RRRRr. ..RRr.. ...r..."
_COIN = ".yyyy. ywwyyo ywyoyo yyyoyo yyooyo .oooo."
_SKULL = ".wwww3. wwwwww3 wkkwkk3 wkkwkk3 .wwkw3. .w3w33."


def _part(art: str) -> Image:
    return outlined(pixels(art, _STEEL, **_LEGEND))


def _knight(
    legs: int = 0, cape: int = 0, sword: str = "ready", drop: int = 0, bow: int = 0
) -> Image:
    """`drop` lowers all above the legs, and `bow` hangs his head."""
    knight = blank(64, 32)
    blade = _part(_SWORD)
    paste(knight, _part(_columns(_CAPES)[cape]), 0, 13 + drop)
    paste(knight, _part(_columns(_LEGS)[legs]), 3, 22)
    paste(knight, _part(_TORSO), 6, 14 + drop)
    if sword in ("ready", "planted", "thrust"):
        paste(knight, _part("4433 3322"), 13, 17 + drop)
    paste(knight, _part(_columns(_HEADS)[bow]), 3 + bow, 3 + drop + bow)
    if sword == "ready":
        paste(knight, blade, 16, 6 + drop)
    elif sword == "high":
        paste(knight, _part(".43 432 32. 2.."), 14, 12 + drop)
        paste(knight, blade, 16, 0)
    elif sword == "thrust":
        paste(knight, blade.transpose(Transpose.ROTATE_270), 15, 14 + drop)
    elif sword == "planted":
        paste(knight, blade.transpose(Transpose.FLIP_TOP_BOTTOM), 17, 15)
    if sword == "shield":
        return paste(knight, _part(_SHIELD), 14, 11 + drop)
    return paste(knight, _part(_SHIELD), 5, 16 + drop)


def _aglow(knight: Image, colour: int) -> Image:
    return paste(outlined(silhouette(knight, colour), colour).crop((1, 1, 65, 33)), knight, 0, 0)


def _sparkling(knight: Image, colour: int, *spots: tuple[int, int, int]) -> Image:
    scene = Painting(64, 32)
    scene.paste(knight, 32, 16)
    for x, y, size in spots:
        props.twinkle(scene, x, y, size, colour)
    return scene.image()


def _healed(step: int) -> Image:
    knight = paste(_aglow(_knight(sword="high"), GREEN[3]), _part(_HEART), 24, 9 - 5 * step)
    spots = ((2, 22, 2), (25, 24, 3), (3, 4, 2)), ((2, 12, 3), (27, 18, 2), (22, 26, 2))
    return _sparkling(knight, GREEN[3], *spots[step])


def _looting(step: int) -> Image:
    knight = paste(_knight(sword="high", cape=step), _part(_COIN), 24, 10 - 6 * step)
    return _sparkling(knight, YELLOW[2], (33 - step, 9 - 6 * step, 2))


def _cursed(step: int) -> Image:
    knight = _aglow(_knight(sword="planted", drop=1 + step, bow=1), VIOLET[2])
    skull = outlined(outlined(pixels(_SKULL, _STEEL)), VIOLET[2])
    return paste(knight, skull, 20 + 2 * step, 2 - 2 * step)


def _burning(step: int) -> Image:
    scene = Painting(64, 32)
    _flame(scene, f"9,25,7 {5 + 3 * step},14,8 {2 + 7 * step},1,1")
    _flame(scene, f"17,25,4 {18 - step},14,4 {15 + 3 * step},3,.6")
    knight = _knight(legs=1 + 2 * step, cape=1 + step, sword="shield", drop=1)
    scene.paste(knight if step else _charred(knight), 32, 16)
    return scene.image()


def _charred(knight: Image) -> Image:
    sooty = Images.blend(knight, silhouette(knight, RED[1]), 0.6)
    return paste(_aglow(sooty, YELLOW[2]), pixels("w.w"), 12, 12)


def _fallen(step: int) -> Image:
    """Toppling backwards, and then flat, with his sword left standing."""
    knight = _knight(sword="none", bow=1).crop((0, 0, 32, 32))
    picture = paste(blank(64, 32), _part(_SWORD).transpose(Transpose.FLIP_TOP_BOTTOM), 29, 15)
    if not step:
        return paste(picture, knight.rotate(35, center=(12, 26), translate=(8, 0)), 0, 0)
    lying = blank(32, 32)
    paste(lying, knight.crop((3, 0, 18, 32)), 0, 0)
    return paste(picture, lying.transpose(Transpose.ROTATE_90).crop((2, 17, 32, 32)), 0, 16)


def poses() -> dict[str, Image]:
    """The board's code expects the first two where they are."""
    found = {
        "stand": _knight(),
        "tired": paste(
            _knight(sword="planted", drop=1, bow=1), pixels(".B Bw BB", B=BLUE[2]), 19, 6
        ),
        "thrust": _knight(legs=1, cape=1, sword="thrust", drop=1),
        "guard": _knight(legs=5, cape=2, sword="shield", drop=3),
        "cheer": _sparkling(_knight(cape=1, sword="high"), theme.WHITE, (19, 3, 3)),
        "kneel": _knight(legs=5, sword="planted", drop=3, bow=1),
    }
    for step in range(4):
        found[f"stride{step}"] = _knight(1 + step, 1 + step // 2, drop=1 - step % 2)
    pairs = {"heal": _healed, "loot": _looting, "sick": _cursed, "burn": _burning, "fall": _fallen}
    return found | {f"{name}{step}": pairs[name](step) for name in pairs for step in range(2)}
