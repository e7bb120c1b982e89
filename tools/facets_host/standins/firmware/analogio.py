from facets_host.standins.pins import Peripheral, Pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from facets_host.simulator.machine import Machine

_machine: "Machine"

_INPUTS = ("A0", "A1", "A6", "JOYSTICK_X", "JOYSTICK_Y")


class AnalogIn(Peripheral):
    def __init__(self, pin: Pin) -> None:
        self._claim(pin, _INPUTS)

    @property
    def value(self) -> int:
        name = self._own_pin()._name
        _machine.charge("read the stick or battery")
        if name.startswith("JOYSTICK"):
            return _machine.controls.stick(1 if name == "JOYSTICK_Y" else 0)
        return _machine.battery_level() if name == "A6" else 0
