"""Slide's two sets of tiles, their pops, the dragon, the shop's wares and the help pictures."""

import math

from PIL import Image as Images
from PIL import ImageStat
from PIL.Image import Image, Resampling

from facets.ui import icons, theme
from facets_art.draw import (
    arrow,
    blank,
    box,
    centred,
    help_strip,
    icon_plate,
    outlined,
    paste,
    pixels,
    place_row,
    radial,
    silhouette,
    tiled,
    words,
)
from facets_art.palette import BLUE, BROWN, GREEN, GREY, ORANGE, RED, VIOLET, YELLOW, Ramp

CELL = 24
FACE = 22  # a tile, less the gap around it
POP = 26

# Star, drop, clover, moon and flame.
_CLASSIC = """
    ......ww......  ......ww......  ....wwww4.....  ....wwww4.....  ......w.......
    ......w4......  ......w4......  ...wwww444....  ..wwww44......  ......ww......
    .....ww44.....  .....ww44.....  ...www4444....  .www443.......  .....www4.....
    .....ww44.....  .....ww44.....  ...ww44443....  .ww443......w.  .....www44....
    wwwwwww444444w  ....www444....  ....444433....  www44......www  ..w..ww444....
    .wwwwww444443.  ...wwww4444...  .www.4443.ww4.  ww443.......w.  .ww.www4444...
    ..wwww444443..  ...www44444...  wwww44444ww444  ww443.........  .wwwww44444.4.
    ...www44443...  ..www4444443..  www44444444443  w4443.........  .wwww44244444.
    ...ww444443...  ..w2w4444443..  ww444444444443  w44444........  .www442244443.
    ...w4443443...  ..w244444433..  w4444343444433  .444444.....4.  .ww4422224443.
    ..w44433.443..  ..4424444433..  .4433.43.4333.  .444444444443.  .w44221122443.
    ..w443....43..  ...44224333...  ......43......  ..4444444433..  ..4422112243..
    ..43.......3..  ....433333....  .....443......  ....433333....  ...43211233...
"""
_HEART = """
    ..3333....3333..
    .344433..333322.
    34ww433333322221
    34w4333332222221
    3443333222222221
    3333322222222211
    3333222222222211
    .33222222222211.
    ..322222222211..
    ...2222222211...
    ....22222211....
    .....222211.....
    ......2211......
    .......11.......
"""
_COIN = """
    .....444433.....
    ...4443333332...
    ..443311113322..
    .44311222222331.
    .431222w4222231.
    4431222w42222321
    43122ww443332231
    431222w433312231
    4312222433122231
    3312224313312231
    3321223112311321
    .33222122221321.
    .33322222223321.
    ..233333333211..
    ...2222221111...
    .....111111.....
"""
_BOMB = """
    ...........y..o.
    .........bb.yw..
    ........b..bwwy.
    ......333...y...
    .....k221k.o..o.
    ...11122111.....
    ..1233211110....
    .123w32111100...
    .123321111100...
    11222111111000..
    11111111111000..
    11111111110000..
    .111111110000...
    .011111000010...
    ..0000000110....
    ....000000......
"""
_SKULL = """
    ....wwww44....
    ..wwwwww4444..
    .wwwww4444443.
    wwww4444444433
    www44444444433
    w4kkk4444kkk33
    wkkkkk44kkkkk3
    4kkrkk44kkrkk3
    4kkkk4444kkkk3
    44kk44kk44kk33
    .44444kk44433.
    ..3444444332..
    ...4k4kk4k3...
    ...w4w44443...
    ....333332....
"""
# The dragon's left half: calm, drawing breath, and hit.
_DRAGON = """
    .w.......  .w.......  .........
    .wh......  .wh......  ww.......
    .whh...3.  .whh...3.  .whh...3.
    ..hh3.333  ..hh3.333  ..hh3.333
    3..343333  3..343333  ...343333
    33.433322  33kk33322  ...433322
    .33kk3322  .33kkk322  333k33322
    .23yykk22  .23wwrkk2  .233kk322
    ..2yyky32  ..2wwrw32  ..2kk3332
    .122yy343  ..2222343  ..2222343
    1.1223433  ..1233k33  ..1223433
    ...123k33  ..1k22222  ...123k33
    ...123332  ..1kwkwkk  ...123332
    ...1k2222  ..1krooyy  ...1kkkkk
    ...1wkkkk  ..1kroyyw  ...1wkrrr
    ....w1222  ...1wroyy  ....1kkrr
    .....1111  ....11111  .....1111
"""
# Coins, begin, vigour, herbs, powder, armour and charm.
_WARES = """
    ..443..  .....ww  .33.33.  ....433  ....y.o  4444333  ..444..
    .43322.  ....ww3  3w32221  ..44321  ...b.y.  4w43221  .4...2.
    4331321  .b.ww3.  3322221  .433121  .222...  4433221  ..4.2..
    4321321  ..bw3..  3222211  .431221  2w3221.  4332211  ..4w2..
    3321321  ..bb...  .22211.  .31221.  233211.  .32211.  .43321.
    .22221.  .b..b..  ..211..  .1.11..  222111.  ..221..  ..321..
    ..111..  y......  ...1...  1......  .1111..  ...1...  ...1...
"""
_QUERY = ".3333. 33..33 ....33 ...33. ..33.. ..33.. ...... ..33.."
_EXTRA = {"y": YELLOW[2], "o": ORANGE[2], "r": RED[2], "b": BROWN[4], "h": YELLOW[3]}
_CLASSIC_RAMPS = (YELLOW, BLUE, GREEN, VIOLET, RED)
_QUEST_RAMPS = (RED, GREEN, ORANGE, BLUE, VIOLET)


def _columns(art: str) -> list[str]:
    rows = (line.split() for line in art.strip().splitlines())
    return [" ".join(column) for column in zip(*rows, strict=True)]


def _plate(size: int, light: int, face: int, shade: int, edge: int) -> Image:
    """A thick tile, lit from the top left."""
    plate = blank(size, size)
    box(plate, 0, 0, size, size, edge, 3)
    box(plate, 0, 0, size, size - 1, shade, 3)
    box(plate, 0, 0, size - 1, size - 3, light, 3)
    box(plate, 1, 1, size - 2, size - 4, face, 2)
    return plate


def _on(plate: Image, motif: Image) -> Image:
    return paste(plate, centred(motif, plate.width, plate.height - 2), 0, 0)


def _ramp_plate(ramp: Ramp, face: int = 2, size: int = FACE) -> Image:
    return _plate(size, ramp[face + 1], ramp[face], ramp[face - 1], ramp[max(face - 2, 0)])


def _classic_motifs() -> list[Image]:
    arts = _columns(_CLASSIC)
    motifs = [pixels(art, ramp) for art, ramp in zip(arts, _CLASSIC_RAMPS, strict=True)]
    # The drop is dark on light, or without colour it would pass for the flame.
    motifs[1] = pixels(arts[1], (0, 0, theme.WHITE, BLUE[0], BLUE[1]), w=BLUE[2])
    return motifs


def _classic_tiles() -> list[Image]:
    faces = (2, 3, 2, 1, 2)
    return [
        _on(_ramp_plate(ramp, face), outlined(motif, ramp[0]))
        for motif, ramp, face in zip(_classic_motifs(), _CLASSIC_RAMPS, faces, strict=True)
    ]


def _wall(width: int, height: int, ramp: Ramp) -> Image:
    wall = blank(width, height, ramp[0])
    for course, y in enumerate(range(0, height, 5)):
        for x in range(-5 * (course % 2), width, 10):
            box(wall, x, y, 9, 4, ramp[1])
            box(wall, x, y, 8, 3, ramp[3])
            box(wall, x + 1, y + 1, 8, 2, ramp[2])
    return wall


def _bomb(ramp: Ramp = GREY) -> Image:
    return pixels(_BOMB, ramp, **_EXTRA)


def _quest_motifs() -> list[Image]:
    heart, coin = pixels(_HEART, RED), pixels(_COIN, YELLOW)
    return [heart, coin, _wall(14, 14, ORANGE), _bomb(), pixels(_SKULL, GREY, **_EXTRA)]


def _quest_tiles() -> list[Image]:
    heart, coin, _, bomb, skull = _quest_motifs()
    return [
        _on(_plate(FACE, theme.WHITE, RED[4], RED[3], RED[1]), outlined(heart, RED[0])),
        _on(_ramp_plate(GREEN, 1), outlined(coin, GREEN[0])),
        paste(_plate(FACE, ORANGE[3], ORANGE[0], ORANGE[0], RED[0]), _wall(19, 19, ORANGE), 1, 1),
        paste(_ramp_plate(BLUE, 3), outlined(bomb), 3, 1),
        _on(_ramp_plate(VIOLET, 1), outlined(skull)),
    ]


def _back() -> Image:
    return _on(_ramp_plate(GREY, 1), outlined(pixels(_QUERY, GREY), GREY[0]))


def _dragons() -> list[Image]:
    plates = (
        _plate(FACE, YELLOW[2], RED[0], YELLOW[1], YELLOW[0]),
        _plate(FACE, YELLOW[4], RED[2], YELLOW[2], YELLOW[0]),
        _plate(FACE, theme.WHITE, YELLOW[4], YELLOW[2], YELLOW[0]),
    )
    heads = [" ".join(row + row[::-1] for row in half.split()) for half in _columns(_DRAGON)]
    return [
        paste(plate, outlined(pixels(head, GREEN, **_EXTRA)), 1, 0)
        for plate, head in zip(plates, heads, strict=True)
    ]


def _fire(stage: int) -> Image:
    """A flash, a fireball, and smoke."""
    hot = (theme.WHITE, theme.WHITE, YELLOW[3], YELLOW[2], ORANGE[2])
    ball = (YELLOW[4], YELLOW[2], ORANGE[3], ORANGE[2], RED[2], RED[1])

    def colour_at(x: float, y: float) -> int | None:
        angle = math.atan2(y, x)
        if stage == 2:
            for puff in range(6):
                dx, dy = x - 7 * math.cos(puff * 1.05), y - 7 * math.sin(puff * 1.05)
                if math.hypot(dx, dy) < 2.6 + puff % 2:
                    return GREY[3] if dx + dy < -1.5 else GREY[2] if dx + dy < 1.5 else GREY[1]
            return None
        spikes = 9.4 + 2.4 * math.cos(8 * angle)
        billows = 9.6 + 1.5 * abs(math.cos(3.5 * angle))
        shades, reach = (ball, billows) if stage else (hot, spikes)
        depth = math.hypot(x, y) / reach
        return shades[int(depth * len(shades))] if depth < 1 else None

    return radial(FACE, colour_at)


def _sparkles(stage: int) -> Image:
    picture = blank(POP, POP)
    glint = pixels(("..w.. ..w.. wwwww ..w.. ..w..", ".w. www .w.")[stage])
    for _ in range(4):
        picture = paste(picture, glint, 1 - stage, 1 - stage).rotate(90)
    return picture


def _pops(motifs: list[Image], ramps: tuple[Ramp, ...]) -> Image:
    """Two stages of sparkle, then each tile swollen and aglow, in 16 colours between them."""
    pops = [_sparkles(0), _sparkles(1)]
    for motif, ramp in zip(motifs, ramps, strict=True):
        grown = motif.resize((motif.width * 5 // 4, motif.height * 5 // 4), Resampling.NEAREST)
        levels = grown.convert("L")
        darkest, _ = ImageStat.Stat(levels, grown.getchannel("A")).extrema[0]
        glow = silhouette(grown, theme.WHITE)
        lines = levels.point([255 * (level <= darkest < 175) for level in range(256)])
        glow.paste(silhouette(grown, ramp[1]), mask=lines)
        pops.append(
            _on(_plate(POP, theme.WHITE, ramp[3], ramp[1], ramp[1]), outlined(glow, ramp[1]))
        )
    return tiled(pops, 1)


def _floor() -> Image:
    floor = blank(CELL, CELL, theme.WELL)
    box(floor, 2, 2, 20, 20, 0x202858, 3)
    box(floor, 2, 2, 19, 19, theme.NIGHT, 3)
    box(floor, 3, 3, 18, 18, 0x141838, 2)
    return floor


def _meters() -> Image:
    """Eight pixels of a bar, from empty to full: health, the way to the dragon, and its life."""
    pieces = []
    for ramp in (RED, BLUE, GREEN):
        for filled in range(9):
            piece = paste(blank(8, 6, 0), blank(8, 4, GREY[0]), 0, 1)
            for y, shade in enumerate((3, 2, 2, 1), 1):
                paste(piece, blank(filled, 1, ramp[shade]), 0, y)
            pieces.append(piece)
    return tiled(pieces, 9)


def _wares() -> list[Image]:
    ramps = (YELLOW, GREY, RED, GREEN, GREY, BLUE, VIOLET)
    return [
        outlined(pixels(art, ramp, **_EXTRA))
        for art, ramp in zip(_columns(_WARES), ramps, strict=True)
    ]


def _icon() -> Image:
    icon = icon_plate(GREEN)
    for y, length in ((8, 3), (13, 4), (18, 3)):
        box(icon, 6 - length, y, length, 1, theme.PALE)
    star = outlined(_classic_motifs()[0], YELLOW[0])
    return paste(icon, _on(_ramp_plate(YELLOW, size=19), star), 7, 5)


def _help() -> Image:
    star, drop, clover, moon, flame = _classic_tiles()
    heart, coin, brick, bomb, skull = _quest_tiles()
    calm, fuming, hit = _dragons()
    socket = silhouette(drop, theme.WELL)

    def strip(*tiles: Image | None) -> Image:
        return place_row(help_strip(), tiles, 5, 7, CELL)

    def becomes(picture: Image, cell: int) -> Image:
        return paste(picture, arrow(), 12 + cell * CELL, 15)

    def labelled(tiles: list[Image], labels: tuple[str, ...]) -> Image:
        picture = place_row(help_strip(), tiles, 11, 2, 42)
        for index, label in enumerate(labels):
            paste(picture, words(label, theme.GOLD), 22 + 42 * index - 3 * len(label), 25)
        return picture

    sliding = becomes(strip(star, star, None, star, Images.blend(drop, socket, 0.5)), 2)
    scoring = labelled([], ("10", "40", "90"))
    for index, tile in enumerate((clover, moon, flame)):
        place_row(scoring, [tile] * (index + 1), 11 + 39 * index, 2, 6)
    quest = labelled([heart, coin, brick], ("Heal", "Earn", "Score"))
    blast = becomes(strip(bomb, bomb, None, _fire(0), _fire(1)), 2)
    curses = becomes(strip(skull, skull, None, _back(), _back()), 2)
    dragon = labelled([calm, fuming, hit], ("Waits", "Burns", "Hurt"))
    breath = becomes(strip(fuming, _fire(1), heart, None, brick), 3)
    shop = paste(strip(coin), arrow(), 31, 15)
    place_row(shop, _wares()[2:], 46, 8, 16)
    paste(shop, words(icons.STAR * 3, theme.GOLD), 73, 20)
    return tiled([sliding, scoring, quest, blast, curses, dragon, breath, shop], 1)


def _peeking(lit_bomb: Image) -> Image:
    """The keys, and then a lit bomb between tiles in the colours of fire."""
    heart, _, _, _, skull = _quest_tiles()
    marked = [Images.blend(tile, silhouette(tile, 0xF82000), 5 / 8) for tile in (heart, skull)]
    picture = place_row(help_strip(), [marked[0], lit_bomb, marked[1]], 53, 7, CELL)
    return paste(paste(picture, words(f"{icons.A}+{icons.PAD}"), 7, 13), arrow(), 41, 15)


AS_PNG = ("help", "modes")


def sheets() -> dict[str, Image]:
    lit_bomb = paste(_ramp_plate(YELLOW, 3), outlined(_bomb(RED)), 3, 1)
    quest = [_back(), *_quest_tiles(), *_dragons(), lit_bomb, *map(_fire, range(3))]
    return {
        "classic": tiled([_back(), *_classic_tiles()], 1),
        "classic_pops": _pops(_classic_motifs(), _CLASSIC_RAMPS),
        "quest": tiled(quest, 1),
        "quest_pops": _pops(_quest_motifs(), _QUEST_RAMPS),
        "floor": _floor(),
        "meters": _meters(),
        "wares": tiled(_wares(), 7),
        "icon": _icon(),
        "help": _help(),
        "help9": _peeking(lit_bomb),
    }
