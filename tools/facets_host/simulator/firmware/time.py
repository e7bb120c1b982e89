from facets_host.simulator.machine import Machine

_machine: Machine


def sleep(seconds: float) -> None:
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    _machine.sleep(seconds)


def monotonic() -> float:
    return _machine.uptime_ms / 1000


def monotonic_ns() -> int:
    return _machine.uptime_ms * 1_000_000
