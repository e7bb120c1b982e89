"""Turns the firmware's wrapping millisecond counter into ticks of 1/60 s."""

from micropython import const

TICKS_PER_SECOND = 60
MAX_CATCH_UP = const(6)

_TICK = const(50)  # in thirds of a millisecond, which keeps the sums whole
_EARLY = const(6)


class Clock:
    def __init__(self, now_ms: int) -> None:
        self.last = now_ms
        self.owed = _TICK

    def ticks_due(self, now_ms: int) -> int:
        """How many ticks to run now. Time lost in a long stall is forgiven.

        The counter steps 1,024 times a second, so a sleep can seem to end a little early.
        That tick runs now, and the next sleep makes up for it.
        """
        owed = self._owed_at(now_ms)
        ticks = 1 if _TICK - _EARLY <= owed < _TICK else owed // _TICK
        self.last = now_ms
        self.owed = owed - ticks * _TICK
        return ticks if ticks < MAX_CATCH_UP else MAX_CATCH_UP

    def forgive(self, now_ms: int) -> None:
        """Owe no whole tick for the time just spent, as after loading or saving."""
        self.ticks_due(now_ms)

    def ms_to_next_tick(self, now_ms: int) -> int:
        owed = self._owed_at(now_ms)
        return (_TICK - owed + 2) // 3 if owed < _TICK else 0

    def _owed_at(self, now_ms: int) -> int:
        ms = (now_ms - self.last) & (1 << 29) - 1  # the counter wraps round
        return self.owed + 3 * (ms if ms < 1000 else 1000)
