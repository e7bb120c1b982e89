"""The save as it is stored: a checked header, then sections. docs/saving.md has the format."""

from __future__ import annotations

import struct
from binascii import crc32

from facets.core.save import HEADER_SIZE, LABEL_SIZE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from facets.core.save import Save

VERSION = 1
IMAGE_SIZE = 8192

_MAGIC = b"FCTS"
_HEADER = "<4sIHHI"  # magic, CRC of all that follows it, version, length, times saved
_CHECKED_FROM = 8
_CHUNK = 256


def inspect(image: Any) -> tuple[str, int]:
    """Whether an image is "ok", "blank", "damaged" or "newer", and its record's length.

    `image` is anything that can be sliced into bytes, such as nvm itself.
    """
    header = bytes(image[0:HEADER_SIZE])
    if len(header) < HEADER_SIZE or not header.startswith(_MAGIC):
        return "blank", 0
    _, checksum, version, length, _ = struct.unpack(_HEADER, header)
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
    """The whole record, ready to be stored. Sections that this version lacks are kept."""
    kept = [section for section in save.sections() if section[0] not in save.edits]
    edited = sorted([edit for edit in save.edits.items() if edit[1]])
    length = HEADER_SIZE + sum([LABEL_SIZE + len(name) + end - start for name, start, end in kept])
    length += sum([LABEL_SIZE + len(name) + len(data) for name, data in edited])
    if length > IMAGE_SIZE:
        raise ValueError(f"The save needs {length} bytes, and there are {IMAGE_SIZE}")
    record = bytearray(length)
    at = HEADER_SIZE
    for name, start, end in kept:
        at = _write_section(record, at, name, save.image[start:end])
    for name, data in edited:
        at = _write_section(record, at, name, data)
    times = struct.unpack(_HEADER, save.image[0:HEADER_SIZE])[4] if save.length else 0
    struct.pack_into(_HEADER, record, 0, _MAGIC, 0, VERSION, length, times + 1)
    struct.pack_into("<I", record, len(_MAGIC), crc32(memoryview(record)[_CHECKED_FROM:]))
    return record


def _write_section(record: bytearray, at: int, name: bytes, data: bytes) -> int:
    struct.pack_into("<BH", record, at, len(name), len(data))
    start = at + LABEL_SIZE + len(name)
    record[at + LABEL_SIZE : start] = name
    record[start : start + len(data)] = data
    return start + len(data)
