from facets_host.standins.pins import Peripheral, Pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from facets_host.simulator.machine import Machine

_machine: "Machine"


class DigitalInOut(Peripheral):
    def __init__(self, pin: Pin) -> None:
        self._claim(pin)
        self._output: bool | None = None  # None while the pin is an input

    def switch_to_output(self, value: bool = False, drive_mode: "Any" = None) -> None:
        name = self._own_pin()._name
        self._output = bool(value)
        if name == "SPEAKER_ENABLE":
            _machine.amplify(self._output)

    @property
    def value(self) -> bool:
        self._own_pin()
        return bool(self._output)

    @value.setter
    def value(self, value: bool) -> None:
        if self._output is None:
            raise AttributeError("Cannot set value when direction is input.")
        self.switch_to_output(value)
