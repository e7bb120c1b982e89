"""sprites/slide/stage.raw: the acts' scripts, the trim, and all the pictures of the stage."""

import numpy as np
from PIL.Image import Image

from facets.games.slide import hero
from facets.games.slide.quest import BREATH_MOVES
from facets.ui import icons, theme
from facets_art.build import in_fewer_colours, to_raw
from facets_art.draw import blank, box, paste, pixels, words
from facets_art.palette import BROWN, GREEN, ORANGE, RED, YELLOW
from facets_host.games.slide.dragon_art import portraits
from facets_host.games.slide.dungeon_art import rooms
from facets_host.games.slide.knight_art import poses

STRIP = 544
FRAMES = 32  # of three ticks each
_SCRIPT_STRIPS = 4
_SEE_THROUGH = 0xF81F

# A frame is "hero dragon room", and `*n` repeats it. A picture may be shifted, as in `stand+2`.
# `-` is the dragon as it is at rest, and `above` is the room of the floor above.
_STRIDE = "stride0, stride1, stride2, stride3"
_SCRIPTS = {
    hero.REST: "",
    hero.STRIDE: _STRIDE,
    hero.SWING: "stride1+1, thrust+4 *2, stride3+2",
    hero.HEAL: "heal0 *3, heal1 *3, heal0 *2",
    hero.LOOT: "loot0 *2, loot1 *4, loot0",
    hero.SICKEN: "sick0 *3, sick1 *3, sick0 *3",
    hero.DUCK: "guard-1, guard-2, guard-1 *4",
    hero.WOUND: "thrust+5 hurt+2, thrust+7 hurt+5, thrust+7 hurt+3, thrust+6 hurt+4,"
    "thrust+5 roar+3 *2, stride3+2 roar+1",
    hero.BURN: "guard fume+3, guard fire0, burn0-1 fire1, burn1-2 fire0, burn0-3 fire1,"
    "burn1-3 fire0, burn0-3 fire1, burn1-2 fire0, burn1-2 calm, kneel-1 calm *3",
    hero.MEET: "stand lurk, stand lurk-2, stand lurk-4, guard roar+2, guard-1 roar-4,"
    "guard-3 roar-6, guard-4 roar-3, guard-4 roar-6, guard-4 roar-3, guard-4 roar-5,"
    "guard-3 roar-3, guard-2 roar-1, stride1-1 calm",
    hero.DESCEND: "thrust+6 hurt+3 above, thrust+6 hurt+1 above, stand+4 slump above *3,"
    "cheer+4 blaze above *2, cheer+4 smoke above *3, stride0+8 smoke above,"
    "stride1+15 smoke above, stride2+24 smoke above, stride3+35 smoke above,"
    "stride0+48 smoke above, stand+64 - stairs *2, stride1-16, stride2-10, stride3-5, stride0-2",
    hero.FALL: f"tired *3, kneel *6, fall0 *2, fall1 *{FRAMES - 11}",
}
_FLAME = "...r... ..rr... ..ror.r .rroorr rrooyor royyyor roywyor .roywr."
_DRAGON = "w.....w w33333w 3y333y3 .33233. .33333. .w111w."
_COIN = ".333. 34432 34232 34232 33222 .222."


def _frames(script: str, places: dict[str, int]) -> bytes:
    """Five bytes each: the hero's strip and x, the dragon's, and the room's strip."""
    data = b""
    for frame in filter(None, script.split(",")):
        parts, _, times = frame.partition("*")
        actor, dragon, room = [*parts.split(), "-", "-"][:3]
        data += bytes([*_placed(actor, places), *_placed(dragon, places), places[room]]) * int(
            times or 1
        )
    return data + bytes([0, 64, 0, 64, 0]) * (FRAMES - len(data) // 5)


def _placed(word: str, places: dict[str, int]) -> tuple[int, int]:
    name = word if word in places else word.replace("-", "+").partition("+")[0]
    return places[name], 64 + int(word.removeprefix(name) or 0)


def _count(moves: int) -> Image:
    """To the dragon's fire."""
    plate = blank(64, 16)
    urgent = moves < 2
    box(plate, 1, 1, 33, 11, YELLOW[2] if urgent else BROWN[2], 2)
    box(plate, 2, 2, 31, 9, RED[1] if urgent else theme.NIGHT, 1)
    paste(plate, pixels(_FLAME, r=RED[2], o=ORANGE[2], y=YELLOW[2]), 3, 2)
    if not moves:
        return paste(plate, words("now"), 13, 2)
    return paste(paste(plate, words("in", theme.PALE), 11, 2), words(str(moves)), 26, 2)


def _trim() -> tuple[Image, list[tuple[int, int, int, int]]]:
    """The whole column, and the boxes of it that no layer of quest_view.py's reaches."""
    trim = blank(64, 128, 0)
    boxes = []

    def add(picture: Image, x: int, y: int) -> None:
        paste(trim, picture, x, y)
        left, top, right, bottom = picture.getbbox() or (0, 0, 0, 0)
        for band in range((y + top) // 16, (y + bottom - 1) // 16 + 1):
            boxes.append(
                (x + left, max(y + top, 16 * band), x + right, min(y + bottom, 16 * band + 16))
            )

    def beam(width: int) -> Image:
        line = blank(width, 1, BROWN[1])
        return paste(paste(line, blank(3, 1, BROWN[3]), 0, 0), blank(3, 1, BROWN[3]), width - 3, 0)

    add(words(icons.STAR, theme.GOLD), 2, -1)
    add(pixels(_DRAGON, GREEN, y=YELLOW[2]), 1, 9)
    add(beam(57), 0, 64)
    add(words(icons.HEART, theme.RED), 5, 65)
    add(words("Floor", BROWN[4]), 5, 82)
    add(beam(30), 0, 92)
    add(pixels(_COIN, YELLOW), 5, 95)
    add(words("Next", BROWN[4]), 5, 105)
    add(beam(57), 0, 116)
    return trim, sorted(boxes, key=lambda each: each[1])


def _strips(picture: Image) -> bytes:
    """Each row of four tiles, and then its colours."""
    data = b""
    for y in range(0, picture.height, 16):
        strip = in_fewer_colours(picture.crop((0, y, 64, y + 16)), 16)
        solid = np.array(strip.getchannel("A")).ravel() > 0
        values = np.where(solid, np.frombuffer(to_raw(strip), ">u2"), _SEE_THROUGH)
        colours, indices = np.unique(values, return_inverse=True)
        tiles = indices.astype(np.uint8).reshape(16, 4, 16).transpose(1, 0, 2)
        data += (tiles[..., ::2] << 4 | tiles[..., 1::2]).tobytes()
        data += colours.astype(">u2").tobytes().ljust(32, b"\0")
    return data


def stage() -> bytes:
    trim, boxes = _trim()
    knights, dragons = list(poses().items()), list(portraits().items())
    pictures = [
        ("top", trim.crop((0, 0, 64, 16))),
        ("foot", trim.crop((0, 64, 64, 128))),
        ("no count", blank(64, 16)),
        *((f"count {moves}", _count(moves)) for moves in range(BREATH_MOVES + 1)),
        *knights[:2],
        *dragons[:3],
        *rooms().items(),
        *knights[2:],
        *dragons[3:],
    ]
    places, strips = {"-": 0, "above": 1}, b""
    for name, picture in pictures:
        places[name] = 1 + _SCRIPT_STRIPS + len(strips) // STRIP
        strips += _strips(picture)
    outline = bytes([len(boxes), *(edge for each in boxes for edge in each)])
    scripts = b"".join(_frames(_SCRIPTS[act], places) for act in sorted(_SCRIPTS))
    return outline.ljust(STRIP, b"\0") + scripts.ljust(_SCRIPT_STRIPS * STRIP, b"\0") + strips
