TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from facets_host.simulator.machine import Machine

_machine: "Machine"


def neopixel_write(digitalinout: "Any", buf: "Any") -> None:
    if type(digitalinout).__name__ != "DigitalInOut":
        raise TypeError("digitalinout must be of type DigitalInOut")
    _machine.charge("neopixel_write", len(buf))
    if digitalinout._own_pin()._name == "NEOPIXEL":
        _machine.light(buf)
