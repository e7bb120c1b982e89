"""The top ten of each mode, kept in the save."""

from __future__ import annotations

import struct

from micropython import const

if False:  # for the type checker
    from facets.core.save import Save

PLACES = 10
MAX_SCORE = 9_999_999

_ROW = const("<3sII")  # initials, score, game number
_ROW_SIZE = const(11)


def read(save: Save, game: str, mode: str) -> list[tuple[str, int, int]]:
    """Initials, score and game number, best first."""
    data = save.get(_section(game, mode))
    rows = []
    for at in range(0, len(data) - _ROW_SIZE + 1, _ROW_SIZE):
        initials, score, number = struct.unpack_from(_ROW, data, at)
        rows.append(("".join([chr(code) for code in initials]), score, number))
    return rows


def best(save: Save, game: str, mode: str) -> int | None:
    data = save.get(_section(game, mode))
    return struct.unpack_from(_ROW, data)[1] if len(data) >= _ROW_SIZE else None


def place_for(rows: list[tuple[str, int, int]], score: int, lowest_wins: bool) -> int | None:
    """The index that `score` would take, or None outside the top ten. A tie goes below."""
    place = 0
    for _, other, _ in rows:
        if score < other if lowest_wins else score > other:
            break
        place += 1
    return place if place < PLACES else None


def insert(save: Save, game: str, mode: str, place: int, row: tuple[str, int, int]) -> None:
    initials, score, number = row
    data = save.get(_section(game, mode))
    at = place * _ROW_SIZE
    data = data[:at] + struct.pack(_ROW, initials.encode(), score, number) + data[at:]
    save.put(_section(game, mode), data[: PLACES * _ROW_SIZE])


def erase(save: Save, game: str, mode: str) -> None:
    save.put(_section(game, mode), b"")


def as_text(score: int, is_time: bool) -> str:
    """A time is a score in ms, shown as 1:07.25."""
    if is_time:
        return f"{score // 60000}:{score // 1000 % 60:02d}.{score // 10 % 100:02d}"
    return str(score)


def _section(game: str, mode: str) -> str:
    return f"top/{game}/{mode}"
