"""Reads one line of a level's file: a setting, or a row of the board."""

from __future__ import annotations

from facets.games.gems.rules import SIZE

if False:  # for the type checker
    from facets.games.gems.level import Level

COLOURS = (b"red", b"orange", b"yellow", b"green", b"blue", b"violet")
_LIMITS = {b"moves": (1, 99), b"colours": (4, 6), b"score": (10, 999_999)}
ROWS = (b"ice", b"holes", b"crates", b"relics")  # the keys that have rows under them


def read_line(level: Level, line: bytes, found: list[bytes]) -> None:
    """It stays bytes, since the firmware looks for every new str among all its names."""
    if b":" not in line:
        read(level, line if len(line) == SIZE else b"".join(line.split()), found)
        return
    key, _, value = line.partition(b":")
    key = key.strip().lower().replace(b"colors", b"colours")
    words = value.split()
    if key in found:
        raise ValueError(f"'{key.decode()}' is given twice")
    found.append(key)
    if key == b"name":
        level.name = value.strip().decode()
        if len(level.name) > 20:
            raise ValueError("a name may have 20 characters")
    elif key in _LIMITS:
        setattr(level, key.decode(), _number(value.strip(), key, *_LIMITS[key]))
    elif key == b"stars":
        level.stars = [_number(word, key, *_LIMITS[b"score"]) for word in words]
        if len(words) != 2 or level.stars[0] > level.stars[1]:
            raise ValueError("stars needs two scores, the lower first")
    elif key == b"collect":
        words = value.lower().replace(b",", b" ").split()
        if not words or len(words) % 2:
            raise ValueError("collect needs pairs, such as 20 red")
        for at in range(0, len(words), 2):
            if words[at + 1] not in COLOURS or words.count(words[at + 1]) > 1:
                raise ValueError(f"'{words[at + 1][:12].decode()}' is not a colour")
            level.collect[COLOURS.index(words[at + 1])] = _number(words[at], key, 1, 250)
    elif key not in ROWS:
        raise ValueError(f"'{key[:12].decode()}' is not a setting")
    elif words:
        raise ValueError(f"the rows of {key.decode()} go on the lines below")


def read(level: Level, row: bytes, found: list[bytes]) -> None:
    if not found or found[-1] not in ROWS:
        raise ValueError("expected 'setting: value'")
    key = found[-1]
    if len(row) != SIZE or row.strip(b"12*." if key == b"crates" else b"*."):
        text = "'1', '2'" if key == b"crates" else "'*'"
        raise ValueError(f"a row of {key.decode()} is {SIZE} of {text} or '.'")
    level.rows[key] = level.rows.get(key, b"") + row


def _number(text: bytes, key: bytes, lowest: int, highest: int) -> int:
    if not (text.isdigit() and lowest <= int(text) <= highest):
        raise ValueError(f"{key.decode()} needs a number from {lowest} to {highest}")
    return int(text)
