"""Turns the firmware's wrapping millisecond counter into ticks of 1/60 s."""

from micropython import const

TICKS_PER_SECOND = 60
MAX_CATCH_UP = 6

_WRAP_MASK = const((1 << 29) - 1)
_TICK = const(50)  # in thirds of a millisecond, which keeps the sums whole
_EARLY = const(6)


class Clock:
    def __init__(self, now_ms: int) -> None:
        self._last_ms = now_ms
        self.owed = _TICK

    def ticks_due(self, now_ms: int) -> int:
        """How many ticks to run now. Time lost in a long stall is forgiven.

        The counter steps 1,024 times a second, so a sleep can seem to end a little early.
        That tick runs now, and the next sleep makes up for it.
        """
        owed = self._owed_at(now_ms)
        ticks = 1 if _TICK - _EARLY <= owed < _TICK else owed // _TICK
        self._last_ms = now_ms
        self.owed = owed - ticks * _TICK
        return min(ticks, MAX_CATCH_UP)

    def forgive(self, now_ms: int) -> None:
        """Owe no whole tick for the time just spent, as after loading or saving."""
        self.ticks_due(now_ms)

    def ms_to_next_tick(self, now_ms: int) -> int:
        return max(0, (_TICK - self._owed_at(now_ms) + 2) // 3)

    def _owed_at(self, now_ms: int) -> int:
        return self.owed + min((now_ms - self._last_ms) & _WRAP_MASK, 1000) * 3
