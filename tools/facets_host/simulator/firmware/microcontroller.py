from facets_host.simulator.machine import Machine
from facets_host.simulator.power import Reset
from facets_host.standins.pins import Pin

__all__ = ["Pin", "nvm", "reset"]

_machine: Machine

nvm = _machine.nvm


def reset() -> None:
    raise Reset
