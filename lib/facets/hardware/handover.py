"""Going from one program to the other: a reload, with a note in sleep memory for the next run."""

from __future__ import annotations

import json
from binascii import crc32, hexlify, unhexlify

import alarm
import supervisor
from micropython import const

_AT = const(64)  # clear of safemode.py's bytes. A length, a checksum of 4 bytes, then the text
_TEXT_AT = const(69)


class Note:
    """`options` matter when they could not be saved, as beside a save from a newer Facets."""

    def __init__(
        self, way: str, game: str, mode: str, seed: int, next_seed: int | None, options: bytes
    ) -> None:
        self.way = way
        self.game = game
        self.mode = mode
        self.seed = seed
        self.next_seed = next_seed
        self.options = options


def reload(note: Note) -> None:
    """Start code.py again on an empty heap."""
    options = hexlify(note.options).decode()
    text = json.dumps((note.way, note.game, note.mode, note.seed, note.next_seed, options)).encode()
    alarm.sleep_memory[_AT : _TEXT_AT + len(text)] = _header(text) + text
    supervisor.reload()


def take_note() -> Note | None:
    """What `reload` was given, once. After a power-on the memory holds noise."""
    memory = alarm.sleep_memory
    text = bytes(memory[_TEXT_AT : _TEXT_AT + memory[_AT]])
    is_sound = text and memory[_AT:_TEXT_AT] == _header(text)
    memory[_AT] = 0
    if not is_sound:
        return None
    way, game, mode, seed, next_seed, options = json.loads(text)
    return Note(way, game, mode, seed, next_seed, unhexlify(options))


def _header(text: bytes) -> bytes:
    return bytes([len(text)]) + crc32(text).to_bytes(4, "little")
