"""Looks over a game's levels and sheets as it starts. Play needs none of this.

A sheet's .pixels file has its pictures ready for the panel, and is a good deal faster to read.
It starts with the sheet's checksum, so an edited sheet is noticed, and is used instead.
"""

from __future__ import annotations

import struct
from binascii import crc32

from facets.ui import bmp, theme

if False:  # for the type checker
    from typing import Any

buffer = memoryview(bytearray(256))  # Garbage would lie between the paths, which last.


def count_levels(game: str, count: int) -> int:
    """The files in its levels/ run on from 01.txt, up to 99. It comes with `count` of them."""
    count = count if has_level(game, count) else 1  # To look for each takes 1.4 ms.
    while count < 99 and has_level(game, count + 1):
        count += 1
    return count


def has_level(game: str, number: int) -> bool:
    try:
        open(f"lib/facets/games/{game}/levels/{number:02d}.txt", "rb").close()
    except OSError:
        return False
    return True


def find(size: int, name: str, rows: int, other: str, columns: int) -> tuple[Any, ...]:
    """`name` has `rows` of six pictures, and `other` four more, in that many `columns`."""
    survey("match/banners", 96, 160)  # now, so that a bad sheet does not stop a game half way
    return (
        check(name, 6 * size, rows * size, size, size),
        check(other, columns * size, 4 // columns * size, size, size),
        check(name.split("/")[0] + "/selectors", 2 * size + 4, size + 2, 2 * size + 4, size + 2),
        check("match/sparks", 28, 8, 28, 8),
        check("match/digits", 66, 9, 6, 9),
    )


def check(name: str, width: int, height: int, tile_width: int, tile_height: int) -> Any:
    """The path of its .pixels file if that is up to date, or else a function that converts it."""
    path = f"sprites/{name}.pixels"
    size = 2 * width * height
    try:
        with open(f"sprites/{name}.bmp", "rb") as file:
            number = theme.WELL
            while count := file.readinto(buffer):
                number = crc32(buffer if count == len(buffer) else buffer[:count], number)
        with open(path, "rb") as file:
            wanted = struct.pack(b"<IHH", number, tile_width, tile_height)
            if file.read(8) == wanted and file.seek(0, 2) == 8 + size:
                return path
    except OSError:
        pass
    start, bits, bottom_up, colours = survey(name, width, height)
    header = width, height, tile_width, tile_height, start, bits, bottom_up
    # Not borrowed, as each sheet would then have its own copy of the code.
    from facets.games.match.art_edited import reader

    return reader(f"sprites/{name}.bmp", header, colours)


def survey(name: str, width: int, height: int) -> tuple[int, int, bool, list[int]]:
    bmp.load(name, width, 1, height - 1, 1)  # it names any fault in the file
    with open(f"sprites/{name}.bmp", "rb") as file:
        return bmp.survey(file, width, height, 0)
