"""Reads a journey level from levels.terms, or has level.py parse one that a player has edited."""

from __future__ import annotations

import struct
import sys
from binascii import crc32

from micropython import const

from facets.modules import forget_parts, load

if False:  # for the type checker
    from facets.games.gems.game import Gems

MAX_BYTES = const(2048)
_SIZE = const(112)  # of a level in levels.terms, which docs/games/gems.md describes


def read(game: Gems, number: int) -> bytes:
    """Give the game a level's `terms`, and return its name. Raises ValueError for a bad file.

    They are copied into the game's own. Made beside the map, new ones would split the heap.
    """
    terms = game.terms
    terms[0] = 0
    try:
        with open("lib/facets/games/gems/levels.terms", "rb") as file:
            file.seek(_SIZE * (number - 1))
            data = file.read(_SIZE)
        with open(f"lib/facets/games/gems/levels/{number:02d}.txt", "rb") as file:
            size = min(file.seek(0, 2), MAX_BYTES + 1)
            file.seek(0)
            text = file.read(size)
        if data[:4] != fingerprint(text, data[4:]):
            raise OSError
        data = data[4:]
    except OSError:  # It has been edited or added, so its text has to be parsed.
        game.kit.cues.speaker.hold()
        data = load("facets.games.gems.level").load(number).pack()
    terms[1], terms[2], terms[3][:], terms[4][:], terms[5], terms[6][0], terms[6][1], name = (
        struct.unpack(b"<BB64s10sIII20s", data)
    )
    terms[0] = number
    return name.rstrip(b"\0")  # type: ignore[no-any-return]


def release() -> None:
    """Drop the parser, if a level has needed it."""
    if "facets.games.gems.level" in sys.modules:
        forget_parts("core.typed games.gems.level games.gems.level_typed")
        forget_parts("games.gems.level_layout games.gems.level_lines")


def fingerprint(text: bytes, data: bytes) -> bytes:
    """Of a level's terms and the text that they are made from, with either kind of line end."""
    return crc32(text.replace(b"\r\n", b"\n"), crc32(data)).to_bytes(4, "little")
