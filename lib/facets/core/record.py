"""The stored save as a whole: checking it, opening it, and laying out its slots afresh."""

from __future__ import annotations

import struct
from binascii import crc32

from micropython import const

from facets.core.save import HEADER_SIZE, LABEL_SIZE, Save, labelled, owner, sealed_slot
from facets.core.waiting import NO_SCORE, PLAYED, UNSHRUNK

if False:  # for the type checker
    from typing import Any

VERSION = const(2)
IMAGE_SIZE = const(8192)
HEADER = const(b"<4sIHH")  # FCTS, the CRC of all that follows it, version, length
_CHECKED_FROM = const(8)
_SIZE = const(256)
_SLOT_OVERHEAD = const(8)  # its count and its seal
_BLANK = const(b"-")  # the slot of a record that holds nothing of any game


def inspect(image: Any) -> tuple[str, int]:
    """Whether an image is "ok", "blank", "damaged" or "newer", and its record's length.

    `image` is anything that can be sliced into bytes, such as nvm itself.
    """
    header = bytes(image[0:HEADER_SIZE])
    if len(header) < HEADER_SIZE or not header.startswith(b"FCTS"):
        return "blank", 0
    _, wanted, version, length = struct.unpack_from(HEADER, header)
    if not HEADER_SIZE <= length <= len(image):
        return "damaged", 0
    found = 0
    for at in range(_CHECKED_FROM, length, _SIZE):
        found = crc32(image[at : min(at + _SIZE, length)], found)
    if found != wanted:
        return "damaged", 0
    return "newer" if version > VERSION else "ok", length


def load(save: Save, image: Any) -> str:
    """Point `save` at the record in `image` if it is sound, else empty it. Returns its state."""
    state, length = inspect(image)
    save.use(image, 0)
    if state != "ok":
        return state
    parts = list(save.walk(HEADER_SIZE, length - LABEL_SIZE))
    if (parts[-1][2] if parts else HEADER_SIZE) != length:
        return "damaged"
    if image[_CHECKED_FROM] == VERSION:
        save.use(image, length)
    else:
        for name, start, end in parts:
            save.edits.update(_from_version_1(name, bytes(image[start:end])))
    return state


def _from_version_1(name: bytes, data: bytes) -> dict[bytes, bytes]:
    """It had one suspended game to a game, with no note of its score. All else is the same."""
    if not name.startswith(b"game/") or len(data) < 5:
        return {name: data}
    length, seed = struct.unpack_from(b"<BI", data)
    mode = data[5 : 5 + length]
    line = b"%d %d 0 %d " % (seed, NO_SCORE, PLAYED | UNSHRUNK) + mode
    return {b"waiting/" + name[5:]: line, name + b"/" + mode: data[5 + length :]}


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
    rooms = {game: end - start - _SLOT_OVERHEAD for game, (start, end) in save.slots.items()}
    rooms.pop(_BLANK, None)
    rooms.update(reserve or {})
    found = dict.fromkeys(rooms, b"")
    rest = b""
    for name, data in sorted(sections(save).items()):
        game = owner(name)
        if game:
            found[game] = found.get(game, b"") + labelled(name, data)
        else:
            rest += labelled(name, data)
    found = found or {_BLANK: b""}
    found[min(found)] += rest
    lengths = {game: len(data) for game, data in found.items()}
    for game, needed in lengths.items():
        if needed > rooms.get(game, -1):
            rooms[game] = needed + 128  # to spare, in a slot that has outgrown its room
    if _length(rooms) > IMAGE_SIZE:
        rooms = {
            game: rooms[game] if game in (reserve or ()) else lengths[game] for game in lengths
        }
    if _length(rooms) > IMAGE_SIZE:
        rooms = lengths
    if _length(rooms) > IMAGE_SIZE:
        raise ValueError(f"The save needs {_length(rooms)} bytes, and there are {IMAGE_SIZE}")
    return lay_out(found, rooms, save.count + 1)


def _length(rooms: dict[bytes, int]) -> int:
    share = LABEL_SIZE + _SLOT_OVERHEAD
    return HEADER_SIZE + sum([share + len(game) + room for game, room in rooms.items()])


def lay_out(found: dict[bytes, bytes], rooms: dict[bytes, int], count: int) -> bytearray:
    record = bytearray(_length(rooms))
    struct.pack_into(HEADER, record, 0, b"FCTS", 0, VERSION, len(record))
    struct.pack_into(b"<I", record, 12, crc32(record[_CHECKED_FROM:12]))  # the header's own seal
    at = HEADER_SIZE
    for game in sorted(found):
        room = rooms[game] + _SLOT_OVERHEAD
        header = struct.pack(b"<BH", len(game), room) + game + struct.pack(b"<I", count)
        slot = sealed_slot(
            iter((header, found.pop(game))), bytearray(LABEL_SIZE + len(game) + room)
        )
        assert slot
        record[at : at + len(slot)] = slot
        at += len(slot)
        count = 0  # only the first has the shared sections
    struct.pack_into(b"<I", record, 4, crc32(memoryview(record)[_CHECKED_FROM:]))
    return record
