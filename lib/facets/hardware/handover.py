"""What starting a game needs of the board: entropy, and a reload with a note for the next run."""

from __future__ import annotations

import os
import struct
from binascii import crc32

import alarm
import supervisor

_NOTE = "<4sBBBi"  # mark, game, mode, how to open it, game number or -1
_NOTE_SIZE = 11
_MARK = b"next"


def random_below(limit: int) -> int:
    return (int.from_bytes(os.urandom(4), "little") >> 2) % limit


def reload_into(game: int, mode: int, how: int, number: int | None) -> None:
    """Start code.py again on an empty heap. Does not return."""
    note = struct.pack(_NOTE, _MARK, game, mode, how, -1 if number is None else number)
    alarm.sleep_memory[0 : _NOTE_SIZE + 4] = note + struct.pack("<I", crc32(note))
    supervisor.reload()


def take_note() -> tuple[int, int, int, int | None] | None:
    """What `reload_into` was given, once. After a power-on the memory holds noise."""
    stored = bytes(alarm.sleep_memory[0 : _NOTE_SIZE + 4])
    alarm.sleep_memory[0] = 0
    mark, game, mode, how, number, checksum = struct.unpack(_NOTE + "I", stored)
    if mark != _MARK or checksum != crc32(stored[:_NOTE_SIZE]):
        return None
    return game, mode, how, None if number < 0 else number
