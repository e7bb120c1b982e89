"""Everything the player has saved, as named sections of bytes.

They are read from where they are stored, so only unsaved changes take any heap.
core/record.py checks and writes the whole.
"""

from __future__ import annotations

import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from facets.games.listing import Entry, Mode

HEADER_SIZE = 16
LABEL_SIZE = 3  # before a section's name and data come their lengths


class Save:
    def __init__(self) -> None:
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
        for found, start, end in self.sections():
            if found == wanted:
                return bytes(self.image[start:end])
        return b""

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
