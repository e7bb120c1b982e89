"""Reads a page of help that pages/help.py cannot: it is not plain ASCII, or runs over five rows.

It takes a little of the file at a time, since a game's heap has no room for a long paragraph.
"""

from __future__ import annotations

from micropython import const

from facets.core import typed
from facets.modules import forget
from facets.ui import icons

if False:  # for the type checker
    from collections.abc import Iterator
    from typing import Any

_COLUMNS = const(24)
ROWS = const(5)
_SIZE = const(64)
MAX_BYTES = const(8192)

forget("facets.core.typed")  # so that it goes when this module does


def read_page(game: str, wanted: int, part: int) -> tuple[str, list[bytes], int, int]:
    """Its title, the rows of that part or else of its last, and how many pages and parts exist."""
    path = f"lib/facets/games/{game}/help.txt"
    title = b""
    rows: list[bytes] = []
    pages = count = 0
    try:
        with open(path, "rb") as file:
            if file.seek(0, 2) > MAX_BYTES:
                raise ValueError(f"{path} is over {MAX_BYTES} bytes")
            for first, line in _rows(file):
                pages += first
                if pages == wanted + 1 and first:
                    title = line
                elif pages == wanted + 1:
                    if part < 0 or count < ROWS * (part + 1):
                        rows = rows + [line] if count % ROWS else [line]
                    count += 1
    except OSError:
        raise ValueError(f"{path} is missing")
    if not pages:
        raise ValueError(f"{path} has no '# Title' line")
    return title.decode(), rows, pages, max(count - 1, 0) // ROWS + 1


def _rows(file: Any) -> Iterator[tuple[bool, bytes]]:
    """Each title and each row, wrapped as by `text.wrap`, after whether it is a title."""
    rest = b""
    start = True  # of a line
    title = False
    for data in parts(file):
        rest += data
        if start:
            rest = rest.lstrip()
            title = rest.startswith(b"#")
        done = data.endswith(b"\n")
        if not done and len(rest) < _SIZE:
            continue
        if title:
            if start:
                yield True, rest[1:].strip()
            rest = b""
        for name in icons.NAMES if b"{" in rest else ():
            rest = rest.replace(b"{" + name.encode() + b"}", getattr(icons, name).encode())
        rest = rest.rstrip() if done else rest
        while len(rest) > (0 if done else 2 * _COLUMNS):  # what is left may be half an icon's name
            at = rest.rfind(b" ", 0, _COLUMNS + 1) if len(rest) > _COLUMNS else len(rest)
            line = rest[: at if at > 0 else _COLUMNS]
            rest = rest[at + 1 if at > 0 else _COLUMNS :]
            if line.strip():
                yield False, line
        start = done


def parts(file: Any) -> Iterator[bytes]:
    """Short pieces of ASCII. A line feed comes only at the end of one, and ends the last."""
    file.seek(0)
    header = file.read(2)
    file.seek(0)
    while data := file.read(_SIZE):
        for _ in range(2 * _SIZE if typed.width(header) == 1 else 0):
            if data[-1] > 127:  # which may be in the middle of a character
                data += file.read(1)
        data = typed.plain(data, header, 63).replace(b"\t", b" ").replace(b"\r", b"\n")
        while data:
            end = data.find(b"\n") + 1 or len(data)
            yield data[:end]
            data = data[end:]
    yield b"\n"
