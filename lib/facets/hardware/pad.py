"""The buttons, and the stick or D-pad."""

from __future__ import annotations

from micropython import const
from supervisor import ticks_ms

if False:  # for the type checker
    from typing import Any

    from facets.core.keys import Keys
    from facets.core.stick import Stick

_HALF_WRAP = const(1 << 28)  # of the millisecond counter


class Pad:
    """hardware/devices.py fills it in."""

    buttons: Any
    events: Any
    event: Any
    axes: Any  # the stick's two, or None
    stick: Stick
    waiting: bool  # whether `event` is yet to be dealt with
    held: int
    timestamp: int  # when the stick was last read
    flicks: list[tuple[int, int]]  # each direction, and the last time before it

    def read(self, keys: Keys) -> None:
        """Fill `keys` for one tick."""
        if not self.flicks:
            pressed = self._read_buttons() | self._read_stick()
        else:
            self.watch_stick()
            pressed = self._read_buttons() if self._button_came_first() else self.flicks.pop(0)[0]
        keys.slanted = self.stick.slanted
        keys.update(self.held | self.stick.direction, pressed)

    def watch_stick(self) -> None:
        """Call it between slow jobs. The firmware queues presses of buttons, not of the stick."""
        before = self.timestamp
        direction = self._read_stick()
        if direction:
            self.flicks.append((direction, before))

    def _read_stick(self) -> int:
        """The direction, if it is new."""
        if not self.axes:
            return 0
        across, down = self.axes
        stick = self.stick
        before = stick.direction
        stick.update(across.value, down.value)
        self.timestamp = ticks_ms()
        return stick.direction & ~before

    def _button_came_first(self) -> bool:
        self.waiting = self.waiting or self.events.get_into(self.event)
        return self.waiting and not (self.flicks[0][1] - self.event.timestamp) & _HALF_WRAP

    def _read_buttons(self) -> int:
        """Presses that queued up in a slow frame come out a tick apart, in their order."""
        event = self.event
        pressed, timestamp = 0, 0  # A module with no constant can leak.
        while self.waiting or self.events.get_into(event):
            key = 1 << event.key_number
            if not event.pressed:
                self.held &= ~key
            elif pressed & key or (pressed and event.timestamp != timestamp):
                self.waiting = True
                return pressed
            else:
                pressed |= key
                self.held |= key
                timestamp = event.timestamp
            self.waiting = False
        if self.events.overflowed:  # a release may be lost, so ask what is down now
            self.events.clear()
            self.buttons.reset()
            self.held = 0
        return pressed
