"""Everything the player has saved, as named sections of bytes. docs/saving.md has the format.

Each game's sections lie together in a slot with room to spare, so a save rewrites only that
slot. They are read from where they are stored, so only unsaved changes take any heap.
core/record.py checks what is stored, and lays out the slots.
"""

from __future__ import annotations

import struct
from binascii import crc32

from micropython import const

if False:  # for the type checker
    from collections.abc import Iterator
    from typing import Any

HEADER_SIZE = const(16)
LABEL_SIZE = const(3)  # before the name and data of a slot or a section come their lengths
_COUNT_SIZE = const(4)  # a slot starts with the number of the save that wrote it
_SEAL_SIZE = const(4)
# Any bytes that are followed by their own CRC have this CRC. So does the record up to the end of
# each slot, whatever the slots hold, and a slot can change while the header's CRC stays true.
_SEALED = const(0x2144DF1C)


class Save:
    def __init__(self) -> None:
        self.locked = False  # a newer Facets made the stored record, so it must not be replaced
        self.use(b"", 0)

    def use(self, image: Any, length: int) -> None:
        self.image = image
        self.length = length
        self.edits: dict[bytes, bytes] = {}
        self.changed = False  # whether there is anything new to store
        self.slots = self.index(HEADER_SIZE, length)
        self.count = 0  # of saves
        self.newest = b""  # the slot with the sections that belong to no game
        for name, (_, start, _) in self.slots.items():
            count = struct.unpack("<I", image[start : start + _COUNT_SIZE])[0]
            if count > self.count:
                self.count, self.newest = count, name

    def get(self, name: str) -> bytes:
        """A section's bytes; empty if there is none."""
        wanted = name.encode()
        if wanted in self.edits:
            return self.edits[wanted]
        place = self._index_of(owner(wanted) or self.newest, wanted).get(wanted)
        return bytes(self.image[place[1] : place[2]]) if place else b""

    def put(self, name: str, data: bytes) -> None:
        """Replace a section. Empty data removes it."""
        if data != self.get(name):
            self.edits[name.encode()] = data
            self.changed = True

    def rewritten_slot(self) -> tuple[int, bytearray] | None:
        """Where to write what, if all the edits fit in one of the stored slots."""
        games = set([owner(name) for name in self.edits if b"/" in name]) or {self.newest}
        game = games.pop()
        if games or game not in self.slots:
            return None
        label_at, start, end = self.slots[game]
        slot = bytearray(end - label_at)
        slot[: start - label_at] = self.image[label_at:start]
        struct.pack_into("<I", slot, start - label_at, self.count + 1)
        at = start - label_at + _COUNT_SIZE
        for source, is_games in ((game, True), (self.newest, False)):
            for name, (first, _, last) in self._index_of(source).items():
                if (b"/" in name) == is_games and name not in self.edits:
                    slot[at : at + last - first] = self.image[first:last]
                    at += last - first
        for name, data in sorted(self.edits.items()):
            if data:
                section = labelled(name, data)
                slot[at : at + len(section)] = section
                at += len(section)
        if at > end - label_at - _SEAL_SIZE:
            return None
        seal_slot(slot)
        return label_at, slot

    def sections(self) -> Iterator[tuple[bytes, int, int]]:
        """Each stored section's name, and where its data starts and ends."""
        for game in self.slots:
            for name, (_, start, end) in self._index_of(game).items():
                if b"/" in name or game == self.newest:
                    yield name, start, end

    def _index_of(self, game: bytes, only: bytes = b"") -> dict[bytes, tuple[int, int, int]]:
        _, start, end = self.slots.get(game, (0, 0, 0))
        return self.index(start + _COUNT_SIZE, end - _SEAL_SIZE, only)

    def index(self, at: int, limit: int, only: bytes = b"") -> dict[bytes, tuple[int, int, int]]:
        """Where each label, its data and their end lie, by name. `only` saves reading them all."""
        image = self.image
        found = {}
        while at < limit and image[at]:
            start = at + LABEL_SIZE + image[at]
            end = start + image[at + 1] + (image[at + 2] << 8)
            if not only or start - at - LABEL_SIZE == len(only):
                found[bytes(image[at + LABEL_SIZE : start])] = at, start, end
            at = end
        return found


def owner(name: bytes) -> bytes:
    """The game that a section belongs to, as in top/GAME/MODE; empty for one such as options."""
    return name.split(b"/")[1] if b"/" in name else b""


def labelled(name: bytes, data: bytes) -> bytes:
    return struct.pack("<BH", len(name), len(data)) + name + data


def seal_slot(slot: bytearray) -> None:
    """End it with the CRC of the record so far."""
    checksum = crc32(memoryview(slot)[:-_SEAL_SIZE], _SEALED)
    struct.pack_into("<I", slot, len(slot) - _SEAL_SIZE, checksum)
