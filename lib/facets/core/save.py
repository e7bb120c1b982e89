"""The one record that holds everything the player has saved. docs/saving.md has the format.

The record lives in a buffer made once and is edited in place, so that saving never needs
a large free block of a heap that play has fragmented.
"""

from __future__ import annotations

import struct
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

VERSION = 1
CAPACITY = 5120
IMAGE_SIZE = 8192
MAX_SUSPENDED = 512
MAX_KEPT = 64

_MAGIC = b"FCTS"
_HEADER = "<4sIHHI"  # magic, CRC of all that follows it, version, length, times saved
HEADER_SIZE = 16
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
    if version > VERSION:
        return "newer", length
    return ("ok", length) if length <= CAPACITY else ("damaged", 0)


class Save:
    """Named sections of bytes. `changed` says whether any differs from what was last stored."""

    def __init__(self) -> None:
        self._record = memoryview(bytearray(CAPACITY))
        self._length = HEADER_SIZE
        self._times_saved = 0
        self.changed = False

    def load(self, image: Any) -> str:
        """Take the record in `image` if it is sound, else start empty. Returns its state."""
        state, length = inspect(image)
        self._length = HEADER_SIZE
        self.changed = False
        if state != "ok":
            return state
        for at in range(0, length, _CHUNK):
            end = min(at + _CHUNK, length)
            self._record[at:end] = image[at:end]
        at = HEADER_SIZE
        while at + 3 <= length:
            at = self._section_end(at)
        if at != length:
            return "damaged"
        self._length = length
        self._times_saved = struct.unpack_from(_HEADER, self._record)[4]
        return state

    def get(self, name: str) -> bytes:
        """A section's bytes; empty if there is none."""
        at = self._find(name)
        if at < 0:
            return b""
        return bytes(self._record[at + 3 + len(name) : self._section_end(at)])

    def put(self, name: str, data: bytes) -> None:
        """Replace a section. Empty data removes it."""
        if data == self.get(name):
            return
        record = self._record
        at = self._find(name)
        old_size = 0 if at < 0 else self._section_end(at) - at
        section = struct.pack("<BH", len(name), len(data)) + name.encode() + data if data else b""
        rest = self._length - old_size
        if rest + len(section) > CAPACITY:
            raise ValueError(f"No room to save {name}")
        if old_size:
            record[at:rest] = record[at + old_size : self._length]
        self._length = rest + len(section)
        record[rest : self._length] = section
        self.changed = True

    def seal(self) -> memoryview:
        """The whole record, ready to be stored."""
        self._times_saved += 1
        record = self._record[: self._length]
        struct.pack_into(_HEADER, record, 0, _MAGIC, 0, VERSION, self._length, self._times_saved)
        struct.pack_into("<I", record, len(_MAGIC), crc32(record[_CHECKED_FROM:]))
        return record

    def _find(self, name: str) -> int:
        record = self._record
        wanted = name.encode()
        size = len(wanted)
        at = HEADER_SIZE
        while at < self._length:
            if record[at] == size and bytes(record[at + 3 : at + 3 + size]) == wanted:
                return at
            at = self._section_end(at)
        return -1

    def _section_end(self, at: int) -> int:
        record = self._record
        return at + 3 + record[at] + record[at + 1] + (record[at + 2] << 8)
