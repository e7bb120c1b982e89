"""The menu's save, which can change several games' slots with one write."""

from __future__ import annotations

import struct

from facets.core.save import LABEL_SIZE, Save, owner, sealed_slot

if False:  # for the type checker
    from typing import Any


class MenuSave(Save):
    buffer: Any = b""

    def make_room(self) -> None:
        """Once many pages have been up, the heap has no gap for the record. So one is kept."""
        self.buffer = memoryview(bytearray(self.length))

    def rewritten_slot(self) -> tuple[int, bytearray] | None:
        """All the slots from the first that has changed to the last."""
        edits: dict[bytes, dict[bytes, bytes]] = {}  # by game
        for name, data in self.edits.items():
            edits.setdefault(owner(name), {})[name] = data
        shared = edits.pop(b"", {})
        changed = sorted([self.slots.get(game, (0, 0)) for game in edits or (self.newest,)])
        if changed[0] == (0, 0) or self.length > len(self.buffer):  # The layout is new, or must be.
            return super().rewritten_slot()
        first, last = self.length, changed[-1][1]
        for game, (start, end) in self.slots.items():
            if changed[0][0] <= start < last:
                label = start - len(game) - LABEL_SIZE
                first = min(first, label)
                own = edits.get(game, {})
                own.update(shared)
                struct.pack_into(b"%ds" % (end - label), self.buffer, label, b"")  # zeroes
                if not sealed_slot(self.parts(game, label, own), self.buffer[label:end]):
                    return None
        return first, self.buffer[first:last]
