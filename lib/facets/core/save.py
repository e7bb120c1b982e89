"""Everything the player has saved, as named sections of bytes. docs/saving.md has the format.

They are read from where they are stored, so only unsaved changes take any heap.
core/record.py checks what is stored.
"""

from __future__ import annotations

import struct
from binascii import crc32

from micropython import const

if False:  # for the type checker
    from collections.abc import Iterator
    from typing import Any

    from facets.games.listing import Entry, Mode

VERSION = const(1)
IMAGE_SIZE = const(8192)
HEADER = "<4sIHHI"  # FCTS, the CRC of all that follows it, version, length, times saved
HEADER_SIZE = const(16)
LABEL_SIZE = const(3)  # before a section's name and data come their lengths
_PIECE = const(512)


class Save:
    def __init__(self) -> None:
        self.locked = False  # a newer Facets made the stored record, so it must not be replaced
        self.use(b"", 0)

    def use(self, image: Any, length: int) -> None:
        self.image = image
        self.length = length
        self.edits: dict[bytes, bytes] = {}
        self.changed = False  # whether there is anything new to store

    def get(self, name: str) -> bytes:
        """A section's bytes; empty if there is none."""
        wanted = name.encode()
        if wanted in self.edits:
            return self.edits[wanted]
        at, end = self._find(wanted)
        return bytes(self.image[at + LABEL_SIZE + len(wanted) : end]) if end else b""

    def put(self, name: str, data: bytes) -> None:
        """Replace a section. Empty data removes it."""
        if data != self.get(name):
            self.edits[name.encode()] = data
            self.changed = True

    def suspended(self, entry: Entry) -> tuple[Mode, int, bytes] | None:
        """The mode, number and state of a game's suspended game, if it has one."""
        data = self.get("game/" + entry.name)
        for mode in entry.modes:
            name = mode.name.encode()
            if data[:1] == bytes([len(name)]) and data.startswith(name, 5):
                return mode, struct.unpack_from("<I", data, 1)[0], data[5 + len(name) :]
        return None

    def suspend(self, entry: Entry, mode: Mode, seed: int, state: bytes) -> None:
        name = mode.name.encode()
        self.put("game/" + entry.name, struct.pack("<BI", len(name), seed) + name + state)

    def sections(self) -> Iterator[tuple[bytes, int, int]]:
        """Each stored section's name, and where its data starts and ends."""
        image = self.image
        at = HEADER_SIZE
        while at + LABEL_SIZE <= self.length:
            start = at + LABEL_SIZE + image[at]
            end = start + image[at + 1] + (image[at + 2] << 8)
            yield bytes(image[at + LABEL_SIZE : start]), start, end
            at = end

    def seal(self) -> bytearray:
        """The whole record, ready to be stored. Sections that this version lacks are kept."""
        replaced = sorted([self._find(name) for name in self.edits])
        added = b""
        for name, data in sorted(self.edits.items()):
            if data:
                added += struct.pack("<BH", len(name), len(data)) + name + data
        stored = max(self.length, HEADER_SIZE)
        length = stored + len(added) - sum([end - start for start, end in replaced])
        if length > IMAGE_SIZE:
            raise ValueError(f"The save needs {length} bytes, and there are {IMAGE_SIZE}")
        record = bytearray(length)
        at = source = HEADER_SIZE
        for start, end in replaced + [(stored, stored)]:
            while source < start:  # a little at a time, as each slice of nvm is a copy
                piece = self.image[source : min(source + _PIECE, start)]
                record[at : at + len(piece)] = piece
                at += len(piece)
                source += len(piece)
            source = max(source, end)
        record[at:] = added
        times = struct.unpack(HEADER, self.image[0:HEADER_SIZE])[4] if self.length else 0
        struct.pack_into(HEADER, record, 0, b"FCTS", 0, VERSION, length, times + 1)
        struct.pack_into("<I", record, 4, crc32(memoryview(record)[8:]))
        return record

    def _find(self, name: bytes) -> tuple[int, int]:
        """Where a stored section starts, with its label, and ends. Both are 0 if there is none."""
        image = self.image
        at = HEADER_SIZE
        while at < self.length:
            start = at + LABEL_SIZE + image[at]
            end = start + image[at + 1] + (image[at + 2] << 8)
            if image[at] == len(name) and image[at + LABEL_SIZE : start] == name:
                return at, end
            at = end
        return 0, 0
