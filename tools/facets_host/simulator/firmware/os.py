import stat as _kinds

from facets_host.probes import entropy
from facets_host.simulator.machine import Machine

_machine: Machine

sep = "/"


def urandom(size: int) -> bytes:
    """Follows from the replay's seed, so that a replay always runs the same way."""
    _machine.entropy_used += size
    return entropy(_machine.entropy_seed, _machine.entropy_used - size, size)


def listdir(path: str = "") -> list[str]:
    return _machine.drive.listdir(path)


def mkdir(path: str) -> None:
    _machine.drive.mkdir(path)


def stat(path: str) -> tuple[int, ...]:
    if _machine.drive.is_dir(path):
        return (_kinds.S_IFDIR, 0, 0, 0, 0, 0, 0, 0, 0, 0)
    return (_kinds.S_IFREG, 0, 0, 0, 0, 0, len(_machine.drive.read(path)), 0, 0, 0)


def sync() -> None:
    """Closing a file has already put it on the simulated flash."""
