"""The stored save as a whole: checking it, opening it, and laying out its slots afresh."""

from __future__ import annotations

import struct
from binascii import crc32

from micropython import const

from facets.core.save import HEADER_SIZE, LABEL_SIZE, Save, labelled, owner, seal_slot

if False:  # for the type checker
    from typing import Any

VERSION = const(2)
IMAGE_SIZE = const(8192)
_HEADER = "<4sIHH"  # FCTS, the CRC of all that follows it, version, length
_CHECKED_FROM = const(8)
_CHUNK = const(256)
_SLOT_OVERHEAD = const(8)  # its count and its seal
_SPARE = const(128)  # in a slot that has outgrown its room
_NO_GAME = b"-"  # the slot of a record that holds nothing of any game


def inspect(image: Any) -> tuple[str, int]:
    """Whether an image is "ok", "blank", "damaged" or "newer", and its record's length.

    `image` is anything that can be sliced into bytes, such as nvm itself.
    """
    header = bytes(image[0:HEADER_SIZE])
    if len(header) < HEADER_SIZE or not header.startswith(b"FCTS"):
        return "blank", 0
    _, checksum, version, length = struct.unpack_from(_HEADER, header)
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
    save.use(image, 0)
    if state != "ok":
        return state
    places = save.index(HEADER_SIZE, length - LABEL_SIZE)
    if max([HEADER_SIZE] + [end for _, _, end in places.values()]) != length:
        return "damaged"
    if image[_CHECKED_FROM] == VERSION:
        save.use(image, length)
    else:
        from facets.core.migration import from_version_1

        for name, (_, start, end) in places.items():
            save.edits[name] = bytes(image[start:end])
        from_version_1(save)
    return state


def sections(save: Save) -> dict[bytes, bytes]:
    """All that it holds, edits included."""
    found = {name: bytes(save.image[start:end]) for name, start, end in save.sections()}
    found.update(save.edits)
    return {name: data for name, data in found.items() if data}


def lift(save: Save) -> None:
    """Turn all that it holds into edits, so that the next write stores all of it."""
    held = sections(save)
    save.use(b"", 0)
    save.edits = held
    save.changed = True


def seal(save: Save, reserve: dict[bytes, int] | None = None) -> bytearray:
    """The whole record, with at least the room to `reserve` for each game, as far as that fits.

    Sections that this version does not know are kept.
    """
    rooms = {game: end - start - _SLOT_OVERHEAD for game, (_, start, end) in save.slots.items()}
    rooms.pop(_NO_GAME, None)
    rooms.update(reserve or {})
    contents = dict.fromkeys(rooms, b"")
    shared = b""
    for name, data in sorted(sections(save).items()):
        game = owner(name)
        if game:
            contents[game] = contents.get(game, b"") + labelled(name, data)
        else:
            shared += labelled(name, data)
    contents = contents or {_NO_GAME: b""}
    contents[min(contents)] += shared
    needs = {game: len(content) for game, content in contents.items()}
    for game, need in needs.items():
        if need > rooms.get(game, -1):
            rooms[game] = need + _SPARE
    if _length(rooms) > IMAGE_SIZE:
        rooms = needs
    if _length(rooms) > IMAGE_SIZE:
        raise ValueError(f"The save needs {_length(rooms)} bytes, and there are {IMAGE_SIZE}")
    return _laid_out(contents, rooms, save.count + 1)


def _length(rooms: dict[bytes, int]) -> int:
    each = LABEL_SIZE + _SLOT_OVERHEAD
    return HEADER_SIZE + sum([each + len(game) + room for game, room in rooms.items()])


def _laid_out(contents: dict[bytes, bytes], rooms: dict[bytes, int], count: int) -> bytearray:
    record = bytearray(_length(rooms))
    struct.pack_into(_HEADER, record, 0, b"FCTS", 0, VERSION, len(record))
    struct.pack_into("<I", record, 12, crc32(record[_CHECKED_FROM:12]))  # the header's own seal
    at = HEADER_SIZE
    for game in sorted(contents):
        content = struct.pack("<I", count) + contents.pop(game)
        padding = bytes(rooms[game] + _SLOT_OVERHEAD - len(content))
        slot = bytearray(labelled(game, content + padding))
        seal_slot(slot)
        record[at : at + len(slot)] = slot
        at += len(slot)
        count = 0  # only the first has the shared sections
    struct.pack_into("<I", record, 4, crc32(memoryview(record)[_CHECKED_FROM:]))
    return record
