"""Looks through the drive for a sheet with a long palette, once the heap has run out."""

from __future__ import annotations

import os
import struct

from micropython import const

_LIMIT = const(64)  # colours, as in docs/art-and-sound.md


def find(game: str) -> str:
    """Names the first such sheet that this game, or the menu, could have loaded. "" if none."""
    for folder in [game] * bool(game) + os.listdir("sprites"):
        try:
            names = os.listdir("sprites/" + folder)
        except OSError:
            continue
        for name in names if folder == game or not game or "icon.bmp" not in names else ():
            path = f"sprites/{folder}/{name}"
            count = _count(path) if name.lower().endswith(".bmp") else 0
            if count > _LIMIT:
                return f"{path} has a palette of {count} colours"
    return ""


def _count(path: str) -> int:
    """As ui/bmp.py keeps them: up to the last that is in use."""
    with open(path, "rb") as file:
        header = file.read(30)
        if len(header) < 30 or header[24 if header[14] == 12 else 28] != 8:
            return 0
        file.seek(struct.unpack_from(b"<I", header, 10)[0])
        highest = 0
        while data := file.read(128):
            highest = max(highest, max(data))
        return highest + 1
