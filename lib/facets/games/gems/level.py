"""Reads a journey level from its text file. docs/games/gems.md has the format."""

from __future__ import annotations

from micropython import const

from facets.games.gems.rules import SIZE

if False:  # for the type checker
    # A level's number, moves, colours, ice, what to collect, the score to reach, and its stars
    Terms = tuple[int, int, int, bytes, bytes, int, list[int]]

MAX_BYTES = 2048
MAX_GOALS = 3
_MAX_ICE = const(40)
COLOURS = (b"red", b"orange", b"yellow", b"green", b"blue", b"violet")
_RANGES = {b"moves": (1, 99), b"colours": (4, 6), b"score": (10, 999_999)}


class Level:
    def __init__(self) -> None:
        self.name = ""
        self.moves = 0
        self.colours = len(COLOURS)
        self.score = 0
        self.collect = bytearray(len(COLOURS))
        self.ice = b""  # "*" or "." for each cell
        self.stars: list[int] = []  # the scores for the second and the third

    def terms(self, number: int) -> Terms:
        """All that play needs. Unlike a Level, it does not keep this module in the heap."""
        collect = bytes(self.collect) + bytes([self.ice.count(b"*")])
        return number, self.moves, self.colours, self.ice, collect, self.score, self.stars


def load(number: int) -> Level:
    path = f"lib/facets/games/gems/levels/{number:02d}.txt"
    try:
        with open(path, "rb") as file:
            size = min(file.seek(0, 2), MAX_BYTES + 1)
            file.seek(0)
            return parse(file.read(size), path)
    except OSError:
        raise ValueError(f"{path} is missing")


def parse(data: bytes, path: str) -> Level:
    """Raises ValueError with the file, the line and the cause."""
    if len(data) > MAX_BYTES:
        raise ValueError(f"{path} is over {MAX_BYTES} bytes")
    data = data.replace(b"\x00", b"").lstrip(b"\xef\xbb\xbf\xfe\xff")  # UTF-16, byte-order marks
    level = Level()
    found: list[bytes] = []
    number = 0
    try:
        for raw in data.replace(b"\r\n", b"\n").replace(b"\r", b"\n").rstrip().split(b"\n"):
            number += 1
            line = raw.split(b"#")[0].replace(b"\xc2\xa0", b" ").strip()
            if line and max(line) > 126:
                raise ValueError("has a character that is not ASCII")
            if line:
                _read_line(level, line, found)
        _check_whole(level)
    except ValueError as error:
        raise ValueError(f"{path} line {number}: {error}")
    return level


def _read_line(level: Level, line: bytes, found: list[bytes]) -> None:
    """It stays bytes, since the firmware looks for every new str among all its names."""
    key, sep, value = line.partition(b":")
    if not sep:
        _read_ice(level, b"".join(line.split()), found)
        return
    key = key.strip().lower().replace(b"colors", b"colours")
    words = value.lower().replace(b",", b" ").split()
    if key in found:
        raise ValueError(f"'{key.decode()}' is given twice")
    found.append(key)
    if key == b"name":
        level.name = value.strip().decode()
        if len(level.name) > 20:
            raise ValueError("a name may have 20 characters")
    elif key in _RANGES:
        setattr(level, key.decode(), _number(b" ".join(words), key, *_RANGES[key]))
    elif key == b"stars":
        level.stars = [_number(word, key, *_RANGES[b"score"]) for word in words]
        if len(words) != 2 or level.stars[0] > level.stars[1]:
            raise ValueError("stars needs two scores, the lower first")
    elif key == b"collect":
        if not words or len(words) % 2:
            raise ValueError("collect needs pairs, such as 20 red")
        for at in range(0, len(words), 2):
            if words[at + 1] not in COLOURS:
                raise ValueError(f"'{words[at + 1][:12].decode()}' is not a colour")
            level.collect[COLOURS.index(words[at + 1])] = _number(words[at], key, 1, 250)
    elif key != b"ice":
        raise ValueError(f"'{key[:12].decode()}' is not a setting")
    elif words:
        raise ValueError("the rows of ice go on the lines below")


def _read_ice(level: Level, row: bytes, found: list[bytes]) -> None:
    if not found or found[-1] != b"ice":
        raise ValueError("expected 'setting: value'")
    if len(row) != SIZE or row.strip(b"*."):
        raise ValueError(f"a row of ice is {SIZE} of '*' or '.'")
    level.ice += row


def _number(text: bytes, key: bytes, lowest: int, highest: int) -> int:
    if not (text.isdigit() and lowest <= int(text) <= highest):
        raise ValueError(f"{key.decode()} needs a number from {lowest} to {highest}")
    return int(text)


def _check_whole(level: Level) -> None:
    ice = level.ice.count(b"*")
    goals = len([count for count in level.collect if count]) + bool(level.score) + bool(ice)
    if not level.moves or not level.stars:
        raise ValueError("the level ends with no " + ("stars" if level.moves else "moves"))
    if len(level.ice) not in (0, SIZE * SIZE) or ice > _MAX_ICE:
        raise ValueError(f"ice needs {SIZE} rows, with at most {_MAX_ICE} '*'")
    if not 1 <= goals <= MAX_GOALS:
        raise ValueError(f"a level needs 1 to {MAX_GOALS} goals of score, collect and ice")
    if any(level.collect[level.colours :]):
        raise ValueError(f"{level.colours} colours end at {COLOURS[level.colours - 1].decode()}")
