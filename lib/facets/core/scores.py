"""The top ten of each mode, kept in the save. play/session.py enters a game's own result."""

from __future__ import annotations

import struct

from micropython import const

from facets.core.bests import MAX_SCORE as MAX_SCORE
from facets.core.bests import best as best
from facets.core.bests import progress as progress
from facets.core.bests import section as section
from facets.core.wording import as_text as as_text
from facets.core.wording import initials as initials

if False:  # for the type checker
    from facets.core.save import Save

PLACES = 10

# Initials, score, and game number. Above the number's 17 bits is the game's `table_variant`.
_ROW = const(b"<3sII")
_ROW_SIZE = const(11)


def read(save: Save, game: str, mode: str) -> list[tuple[str, int, int]]:
    """Initials, score and game number, best first."""
    data = save.get(section(game, mode))
    rows = []
    for at in range(0, len(data) - _ROW_SIZE + 1, _ROW_SIZE):
        letters, score, number = struct.unpack_from(_ROW, data, at)
        rows.append(("".join([chr(code) for code in letters]), score, number & 0x1FFFF))
    return rows


def variants(save: Save, game: str, mode: str) -> list[bytes]:
    """Each row's level or size, such as 10x20, or nothing if it has neither."""
    data = save.get(section(game, mode))
    found = []
    for at in range(0, len(data) - _ROW_SIZE + 1, _ROW_SIZE):
        down, across = divmod(struct.unpack_from(_ROW, data, at)[2] >> 17, 128)
        found.append(b"%dx%d" % (across, down) if down else b"Lv %d" % across if across else b"")
    return found


def place_for(rows: list[tuple[str, int, int]], score: int, lowest_wins: bool) -> int | None:
    """The index that `score` would take, or None outside the top ten. A tie goes below."""
    place = 0
    for _, other, _ in rows:
        if score < other if lowest_wins else score > other:
            break
        place += 1
    return place if place < PLACES else None


def insert(save: Save, game: str, mode: str, place: int, row: tuple[str, int, int]) -> None:
    letters, score, number = row
    data = save.get(section(game, mode))
    at = place * _ROW_SIZE
    data = data[:at] + struct.pack(_ROW, letters.encode(), score, number) + data[at:]
    save.put(section(game, mode), data[: PLACES * _ROW_SIZE])


def sign(save: Save, game: str, mode: str, place: int, letters: str) -> None:
    """Change a row's initials, and use them from now on."""
    data = save.get(section(game, mode))
    at = place * _ROW_SIZE
    if letters != initials(save):
        save.put("initials", letters.encode())
    save.put(section(game, mode), data[:at] + letters.encode() + data[at + 3 :])


def erase(save: Save, game: str, mode: str) -> None:
    save.put(section(game, mode), b"")
    save.put("best" + section(game, mode)[3:], b"")  # each level's
