from array import array

from facets_host.standins.checks import in_range
from facets_host.standins.pins import Peripheral, Pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from facets_host.simulator.machine import Machine

_machine: "Machine"


class Event:
    def __init__(
        self, key_number: int = 0, pressed: bool = True, timestamp: "int | None" = None
    ) -> None:
        self._key_number = in_range(key_number, 0, 65535, "key_number")
        self._pressed = bool(pressed)
        self._timestamp = _machine.ticks_ms() if timestamp is None else timestamp

    @property
    def key_number(self) -> int:
        return self._key_number

    @property
    def pressed(self) -> bool:
        return self._pressed

    @property
    def timestamp(self) -> int:
        return self._timestamp


class EventQueue:
    def __init__(self) -> None:
        self._ring: array[int]  # key and state, then time; the scanner sets its size
        self._first = 0
        self.clear()

    def get_into(self, event: Event) -> bool:
        if not self._length:
            return False
        event._key_number = self._ring[self._first] >> 1
        event._pressed = bool(self._ring[self._first] & 1)
        event._timestamp = self._ring[self._first + 1]
        self._first = (self._first + 2) % len(self._ring)
        self._length -= 1
        return True

    def clear(self) -> None:
        self._length = 0
        self._overflowed = False

    @property
    def overflowed(self) -> bool:
        return self._overflowed

    def __len__(self) -> int:
        return self._length

    def _put(self, key_number: int, pressed: bool) -> None:
        if 2 * self._length == len(self._ring):
            self._overflowed = True
            return
        place = (self._first + 2 * self._length) % len(self._ring)
        self._ring[place] = key_number << 1 | pressed
        self._ring[place + 1] = _machine.ticks_ms()
        self._length += 1


class ShiftRegisterKeys(Peripheral):
    def __init__(
        self,
        *,
        clock: Pin,
        data: "Any",
        latch: Pin,
        value_to_latch: bool = True,
        key_count: "Any",
        value_when_pressed: bool,
        interval: float = 0.02,
        max_events: int = 64,
        debounce_threshold: int = 1,
    ) -> None:
        if not value_to_latch or not value_when_pressed:
            raise ValueError("the buttons' shift register is not wired that way")
        in_range(key_count, 1, 65535, "key_count")
        in_range(max_events, 1, 65535, "max_events")
        self._claim(clock, ("BUTTON_CLOCK",))
        self._claim(data, ("BUTTON_OUT",))
        self._claim(latch, ("BUTTON_LATCH",))
        self.events = EventQueue()
        self.events._ring = array("i", range(2 * max_events))
        _machine.controls.events = self.events
        _machine.controls.scanned = key_count
        _machine.charge("start scanning the keys", round(1000 * interval) * debounce_threshold)
        self.reset()

    def reset(self) -> None:
        """Takes every key to be up, so that those now held are reported as pressed."""
        self._own_pin()
        for number in range(_machine.controls.scanned):
            if _machine.controls.is_down(number):
                self.events._put(number, True)

    def deinit(self) -> None:
        if self._pin is not None:
            _machine.controls.events = None
        self._release()
