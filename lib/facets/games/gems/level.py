"""Reads a journey level from its text file. docs/games/gems.md has the format."""

from __future__ import annotations

from facets.games.gems.rules import SIZE

COLOUR_NAMES = ("red", "orange", "yellow", "green", "blue", "violet")
MAX_BYTES = 2048
MAX_GOALS = 3
_MAX_ICE = 40
_RANGES = {"moves": (1, 99), "colours": (4, 6), "score": (10, 999_999)}


class Level:
    def __init__(self) -> None:
        self.name = ""
        self.moves = 0
        self.colours = len(COLOUR_NAMES)
        self.score = 0
        self.collect = bytearray(len(COLOUR_NAMES))
        self.ice: list[str] = []  # rows of "*" and "."
        self.stars: list[int] = []  # the scores for the second and the third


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
    seen: list[str] = []
    number = 0
    try:
        for raw in data.replace(b"\r\n", b"\n").replace(b"\r", b"\n").rstrip().split(b"\n"):
            number += 1
            line = raw.split(b"#")[0].replace(b"\xc2\xa0", b" ").strip()
            if line and max(line) > 126:
                raise ValueError("has a character that is not ASCII")
            if line:
                _read_line(level, line.decode(), seen)
        _check_whole(level)
    except ValueError as error:
        raise ValueError(f"{path} line {number}: {error}")
    return level


def _read_line(level: Level, line: str, seen: list[str]) -> None:
    key, colon, value = line.partition(":")
    if not colon:
        _read_ice(level, "".join(line.split()), seen)
        return
    key = key.strip().lower().replace("colors", "colours")
    words = value.lower().replace(",", " ").split()
    if key in seen:
        raise ValueError(f"'{key}' is given twice")
    seen.append(key)
    if key == "name":
        level.name = value.strip()
        if len(level.name) > 20:
            raise ValueError("a name may have 20 characters")
    elif key in _RANGES:
        setattr(level, key, _number(" ".join(words), key, *_RANGES[key]))
    elif key == "stars":
        level.stars = [_number(word, key, *_RANGES["score"]) for word in words]
        if len(words) != 2 or level.stars[0] > level.stars[1]:
            raise ValueError("stars needs two scores, the lower first")
    elif key == "collect":
        if not words or len(words) % 2:
            raise ValueError("collect needs pairs, such as 20 red")
        for at in range(0, len(words), 2):
            if words[at + 1] not in COLOUR_NAMES:
                raise ValueError(f"'{words[at + 1][:12]}' is not a colour")
            level.collect[COLOUR_NAMES.index(words[at + 1])] = _number(words[at], key, 1, 250)
    elif key != "ice":
        raise ValueError(f"'{key[:12]}' is not a setting")
    elif words:
        raise ValueError("the rows of ice go on the lines below")


def _read_ice(level: Level, row: str, seen: list[str]) -> None:
    if not seen or seen[-1] != "ice":
        raise ValueError("expected 'setting: value'")
    if len(row) != SIZE or row.strip("*."):
        raise ValueError(f"a row of ice is {SIZE} of '*' or '.'")
    level.ice.append(row)


def _number(text: str, key: str, lowest: int, highest: int) -> int:
    if not (text.isdigit() and lowest <= int(text) <= highest):
        raise ValueError(f"{key} needs a number from {lowest} to {highest}")
    return int(text)


def _check_whole(level: Level) -> None:
    ice = "".join(level.ice).count("*")
    goals = len([count for count in level.collect if count]) + bool(level.score) + bool(ice)
    if not level.moves or not level.stars:
        raise ValueError("the level ends with no " + ("stars" if level.moves else "moves"))
    if len(level.ice) not in (0, SIZE) or ice > _MAX_ICE:
        raise ValueError(f"ice needs {SIZE} rows, with at most {_MAX_ICE} '*'")
    if not 1 <= goals <= MAX_GOALS:
        raise ValueError(f"a level needs 1 to {MAX_GOALS} goals of score, collect and ice")
    if any(level.collect[level.colours :]):
        raise ValueError(f"{level.colours} colours end at {COLOUR_NAMES[level.colours - 1]}")
