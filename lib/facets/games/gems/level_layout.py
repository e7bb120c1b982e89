"""Lays a level's rows of ice, holes, crates and relics over one another, and checks the result."""

from __future__ import annotations

from facets.games.gems.rules import SIZE
from facets.games.match.board import CRATE, HOLE, RELIC


def lay_out(rows: dict[bytes, bytes]) -> bytes:
    """A byte a cell: "." for a gem, "*" for ice, or an obstacle's colour. Empty with no rows."""
    cells = bytearray(b"." * (SIZE * SIZE if rows else 0))
    for key, data in rows.items():
        if len(data) != len(cells):
            raise ValueError(f"{key.decode()} needs {SIZE} rows")
        colour = {b"holes": HOLE, b"crates": CRATE, b"relics": RELIC}.get(key, ord("*"))
        data = data.replace(b"1", b"*")
        for mark in (b"*", b"2"):
            at = data.find(mark)
            while at >= 0:
                if cells[at] != ord("."):
                    raise ValueError(f"row {at // SIZE + 1} has two things in one cell")
                cells[at] = colour + (mark == b"2")
                at = data.find(mark, at + 1)
    data = bytes(cells)
    # The heap has room for the pictures of all the ice, or of the obstacles and a little.
    limit = 12 if data and min(data) <= CRATE + 1 else 40
    if data.count(b"*") > limit:
        raise ValueError(f"this level may have at most {limit} of ice")
    if data.count(bytes((RELIC,))) > 6 or (data and data.count(b".") < 24):
        raise ValueError("a level may have 6 relics, and needs 24 plain gems")
    if b"holes" in rows:
        check(rows[b"holes"], rows.get(b"relics", b""))
    return data


def check(data: bytes, lines: bytes) -> None:
    """Every cell must be one that a swap can clear. Under a relic, it must be so from the side."""
    data = data.replace(b"*", b"0").replace(b".", b"1")
    lines = lines.replace(b"*", b"1").replace(b".", b"0")
    rows = [int(data[at : at + SIZE], 2) for at in range(0, len(data), SIZE)]  # a bit for each cell
    down = [0] * SIZE
    columns = 0  # those with a relic above this row
    for y in range(SIZE):
        row = rows[y]
        for at in range(y, y + 4) if y + 3 < SIZE else ():
            down[at] |= row & rows[y + 1] & rows[y + 2] & rows[y + 3]
        across = row & row >> 1 & row >> 2 & row >> 3
        left = row & ~(across | across << 1 | across << 2 | across << 3)
        if left & ~down[y]:
            raise ValueError(f"row {y + 1} has a cell that is in no line of four")
        if left & columns:
            raise ValueError(f"row {y + 1} needs four cells side by side under a relic")
        columns |= int(lines[y * SIZE : (y + 1) * SIZE] or b"0", 2)
