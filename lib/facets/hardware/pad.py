"""The buttons, and the stick or D-pad."""

from __future__ import annotations

import analogio
import board
import keypad

from facets.core.stick import Stick

TYPE_CHECKING = False
if TYPE_CHECKING:
    from facets.core.keys import Keys
    from facets.hardware.profile import Profile

_SCAN_SECONDS = 0.01  # the default of 20 ms is longer than a tick


class Pad:
    def __init__(self, profile: Profile) -> None:
        self._buttons = keypad.ShiftRegisterKeys(
            clock=board.BUTTON_CLOCK,
            data=board.BUTTON_OUT,
            latch=board.BUTTON_LATCH,
            key_count=profile.key_count,
            value_when_pressed=True,
            interval=_SCAN_SECONDS,
        )
        self._events = self._buttons.events
        self._events.clear()  # a key still down from before a reload has done its work
        self._event = keypad.Event()
        self._event_waiting = False
        self._held = 0
        self._stick = Stick()
        self.axes = (
            (analogio.AnalogIn(board.JOYSTICK_X), analogio.AnalogIn(board.JOYSTICK_Y))
            if profile.has_stick
            else None
        )

    def read(self, keys: Keys) -> None:
        """Fill `keys` for one tick."""
        pressed = self._read_buttons()
        stick = self._stick
        if self.axes:
            before = stick.direction
            stick.update(self.axes[0].value, self.axes[1].value)
            pressed |= stick.direction & ~before
            keys.slanted = stick.slanted
        keys.update(self._held | stick.direction, pressed)

    def _read_buttons(self) -> int:
        """Presses that queued up in a slow frame come out a tick apart, in their order."""
        event = self._event
        pressed = 0
        scanned_at = 0
        while self._event_waiting or self._events.get_into(event):
            key = 1 << event.key_number
            if not event.pressed:
                self._held &= ~key
            elif pressed & key or (pressed and event.timestamp != scanned_at):
                self._event_waiting = True
                return pressed
            else:
                pressed |= key
                self._held |= key
                scanned_at = event.timestamp
            self._event_waiting = False
        if self._events.overflowed:  # a release may be lost, so ask what is down now
            self._events.clear()
            self._buttons.reset()
            self._held = 0
        return pressed
