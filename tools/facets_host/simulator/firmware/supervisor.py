import enum

from facets_host.simulator.machine import Machine
from facets_host.simulator.power import Reload

_machine: Machine

RunReason = enum.Enum("RunReason", "STARTUP AUTO_RELOAD SUPERVISOR_RELOAD REPL_RELOAD")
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
    def usb_connected(self) -> bool:
        return _machine.usb_connected and _machine.script_name == "code.py"

    @property
    def run_reason(self) -> RunReason:
        return RunReason[_machine.run_reason]

    @property
    def safe_mode_reason(self) -> SafeModeReason:
        return SafeModeReason[_machine.safe_mode_reason]


class StatusBar:
    __slots__ = ("console", "display")

    def __init__(self) -> None:
        self.console = True
        self.display = True


runtime = Runtime()
status_bar = StatusBar()


def reload() -> None:
    raise Reload


def ticks_ms() -> int:
    return _machine.ticks_ms()
