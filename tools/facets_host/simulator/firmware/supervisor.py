import enum

from facets_host.simulator.machine import Machine
from facets_host.simulator.power import Reload

_machine: Machine

SafeModeReason = enum.Enum(
    "SafeModeReason",
    "NONE BROWNOUT FLASH_WRITE_FAIL GC_ALLOC_OUTSIDE_VM HARD_FAULT INTERRUPT_ERROR NLR_JUMP_FAIL "
    "NO_CIRCUITPY NO_HEAP PROGRAMMATIC SDK_FATAL_ERROR STACK_OVERFLOW USER WATCHDOG",
)


class Runtime:
    __slots__ = ("autoreload",)

    def __init__(self) -> None:
        self.autoreload = True

    @property
    def safe_mode_reason(self) -> SafeModeReason:
        return SafeModeReason[_machine.safe_mode_reason]


runtime = Runtime()


def reload() -> None:
    raise Reload


def ticks_ms() -> int:
    return _machine.ticks_ms()
