"""Reads a journey level from its text file. docs/games/gems.md has the format."""

from __future__ import annotations

import struct

from facets.games.gems.level_layout import lay_out
from facets.games.gems.level_lines import COLOURS, read_line
from facets.games.match.board import CRATE, RELIC

if False:  # for the type checker
    # A level's number, moves, colours, cells, what to collect, the score to reach, and its stars
    Terms = tuple[int, int, int, bytes, bytes, int, list[int]]

MAX_BYTES = 2048


class Level:
    def __init__(self) -> None:
        self.name = ""
        self.moves = 0
        self.colours = len(COLOURS)
        self.score = 0
        self.collect = bytearray(len(COLOURS))
        self.rows: dict[bytes, bytes] = {}  # those under each key, run together
        self.cells = b""  # as `lay_out` gives them
        self.stars: list[int] = []  # the scores for the second and the third

    def terms(self, number: int) -> Terms:
        """All that play needs."""
        cells = self.cells
        count = cells.count(bytes((CRATE,))) + cells.count(bytes((CRATE + 1,)))
        left = cells.count(b"*"), 0, cells.count(bytes((RELIC,))), count  # as in goals.py
        collect = bytes(self.collect) + bytes(left)
        return number, self.moves, self.colours, cells, collect, self.score, self.stars

    def pack(self) -> bytes:
        """As level_terms.py reads it."""
        _, moves, colours, cells, collect, score, stars = self.terms(0)
        cells = cells or b"." * 64
        name = self.name.encode()
        return struct.pack(
            b"<BB64s10sIII20s", moves, colours, cells, collect, score, stars[0], stars[1], name
        )


def load(number: int) -> Level:
    path = f"lib/facets/games/gems/levels/{number:02d}.txt"
    try:
        with open(path, "rb") as file:
            size = min(file.seek(0, 2), MAX_BYTES + 1)
            file.seek(0)
            return parse(file.read(size), path)
    except OSError:
        raise ValueError(f"{path} is missing")


def parse(data: bytes, path: str, plain: bool = False) -> Level:
    """Raises ValueError with the file, the line and the cause."""
    if len(data) > MAX_BYTES:
        raise ValueError(f"{path} is over {MAX_BYTES} bytes")
    level = Level()
    found: list[bytes] = []
    number = 0
    try:
        for line in data.lstrip(b"\xef\xbb\xbf").rstrip().splitlines():  # a byte-order mark
            number += 1
            line = (line.split(b"#")[0] if b"#" in line else line).strip()
            if line and max(line) > 126:
                raise ValueError("has a character that is not ASCII")
            if line:
                read_line(level, line, found)
        finish(level)
        return level
    except ValueError as error:
        if plain:
            raise ValueError(f"{path} line {number or 1}: {error}")
    from facets.games.gems.level_typed import tidy

    return parse(tidy(data, path), path, True)


def finish(level: Level) -> None:
    if not level.moves or not level.stars:
        raise ValueError("the level ends with no " + ("stars" if level.moves else "moves"))
    level.cells = lay_out(level.rows)
    goals = len([count for count in level.terms(0)[4] if count]) + bool(level.score)
    if not 1 <= goals <= 3:
        raise ValueError("a level needs 1 to 3 goals of score, collect, ice, crates and relics")
    if any(level.collect[level.colours :]):
        raise ValueError(f"{level.colours} colours end at {COLOURS[level.colours - 1].decode()}")
