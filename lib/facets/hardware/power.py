"""Time, chance, the battery, and restarting the VM with a note for the next run."""

from __future__ import annotations

import os
import struct
from binascii import crc32

import alarm
import analogio
import board
import supervisor

LOW_MILLIVOLTS = 3450
_BAR_MILLIVOLTS = (LOW_MILLIVOLTS, 3700, 3900)

_NOTE = "<4sBBBi"  # mark, game, mode, whether to continue, game number or -1
_NOTE_SIZE = 11
_MARK = b"next"
_BROWNOUT_NOTE_AT = 32  # written by safemode.py

now_ms = supervisor.ticks_ms


def random_below(limit: int) -> int:
    return (int.from_bytes(os.urandom(4), "little") >> 2) % limit


class Battery:
    def __init__(self) -> None:
        self._pin = analogio.AnalogIn(board.A6)

    def millivolts(self) -> int:
        return self._pin.value * 825 >> 13  # the pin sees half the cell, on a scale of 3.3 V

    def bars(self) -> int:
        """0, which is low, to 3."""
        millivolts = self.millivolts()
        bars = 0
        for needed in _BAR_MILLIVOLTS:
            if millivolts >= needed:
                bars += 1
        return bars


def forget_brownouts() -> None:
    alarm.sleep_memory[_BROWNOUT_NOTE_AT] = 0


def reload_into(game: int, mode: int, continuing: bool, number: int | None) -> None:
    """Start code.py again on an empty heap. Does not return."""
    note = struct.pack(_NOTE, _MARK, game, mode, int(continuing), -1 if number is None else number)
    alarm.sleep_memory[0 : _NOTE_SIZE + 4] = note + struct.pack("<I", crc32(note))
    supervisor.reload()


def take_note() -> tuple[int, int, bool, int | None] | None:
    """What `reload_into` was given, once. After a power-on the memory holds noise."""
    stored = bytes(alarm.sleep_memory[0 : _NOTE_SIZE + 4])
    alarm.sleep_memory[0] = 0
    mark, game, mode, continuing, number, checksum = struct.unpack(_NOTE + "I", stored)
    if mark != _MARK or checksum != crc32(stored[:_NOTE_SIZE]):
        return None
    return game, mode, bool(continuing), None if number < 0 else number
