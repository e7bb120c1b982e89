"""Time, chance and the battery."""

import os

import alarm
import analogio
import board
import supervisor

LOW_MILLIVOLTS = 3450
_BAR_MILLIVOLTS = (LOW_MILLIVOLTS, 3700, 3900)

_BROWNOUT_NOTE_AT = 32  # written by safemode.py

now_ms = supervisor.ticks_ms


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


def random_below(limit: int) -> int:
    return (int.from_bytes(os.urandom(4), "little") >> 2) % limit


def forget_brownouts() -> None:
    alarm.sleep_memory[_BROWNOUT_NOTE_AT] = 0
