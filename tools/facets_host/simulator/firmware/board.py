from facets_host.simulator.machine import Machine

_machine: Machine

board_id = _machine.board_id
DISPLAY = _machine.display
globals().update(_machine.pins)
