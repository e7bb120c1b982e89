"""Saves with lifetime figures in them, put together without the code under test."""

import struct

from facets.core import record
from facets.core.save import Save

LARGEST = (1 << 30) - 1


def section(*figures, seconds=0, awards=0):
    return struct.pack(f"<3I{len(figures)}I", seconds, awards, 0, *figures).rstrip(b"\x00")


def image(**sections):
    """With a section for each game that is named."""
    save = Save()
    for game, data in sections.items():
        save.put("career/" + game, data)
    return bytes(record.seal(save)).ljust(record.IMAGE_SIZE, b"\xff")
