"""sprites/slide/stage.raw: the acts' scripts, the trim, and all the pictures of the stage."""

import numpy as np
from PIL.Image import Image

from facets.games.slide import hero
from facets.games.slide.quest import BREATH_MOVES
from facets_art.build import in_fewer_colours, to_raw
from facets_art.draw import blank
from facets_host.games.slide.cell_art import cells
from facets_host.games.slide.dragon_art import portraits
from facets_host.games.slide.dungeon_art import rooms
from facets_host.games.slide.knight_art import poses
from facets_host.games.slide.trim_art import count, trim

STRIP = 544
FRAMES = 32  # of three ticks each
_SCRIPT_STRIPS = 4
_SEE_THROUGH = 0xF81F

# A frame is "hero dragon room", and `*n` repeats it. A picture may be shifted, as in `stand+2`.
# `-` is the dragon as it is at rest, and `above` is the room of the floor above.
_SCRIPTS = {
    hero.REST: "",
    hero.STRIDE: "stride0, stride1, stride2, stride3, stride0, stride1",
    hero.CHEER: "cheer *5",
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


def _trim(mode: str) -> bytes:
    column, boxes = trim(mode)
    outline = bytes([len(boxes), *(edge for each in boxes for edge in each)]).ljust(STRIP, b"\0")
    return outline + _strips(column.crop((0, 0, 64, 16))) + _strips(column.crop((0, 64, 64, 128)))


def stage() -> bytes:
    knights, dragons = list(poses().items()), list(portraits().items())
    pictures = [
        ("no count", blank(64, 16)),
        *((f"count {moves}", count(moves)) for moves in range(BREATH_MOVES + 1)),
        *knights[:2],
        *dragons[:3],
        *rooms().items(),
        *knights[2:],
        *dragons[3:],
    ]
    places, strips = {"-": 0, "above": 1}, _trim("classic") + _trim("quest")
    for name, picture in pictures:
        places[name] = _SCRIPT_STRIPS + len(strips) // STRIP
        strips += _strips(picture)
    scripts = b"".join(_frames(_SCRIPTS[act], places) for act in sorted(_SCRIPTS))
    return scripts.ljust(_SCRIPT_STRIPS * STRIP, b"\0") + strips


def files(sheets: dict[str, Image]) -> dict[str, bytes]:
    """All of Slide's that are not sheets."""
    return {"cells.raw": cells(sheets), "stage.raw": stage()}
