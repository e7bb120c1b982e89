from facets_host.simulator.machine import Machine
from facets_host.simulator.memory import SleepMemory

_machine: Machine

sleep_memory: SleepMemory = _machine.sleep_memory
