from facets_host.simulator.machine import Machine
from facets_host.simulator.power import Reset

_machine: Machine

nvm = _machine.nvm


def reset() -> None:
    raise Reset
