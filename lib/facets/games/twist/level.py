"""Reads a tumble level from its text file. docs/games/twist.md has the format."""

from __future__ import annotations

from micropython import const

MAX_BYTES = 2048
NAMES = b"ROYGBV@.?#"  # of the cells, in the order of their numbers. The rim's is never in a file
_SIZE = const(7)


def load(number: int) -> tuple[bytes, int, bytes]:
    path = f"lib/facets/games/twist/levels/{number:02d}.txt"
    try:
        with open(path, "rb") as file:
            size = min(file.seek(0, 2), MAX_BYTES + 1)
            file.seek(0)
            return parse(file.read(size), path)
    except OSError:
        raise ValueError(f"{path} is missing")


def parse(data: bytes, path: str, par: int = 0) -> tuple[bytes, int, bytes]:
    """Its name, par and cells. Raises ValueError with the file, the line and the cause.

    It stays bytes, since the firmware looks for every new str among all its names.
    """
    if len(data) > MAX_BYTES:
        raise ValueError(f"{path} is over {MAX_BYTES} bytes")
    data = data.replace(b"\x00", b"").lstrip(b"\xef\xbb\xbf\xfe\xff")  # UTF-16, byte-order marks
    data = data.replace(b"\xc2\xa0", b" ").replace(b"\xe2\x80\x99", b"'").replace(b"\x92", b"'")
    data = data.replace(b"\xe2\x80\xa6", b"...")  # what some editors make of three dots
    found: dict[bytes, bytes] = {}
    rows = b""
    lines = []  # the number of each row's
    number = 0
    try:
        for line in data.replace(b"\r\n", b"\n").replace(b"\r", b"\n").rstrip().split(b"\n"):
            number += 1
            line = line.split(b";")[0].strip()
            if line and max(line) > 126:
                raise ValueError("has a character that is not ASCII")
            if b":" in line:
                read(line, found)
            elif line:
                line = b"".join(line.upper().split())
                if len(line) != _SIZE or line.strip(b"ROYGBV@.#"):
                    raise ValueError("a row is 7 of ROYGBV.#@, and a comment starts with ';'")
                if len(lines) == _SIZE:
                    raise ValueError("the board has over 7 rows")
                rows += line
                lines.append(number)
        if len(lines) < _SIZE:
            raise ValueError(f"the board ends after {len(lines)} rows of 7")
        par = int(found.get(b"par", b"0").decode()) or par
        if not par:
            raise ValueError("the level ends with no par")
        cells = bytes([NAMES.index(rows[at : at + 1]) for at in range(len(rows))])
        if min(cells) > 5:
            raise ValueError("the board has no orbs")
        for at, colour in enumerate(cells):
            if colour < 7:
                number = lines[at // _SIZE]
                inspect(rows, at)
    except ValueError as error:
        raise ValueError(f"{path} line {number}: {error}")
    return found.get(b"name", b""), par, cells


def read(line: bytes, found: dict[bytes, bytes]) -> None:
    key, _, value = line.partition(b":")
    key = key.strip().lower()
    value = value.strip()
    if key in found:
        raise ValueError(f"'{key.decode()}' is given twice")
    found[key] = value
    if key == b"name":
        if len(value) > 20:
            raise ValueError("a name may have 20 characters")
    elif key != b"par":
        raise ValueError(f"'{key[:12].decode()}' is not a setting")
    elif not (value.isdigit() and 1 <= int(value.decode()) <= 99):
        raise ValueError("par needs a number from 1 to 99")


def inspect(rows: bytes, at: int) -> None:
    """An orb or a stone must be at rest, and an orb must have two more of its colour."""
    mark = rows[at]
    if at < 42 and rows[at + _SIZE] == 46:
        error = "has nothing under it"
    elif mark == 64:
        return
    elif (at % _SIZE < 5 and rows[at + 1] == mark == rows[at + 2]) or (
        at < 35 and rows[at + _SIZE] == mark == rows[at + 2 * _SIZE]
    ):
        error = "starts a run of three"
    elif rows.count(rows[at : at + 1]) < 3:
        error = "needs three of its colour"
    else:
        return
    raise ValueError(f"the {chr(mark)} in column {at % _SIZE + 1} {error}")
