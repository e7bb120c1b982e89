from facets_host.simulator.machine import Machine
from facets_host.simulator.pins import Peripheral, Pin

_machine: Machine

_INPUTS = ("A0", "A1", "A6", "LIGHT", "JOYSTICK_X", "JOYSTICK_Y")


class AnalogIn(Peripheral):
    reference_voltage = 3.3

    def __init__(self, pin: Pin) -> None:
        names = [name for name in _INPUTS if _machine.pins.get(name) is pin]
        if not names:
            raise ValueError("Invalid pin")
        self._claim(pin)
        self._name = names[0]

    @property
    def value(self) -> int:
        self._check_alive()
        if self._name == "A6":  # behind a divider that halves the battery's voltage
            return min(round(_machine.battery_volts / 2 / self.reference_voltage * 65535), 65535)
        if self._name.startswith("JOYSTICK"):
            return _machine.controls.stick(axis=int(self._name == "JOYSTICK_Y"))
        return 0
