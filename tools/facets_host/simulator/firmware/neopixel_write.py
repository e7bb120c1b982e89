from typing import Any

from facets_host.simulator.machine import Machine

_machine: Machine


def neopixel_write(digitalinout: Any, buf: Any) -> None:
    if type(digitalinout).__name__ != "DigitalInOut":
        raise TypeError("digitalinout must be of type DigitalInOut")
    digitalinout._check_alive()
    sent = memoryview(buf).tobytes()[: len(_machine.lights)]
    if digitalinout._pins[0] is _machine.pins["NEOPIXEL"]:
        _machine.lights = sent + _machine.lights[len(sent) :]
