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
    if data and (max(data) > 126 or b"\x00" in data):
        from facets.core import typed

        data = typed.plain(data)
    found: dict[bytes, bytes] = {}
    rows = b""
    lines: list[int] = []  # the number of each row's
    number = 0
    try:
        for line in data.rstrip().splitlines() or [b""]:
            number += 1
            if b";" in line:
                line = line.split(b";")[0]
            line = line.strip()
            if line and max(line) > 126:
                raise ValueError("has a character that is not ASCII")
            if b":" in line:
                read(line, found)
            elif line:
                line = (line if len(line) == _SIZE else b"".join(line.split())).upper()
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
        cells = rows
        for colour in range(len(NAMES)):
            cells = cells.replace(NAMES[colour : colour + 1], bytes((colour,)))
        if min(cells) > 5:
            raise ValueError("the board has no orbs")
        at, fault = inspect(cells)
        if fault:
            number = lines[at // _SIZE]
            raise ValueError(f"the {chr(rows[at])} in column {at % _SIZE + 1} {fault}")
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


def inspect(cells: bytes) -> tuple[int, str]:
    """The first cell at fault, and its fault if it has one. The board must be at rest."""
    for at in range(len(cells)):
        colour = cells[at]
        if colour < 7 and at < 42 and cells[at + _SIZE] == 7:
            return at, "has nothing under it"
        if colour < 6 and (
            (at % _SIZE < 5 and cells[at + 1] == colour == cells[at + 2])
            or (at < 35 and cells[at + _SIZE] == colour == cells[at + 2 * _SIZE])
        ):
            return at, "starts a run of three"
    for colour in range(6):
        if 0 < cells.count(bytes((colour,))) < 3:
            return cells.find(bytes((colour,))), "needs three of its colour"
    return 0, ""
