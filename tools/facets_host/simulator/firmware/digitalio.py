import enum

from facets_host.simulator.machine import Machine
from facets_host.simulator.pins import Peripheral, Pin

_machine: Machine


class Direction(enum.Enum):
    INPUT = enum.auto()
    OUTPUT = enum.auto()


class DriveMode(enum.Enum):
    PUSH_PULL = enum.auto()
    OPEN_DRAIN = enum.auto()


class Pull(enum.Enum):
    UP = enum.auto()
    DOWN = enum.auto()


class DigitalInOut(Peripheral):
    def __init__(self, pin: Pin) -> None:
        self._claim(pin)
        self.switch_to_input()

    def switch_to_output(
        self, value: bool = False, drive_mode: DriveMode = DriveMode.PUSH_PULL
    ) -> None:
        self._direction = Direction.OUTPUT
        self._drive(value)

    def switch_to_input(self, pull: Pull | None = None) -> None:
        self._direction = Direction.INPUT
        self._drive(pull is Pull.UP)

    @property
    def direction(self) -> Direction:
        return self._direction

    @direction.setter
    def direction(self, direction: Direction) -> None:
        if direction is Direction.OUTPUT:
            self.switch_to_output()
        else:
            self.switch_to_input()

    @property
    def value(self) -> bool:
        self._check_alive()
        return self._value

    @value.setter
    def value(self, value: bool) -> None:
        if self._direction is Direction.INPUT:
            raise AttributeError("Cannot set value when direction is input.")
        self._drive(value)

    def _drive(self, value: bool) -> None:
        self._check_alive()
        self._value = bool(value)
        if self._pins[0] is _machine.pins["SPEAKER_ENABLE"]:
            _machine.dac.amplify(_machine.elapsed_ms, self._value)
