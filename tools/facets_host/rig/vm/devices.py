"""The board's display, keys, pins, sound and memories."""

from array import array

from . import displayio, link, protocol
from .link import within

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

TICKS_MASK = (1 << 29) - 1
held = bytearray(len(protocol.KEYS))  # 0, 1, or 2 for the later of two opposite directions
_OPPOSITE = (0, 1, 2, 3, 7, 6, 5, 4)


class FourWire:
    def send(self, command: int, data: "Any", *, toggle_every_byte: bool = False) -> None:
        within(command, 0, 255, "command")
        link.discount(True)
        view = memoryview(data)
        link.charge(protocol.SEND, len(view) and len(view) * len(bytes(view[:1])))
        link.discount(False)


class BusDisplay:
    width = 160
    height = 128
    rotation = 0

    def __init__(self) -> None:
        self.auto_refresh = True
        self.bus = FourWire()
        self._brightness = 1.0
        self._root_group = None

    @property
    def brightness(self) -> float:
        return self._brightness

    @brightness.setter
    def brightness(self, level: float) -> None:
        if not 0 <= level <= 1:
            raise ValueError("brightness must be 0-1")
        self._brightness = level

    @property
    def root_group(self) -> "Any":
        return self._root_group

    @root_group.setter
    def root_group(self, group: "Any") -> None:
        if group is not self._root_group:
            displayio.show(self._root_group, group)
            self._root_group = group

    def refresh(
        self, *, target_frames_per_second: "int | None" = None, minimum_frames_per_second: int = 0
    ) -> bool:
        if target_frames_per_second is not None:
            raise NotImplementedError("a paced refresh may skip painting; call refresh() bare")
        link.trace(protocol.REFRESH)
        return True


class Event:
    def __init__(
        self, key_number: int = 0, pressed: bool = True, timestamp: "int | None" = None
    ) -> None:
        self.key_number = key_number
        self.pressed = pressed
        self.timestamp = link.clock if timestamp is None else timestamp

    @property
    def released(self) -> bool:
        return not self.pressed


class EventQueue:
    def __init__(self, capacity: int) -> None:
        self.overflowed = False
        self._ring = array("i", range(2 * capacity))  # key and state, then time
        self._first = 0
        self._length = 0

    def rig_put(self, key_number: int, pressed: int) -> None:
        if 2 * self._length == len(self._ring):
            self.overflowed = True
            return
        place = (self._first + 2 * self._length) % len(self._ring)
        self._ring[place] = key_number << 1 | pressed
        self._ring[place + 1] = link.clock
        self._length += 1

    def get_into(self, event: Event) -> bool:
        if not self._length:
            return False
        event.key_number = self._ring[self._first] >> 1
        event.pressed = bool(self._ring[self._first] & 1)
        event.timestamp = self._ring[self._first + 1]
        self._first = (self._first + 2) % len(self._ring)
        self._length -= 1
        return True

    def get(self) -> "Event | None":
        if not self._length:
            return None
        event = Event()
        self.get_into(event)
        return event

    def clear(self) -> None:
        self._length = 0
        self.overflowed = False

    def __len__(self) -> int:
        return self._length


class ShiftRegisterKeys:
    rig_scanner: "ShiftRegisterKeys | None" = None

    def __init__(
        self,
        *,
        clock: str,
        data: str,
        latch: str,
        value_to_latch: bool = True,
        key_count: int,
        value_when_pressed: bool,
        interval: float = 0.02,
        max_events: int = 64,
        debounce_threshold: int = 1,
    ) -> None:
        if ShiftRegisterKeys.rig_scanner is not None:
            raise ValueError(f"{clock} in use")
        ShiftRegisterKeys.rig_scanner = self
        self.key_count = key_count
        self.events = EventQueue(max_events)
        self.reset()

    def reset(self) -> None:
        for key in range(self.key_count):
            if held[key]:
                self.events.rig_put(key, 1)

    def deinit(self) -> None:
        ShiftRegisterKeys.rig_scanner = None


def set_key(key: int, pressed: int) -> None:
    scanner = ShiftRegisterKeys.rig_scanner
    if bool(held[key]) != bool(pressed) and scanner is not None and key < scanner.key_count:
        scanner.events.rig_put(key, pressed)
    held[_OPPOSITE[key]] = min(held[_OPPOSITE[key]], 1)
    held[key] = 2 * pressed


class AnalogIn:
    reference_voltage = 3.3

    def __init__(self, pin: str) -> None:
        self._pin = pin

    @property
    def value(self) -> int:
        link.charge(protocol.ANALOG)
        if self._pin == "JOYSTICK_X":
            push = held[4] - held[7]
        elif self._pin == "JOYSTICK_Y":
            push = held[5] - held[6]
        else:
            return 39700  # half of a battery at 4 V
        return 65535 if push > 0 else 0 if push else 32768

    def deinit(self) -> None:
        pass


class Direction:
    INPUT = "INPUT"
    OUTPUT = "OUTPUT"


class DigitalInOut:
    def __init__(self, pin: str) -> None:
        self.direction = Direction.INPUT
        self._value = False

    def switch_to_output(self, value: bool = False, drive_mode: "Any" = None) -> None:
        self.direction = Direction.OUTPUT
        self._value = value

    @property
    def value(self) -> bool:
        return self._value

    @value.setter
    def value(self, value: bool) -> None:
        if self.direction != Direction.OUTPUT:
            raise AttributeError("Cannot set value when direction is input.")
        self._value = value

    def deinit(self) -> None:
        pass


def neopixel_write(digitalinout: DigitalInOut, buf: "Any") -> None:
    link.charge(protocol.NEOPIXELS, len(buf))


class RawSample:
    def __init__(
        self,
        buffer: "Any",
        *,
        channel_count: int = 1,
        sample_rate: int = 8000,
        single_buffer: bool = True,
    ) -> None:
        self.rig_buffer = buffer
        self.sample_rate = sample_rate

    def deinit(self) -> None:
        pass


class AudioOut:
    def __init__(
        self, left_channel: str, *, right_channel: "str | None" = None, quiescent_value: int = 32768
    ) -> None:
        self.playing = False
        self._copy = bytearray()
        link.charge(protocol.AUDIO_START)

    def play(self, sample: RawSample, *, loop: bool = False) -> None:
        within(sample.sample_rate, 1, 1_000_000, "sample_rate")
        length = within(len(sample.rig_buffer), 0, 65535, "samples")
        size = length if isinstance(sample.rig_buffer, bytearray) else 2 * length
        if len(self._copy) != size:  # The firmware keeps a second buffer of the same size.
            self._copy = bytearray(size)
        self.playing = True
        link.charge(protocol.AUDIO_PLAY, length)

    def stop(self) -> None:
        self.playing = False

    def deinit(self) -> None:
        pass


class Memory:
    """nvm or sleep_memory, filled from CPython at the start."""

    def __init__(self, code: int) -> None:
        self._code = code
        self._bytes = bytearray(8192)
        link.commands.readinto(self._bytes)

    def __len__(self) -> int:
        return len(self._bytes)

    def __getitem__(self, index: "Any") -> "Any":
        return self._bytes[index]

    def __setitem__(self, index: "Any", value: "Any") -> None:
        if isinstance(index, int):
            within(value, 0, 255, "value")
        else:
            link.discount(True)
            length = len(range(len(self._bytes))[index])
            link.discount(False)
            if length != len(value):
                raise ValueError("Slice and value different lengths.")
        self._bytes[index] = value
        link.send(self._code, self._bytes, len(self._bytes))
