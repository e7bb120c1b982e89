"""Checks a stored save: its header, its CRC and its version."""

from __future__ import annotations

import struct
from binascii import crc32

from micropython import const

from facets.core.save import HEADER, HEADER_SIZE, IMAGE_SIZE, VERSION, Save

if False:  # for the type checker
    from typing import Any

__all__ = ("IMAGE_SIZE", "VERSION", "inspect", "load", "seal")

_CHECKED_FROM = const(8)
_CHUNK = const(256)


def inspect(image: Any) -> tuple[str, int]:
    """Whether an image is "ok", "blank", "damaged" or "newer", and its record's length.

    `image` is anything that can be sliced into bytes, such as nvm itself.
    """
    header = bytes(image[0:HEADER_SIZE])
    if len(header) < HEADER_SIZE or not header.startswith(b"FCTS"):
        return "blank", 0
    _, checksum, version, length, _ = struct.unpack(HEADER, header)
    if not HEADER_SIZE <= length <= len(image):
        return "damaged", 0
    running = 0
    for at in range(_CHECKED_FROM, length, _CHUNK):
        running = crc32(image[at : min(at + _CHUNK, length)], running)
    if running != checksum:
        return "damaged", 0
    return "newer" if version > VERSION else "ok", length


def load(save: Save, image: Any) -> str:
    """Point `save` at the record in `image` if it is sound, else empty it. Returns its state."""
    state, length = inspect(image)
    if state == "ok":
        save.use(image, length)
        if max([HEADER_SIZE] + [end for _, _, end in save.sections()]) == length:
            return state
        state = "damaged"
    save.use(b"", 0)
    return state


def seal(save: Save) -> bytearray:
    return save.seal()
