"""The one record that holds everything the player has saved. docs/saving.md has the format.

Sections are read from where they are stored, and only unsaved changes take any heap.
"""

from __future__ import annotations

import struct
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

VERSION = 1
IMAGE_SIZE = 8192

_MAGIC = b"FCTS"
_HEADER = "<4sIHHI"  # magic, CRC of all that follows it, version, length, times saved
HEADER_SIZE = 16
_CHECKED_FROM = 8
_LABEL = 3  # before a section's name and data come their lengths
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


class Save:
    """Named sections of bytes. `changed` says whether `seal` has anything new to store."""

    def __init__(self) -> None:
        self.load(b"")

    def load(self, image: Any) -> str:
        """Use the record in `image` if it is sound, else start empty. Returns its state."""
        state, length = inspect(image)
        self._image, self._length = (image, length) if state == "ok" else (b"", 0)
        self._edits: dict[bytes, bytes] = {}
        self.changed = False
        if self._length and max([HEADER_SIZE] + [end for _, _, end in self._sections()]) != length:
            self._length = 0
            return "damaged"
        return state

    def get(self, name: str) -> bytes:
        """A section's bytes; empty if there is none."""
        wanted = name.encode()
        if wanted in self._edits:
            return self._edits[wanted]
        for found, start, end in self._sections():
            if found == wanted:
                return bytes(self._image[start:end])
        return b""

    def put(self, name: str, data: bytes) -> None:
        """Replace a section. Empty data removes it."""
        if data != self.get(name):
            self._edits[name.encode()] = data
            self.changed = True

    def seal(self) -> bytearray:
        """The whole record, ready to be stored. Sections that this version lacks are kept."""
        kept = [section for section in self._sections() if section[0] not in self._edits]
        edited = sorted([edit for edit in self._edits.items() if edit[1]])
        length = HEADER_SIZE + sum([_LABEL + len(name) + end - start for name, start, end in kept])
        length += sum([_LABEL + len(name) + len(data) for name, data in edited])
        if length > IMAGE_SIZE:
            raise ValueError(f"The save needs {length} bytes, and there are {IMAGE_SIZE}")
        record = bytearray(length)
        at = HEADER_SIZE
        for name, start, end in kept:
            at = _write_section(record, at, name, self._image[start:end])
        for name, data in edited:
            at = _write_section(record, at, name, data)
        times = struct.unpack(_HEADER, self._image[0:HEADER_SIZE])[4] if self._length else 0
        struct.pack_into(_HEADER, record, 0, _MAGIC, 0, VERSION, length, times + 1)
        struct.pack_into("<I", record, len(_MAGIC), crc32(memoryview(record)[_CHECKED_FROM:]))
        return record

    def _sections(self) -> Iterator[tuple[bytes, int, int]]:
        """Each stored section's name, and where its data starts and ends."""
        image = self._image
        at = HEADER_SIZE
        while at + _LABEL <= self._length:
            start = at + _LABEL + image[at]
            end = start + image[at + 1] + (image[at + 2] << 8)
            yield bytes(image[at + _LABEL : start]), start, end
            at = end


def _write_section(record: bytearray, at: int, name: bytes, data: bytes) -> int:
    struct.pack_into("<BH", record, at, len(name), len(data))
    start = at + _LABEL + len(name)
    record[at + _LABEL : start] = name
    record[start : start + len(data)] = data
    return start + len(data)
