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
        self.edits: dict[bytes, bytes] = {}
        self.slots: dict[bytes, tuple[int, int]] = {}  # by game: where its data starts and ends
        self.use(b"", 0)

    def use(self, image: Any, length: int) -> None:
        self.image = image
        self.length = length
        self.edits.clear()
        self.changed = False  # whether there is anything new to store
        self.count = 0  # of saves
        self.newest = b""  # the slot with the sections that belong to no game
        found = {name: (start, end) for name, start, end in self.walk(HEADER_SIZE, length)}
        if found != self.slots:  # Made anew among a page's garbage, they would split the heap.
            self.slots = found
        for name, (start, _) in self.slots.items():
            count = struct.unpack(b"<I", image[start : start + _COUNT_SIZE])[0]
            if count > self.count:
                self.count, self.newest = count, name

    def get(self, name: str) -> bytes:
        """A section's bytes; empty if there is none."""
        wanted = name.encode()
        if wanted in self.edits:
            return self.edits[wanted]
        for _, start, end in self._walk_slot(owner(wanted) or self.newest, wanted):
            return bytes(self.image[start:end])
        return b""

    def put(self, name: str, data: bytes) -> None:
        """Replace a section. Empty data removes it."""
        if data != self.get(name):
            self.edits[name.encode()] = data
            self.changed = True

    def sections(self) -> Iterator[tuple[bytes, int, int]]:
        """Each stored section's name, and where its data starts and ends."""
        for game in self.slots:
            for section in self._walk_slot(game):
                if b"/" in section[0] or game == self.newest:
                    yield section

    def rewritten_slot(self) -> tuple[int, bytearray] | None:
        """Where to write what, if all the edits fit in one of the stored slots."""
        games = set([owner(name) for name in self.edits if b"/" in name]) or {self.newest}
        game = games.pop()
        if games or game not in self.slots:
            return None
        start, end = self.slots[game]
        label = start - len(game) - LABEL_SIZE
        # A record that is only begun, and not yet stored, is written with its header.
        header = self.image[:label] if len(self.image) < self.length else b""
        parts = self.parts(game, label, self.edits)
        slot = sealed_slot(parts, bytearray(len(header) + end - label), header)
        return (label - len(header), slot) if slot else None

    def parts(self, game: bytes, label: int, edits: dict[bytes, bytes]) -> Iterator[bytes]:
        """A slot's new contents. They come one at a time, so the heap holds no second copy."""
        yield self.image[label : self.slots[game][0]]
        yield struct.pack(b"<I", self.count + 1)
        for source in sorted({game, self.newest}):
            for name, start, end in self._walk_slot(source):
                if source == (game if b"/" in name else self.newest) and name not in edits:
                    yield self.image[start - len(name) - LABEL_SIZE : end]
        for name, data in sorted(edits.items()):
            if data:
                yield labelled(name, data)

    def walk(self, at: int, limit: int, single: bytes = b"") -> Iterator[tuple[bytes, int, int]]:
        """The name of each slot or section from `at` on, and where its data starts and ends."""
        image = self.image
        size = len(single)
        while at < limit and image[at]:
            start = at + LABEL_SIZE + image[at]
            end = start + image[at + 1] + (image[at + 2] << 8)
            if not single or (image[at] == size and image[at + LABEL_SIZE : start] == single):
                yield bytes(image[at + LABEL_SIZE : start]), start, end
            at = end

    def _walk_slot(self, game: bytes, single: bytes = b"") -> Iterator[tuple[bytes, int, int]]:
        start, end = self.slots.get(game, (0, 0))
        return self.walk(start + _COUNT_SIZE, end - _SEAL_SIZE, single)


def owner(name: bytes) -> bytes:
    """The game that a section belongs to, as in top/GAME/MODE; empty for one such as options."""
    return name.split(b"/")[1] if b"/" in name else b""


def labelled(name: bytes, data: bytes) -> bytes:
    return struct.pack(b"<BH", len(name), len(data)) + name + data


def sealed_slot(parts: Iterator[bytes], slot: bytearray, header: bytes = b"") -> bytearray | None:
    """Put in the parts, and at its end the CRC of the record so far. None if they do not fit."""
    seal = len(slot) - _SEAL_SIZE
    at = len(header)
    slot[:at] = header
    for part in parts:
        end = at + len(part)
        if end > seal:
            return None
        slot[at:end] = part
        at = end
    struct.pack_into(b"<I", slot, seal, crc32(memoryview(slot)[len(header) : seal], _SEALED))
    return slot
