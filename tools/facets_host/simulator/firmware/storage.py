import errno

from facets_host.simulator.filesystem import os_error
from facets_host.simulator.machine import Machine

_machine: Machine


def remount(
    mount_path: str, readonly: bool = False, *, disable_concurrent_write_protection: bool = False
) -> None:
    if mount_path != "/":
        raise os_error(errno.EINVAL)
    if _machine.script_name == "code.py":
        raise RuntimeError("Cannot remount path when visible via USB.")
    _machine.drive.writable = not readonly
