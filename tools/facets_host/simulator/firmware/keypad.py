from collections import deque
from collections.abc import Sequence

from facets_host.simulator.checks import in_range
from facets_host.simulator.machine import Machine
from facets_host.simulator.pins import Peripheral, Pin

_machine: Machine


class Event:
    def __init__(
        self, key_number: int = 0, pressed: bool = True, timestamp: int | None = None
    ) -> None:
        when = _machine.ticks_ms() if timestamp is None else timestamp
        self._fields = (in_range(key_number, 0, 65535, "key_number"), bool(pressed), when)

    @property
    def key_number(self) -> int:
        return self._fields[0]

    @property
    def pressed(self) -> bool:
        return self._fields[1]

    @property
    def released(self) -> bool:
        return not self._fields[1]

    @property
    def timestamp(self) -> int:
        return self._fields[2]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Event) and self._fields[:2] == other._fields[:2]

    def __hash__(self) -> int:
        return hash(self._fields[:2])


class EventQueue:
    def __init__(self) -> None:
        self._events: deque[Event] = deque()
        self._overflowed = False

    def get(self) -> Event | None:
        return self._events.popleft() if self._events else None

    def get_into(self, event: Event) -> bool:
        if not self._events:
            return False
        event._fields = self._events.popleft()._fields
        return True

    def clear(self) -> None:
        self._events.clear()
        self._overflowed = False

    @property
    def overflowed(self) -> bool:
        return self._overflowed

    def __bool__(self) -> bool:
        return bool(self._events)

    def __len__(self) -> int:
        return len(self._events)


class ShiftRegisterKeys(Peripheral):
    def __init__(
        self,
        *,
        clock: Pin,
        data: Pin | Sequence[Pin],
        latch: Pin,
        value_to_latch: bool = True,
        key_count: int | Sequence[int],
        value_when_pressed: bool,
        interval: float = 0.02,
        max_events: int = 64,
        debounce_threshold: int = 1,
    ) -> None:
        wiring = [_machine.pins[f"BUTTON_{name}"] for name in ("CLOCK", "OUT", "LATCH")]
        if [clock, data, latch] != wiring or not value_to_latch or not isinstance(key_count, int):
            raise ValueError("the buttons' shift register is not wired that way")
        self._claim(*wiring)
        self._value_when_pressed = value_when_pressed
        self._max_events = in_range(max_events, 1, 65535, "max_events")
        self.key_count = in_range(key_count, 1, 65535, "key_count")
        self.events = EventQueue()
        self.reset()
        _machine.controls.on_change = self._scan

    def reset(self) -> None:
        """Takes every key to be up, so that those now held are reported as pressed."""
        self._check_alive()
        self._down = [False] * self.key_count
        self._scan()

    def deinit(self) -> None:
        if self._pins:
            _machine.controls.on_change = None
        super().deinit()

    def _scan(self) -> None:
        for number, was_down in enumerate(self._down):
            down = _machine.controls.is_down(number) == self._value_when_pressed
            if down == was_down:
                continue
            self._down[number] = down
            if len(self.events) < self._max_events:
                self.events._events.append(Event(number, down))
            else:
                self.events._overflowed = True
