"""Brings the sections of an older save up to date."""

from __future__ import annotations

import struct

from facets.core import waiting
from facets.core.packing import shrink

if False:  # for the type checker
    from facets.core.save import Save


def from_version_1(save: Save) -> None:
    """It had one suspended game to a game, with no note of its score. All else is the same."""
    for name, data in list(save.edits.items()):
        if name.startswith(b"game/") and len(data) >= 5 + (data or b"\x00")[0]:
            length, seed = struct.unpack_from("<BI", data)
            del save.edits[name]
            mode = data[5 : 5 + length].decode()
            facts = (seed, waiting.UNKNOWN, 0, waiting.PLAYED)
            waiting.put(save, name[5:].decode(), mode, facts, shrink(data[5 + length :]))
    save.changed = False  # looking at the menus need not write
