"""What stands in Gems' five worlds, on the map and beside the board. A ramp runs dark to light."""

from collections.abc import Sequence

import numpy as np
from PIL.Image import Image

from facets.ui import theme
from facets_art.draw import pixels
from facets_art.paint import Mask, Painting, grown, moved, placed, points

Ramp = Sequence[int]


def oak(leaves: Ramp, trunk: int) -> Image:
    art = """
        ....00000....
        ..002332200..
        .02333322210.
        .02332222110.
        0233222322110
        0222223321110
        0222122211110
        0122111111100
        .01111101100.
        ..001100000..
        ....00t00....
        ....0ttk0....
        ...0000000...
    """
    return pixels(art, leaves, t=trunk)


def pine(needles: Ramp, trunk: int) -> Image:
    art = """
        .....0.....
        ....020....
        ....0210...
        ...02210...
        ..0222110..
        ...02110...
        ..0222110..
        .022211110.
        ..0021100..
        .022211110.
        02222111110
        .000111000.
        ....0t0....
    """
    return pixels(art, needles, t=trunk)


def cottage(roof: Ramp, wall: Ramp) -> Image:
    art = """
        .............kkk...
        ...kkkkkkkkkkkakk..
        ..k11111111111a10k.
        ..k11111111111110k.
        .k1101110111011100k
        .k1111111111111100k
        k00000000000000000k
        kkaaaaaaaaaaaaaaakk
        .kbkkkbbb000bbkkkak
        .kbkgkbbb000bbkgkak
        .kbkkkbbb00gbbkkkak
        .kbbbbbbb000bbbbbak
        .kkkkkkkkkkkkkkkkkk
    """
    return pixels(art, roof, a=wall[0], b=wall[1], g=theme.GOLD)


def sheep(shade: int) -> Image:
    return pixels(".wwww... wwwwwkk. wwwwwkk. swwsws.. .k..k...", s=shade)


def palm(leaves: Ramp, trunk: Ramp) -> Image:
    art = """
        ...000...000...
        ..01110.01110..
        .0110010100110.
        010..01110..010
        00.011101110.00
        ..0110aba0110..
        ..010.kbk.010..
        ..00..kak..00..
        ......kbk......
        .....kbak......
        .....kbk.......
        .....kak.......
        ....kbbak......
    """
    return pixels(art, leaves, a=trunk[0], b=trunk[1])


def boat(hull: int, shade: int) -> Image:
    art = """
        .....kh....
        .....khh...
        ....wk.....
        ...wwkw....
        ...wwkww...
        ..wwskwww..
        .wwsskwwws.
        .....k.....
        khhhhhhhhhk
        .khhhhhhhk.
        w.wkkkkkw.w
    """
    return pixels(art, h=hull, s=shade)


def crab(shell: int) -> Image:
    return pixels("s.s...s.s .s.k.k.s. .sssssss. ..sssss.. .s.s.s.s.", s=shell)


def lantern(flame: int) -> Image:
    art = "..k.. .kkk. kfgfk kgwgk kgwgk kfgfk .kkk."
    return pixels(art, f=flame, g=theme.GOLD)


def toadstool(cap: Ramp) -> Image:
    return pixels("..111.. .1w110. 1111w00 .00000. ...w... ...w...", cap)


def crate(wood: Ramp) -> Image:
    art = """
        kkkkkkkkk
        k2222221k
        k2200021k
        k2020201k
        k2002001k
        k2020201k
        k2200021k
        k1111111k
        kkkkkkkkk
    """
    return pixels(art, wood)


def windmill(scene: Painting, x: int, y: int, size: float, wall: Ramp, roof: Ramp) -> None:
    """By the middle of its foot. It is 20 tall to the hub, times `size`."""
    tower = scene.polygon(placed(points("-7,0 -4,-18 4,-18 7,0"), x, y, size))
    scene.fill(grown(tower), theme.NIGHT)
    scene.shade(tower, wall, 0.7 - (scene.x - x) / size / 9, 0.2)
    scene.fill(scene.disc(x, y, 2 * size, 5 * size) & tower, roof[0])
    scene.fill(scene.box(x - 1, y - round(10 * size), 2, 3), theme.NIGHT)
    cap = scene.polygon(placed(points("-6,-18 -3,-23 0,-25 3,-23 6,-18"), x, y, size))
    scene.solid(cap, (theme.NIGHT, *roof), 2)
    hub = y - 19 * size
    for quarter in range(4):
        turn = 45 + 90 * quarter
        sail = scene.polygon(placed(points("0,-5 0,-16 3.4,-16 3.4,-5"), x, hub, size, turn))
        scene.fill(grown(sail), theme.NIGHT)
        scene.fill(sail, theme.WHITE)
        scene.fill(scene.stroke(placed([(0, 0), (0, -16)], x, hub, size, turn), 0.6), roof[0])
    scene.fill(scene.disc(x, hub, 1.3), theme.GOLD)


def lighthouse(scene: Painting, x: int, y: int, tall: int, bands: Ramp, shade: int) -> None:
    top = y - tall
    tower = scene.polygon([(x - 6, y), (x - 3, top), (x + 3, top), (x + 6, y)])
    scene.fill(grown(tower), theme.NIGHT)
    right = scene.x > x + 1 + (scene.y - top) / tall
    striped = (scene.y - top) // 5 % 2 == 1
    scene.shade(tower, (theme.WHITE, shade), 1.0 * right, 0)
    scene.shade(tower & striped, bands[::-1], 1.0 * right, 0)
    scene.fill(scene.box(x - 1, y - 3, 3, 4) | scene.box(x, top + 11, 1, 3), theme.NIGHT)
    lamp = """
        .....k.....
        ....k1k....
        ...k110k...
        ..k11100k..
        ..kkkkkkk..
        ..kgwwwgk..
        ..kgwwwgk..
        kkkkkkkkkkk
        k111111000k
        .kkkkkkkkk.
    """
    scene.paste(pixels(lamp, bands, g=theme.GOLD), x, top - 4)


def cog(scene: Painting, x: int, y: int, radius: float, teeth: int, metal: Ramp) -> None:
    away, angle = scene.away(x, y), scene.angle(x, y)
    wheel = away < radius - 2.4 * (np.cos(angle * teeth) < 0)
    if radius > 9:
        wheel &= ~((away > 3.8) & (away < radius - 5.4) & (np.cos(angle * 5 + 1) < 0.45))
    scene.solid(wheel, (theme.NIGHT, *metal), 1)
    scene.fill(away < 1.5, theme.NIGHT)


def peak(scene: Painting, x: int, y: int, slope: float, rock: Ramp, snow: Ramp, cap: int) -> Mask:
    """Each ramp is its shade and its light. The snow comes `cap` rows down."""
    down = scene.y - y
    rough = 1.3 * np.sin(down / 2.3 + x) * (down > 4)
    body: Mask = abs(scene.x - x + rough) <= down * slope
    lit = 1.0 * (scene.x < x + down / 5 + 2 * abs(down % 8 - 4) * np.clip(down / 16, 0, 1) - 3)
    scene.shade(body, rock, lit, 0)
    scene.shade(body & (down < cap + abs((scene.x - x) % 10 - 5) * 1.3), snow, lit, 0)
    return body


def shrine(scene: Painting, x: int, y: int, stone: Ramp) -> None:
    """A relic under a golden roof, by the middle of its foot."""
    art = """
        ..........k..........
        ........kkgkk........
        ......kkggwggkk......
        ....kkggggggggfkk....
        ..kkgggggggggggffkk..
        .kfffffffffffffffffk.
        .kkkkkkkkkkkkkkkkkkk.
        ..kw1k0000g0000kw1k..
        ..kw1k000gwg000kw1k..
        ..kw1k00gwwwg00kw1k..
        ..kw1k000gwg000kw1k..
        ..kw1k0000g0000kw1k..
        ..kw1k000fff000kw1k..
        .kwwwwwwwwwwwwwww11k.
        k1111111111111111111k
        kkkkkkkkkkkkkkkkkkkkk
    """
    scene.paste(pixels(art, stone, g=theme.GOLD, f=stone[2]), x, y - 7)


def top_of(mask: Mask, rows: int = 1) -> Mask:
    edge: Mask = mask & ~moved(mask, 0, rows)
    return edge


def swell(scene: Painting, seed: float, size: float = 1) -> np.ndarray:
    """Smooth unevenness, from about -1 to 1."""
    x, y = scene.x / size, scene.y / size
    waves = np.sin(x / 9 + seed + 1.7 * np.sin(y / 7 + seed)) + np.sin(y / 4.5 + x / 17 + 2 * seed)
    level: np.ndarray = (waves + 0.5 * np.sin(x / 3.7 - y / 3.1 + seed)) / 2.2
    return level
