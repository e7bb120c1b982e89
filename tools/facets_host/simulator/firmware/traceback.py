import traceback as _traceback
from pathlib import Path
from typing import Any

from facets_host.simulator.machine import Machine

_machine: Machine


def print_exception(
    exc: Any, /, value: Any = None, tb: Any = None, limit: int | None = None, file: Any = None
) -> None:
    """Lists only the drive's files, by their paths on it, with no lines of source."""
    error = value or exc
    frames = [
        f'  File "{Path(frame.filename).relative_to(_machine.drive.root).as_posix()}", '
        f"line {frame.lineno}, in {frame.name}\n"
        for frame in _traceback.extract_tb(error.__traceback__)
        if Path(frame.filename).is_relative_to(_machine.drive.root)
        and _machine.drive.is_file(str(Path(frame.filename).relative_to(_machine.drive.root)))
    ]
    if limit is not None:
        frames = frames[:limit] if limit >= 0 else frames[limit:]
    heading = ["Traceback (most recent call last):\n"] if frames else []
    kind = "OSError" if isinstance(error, OSError) else type(error).__name__
    (file or _machine).write("".join([*heading, *frames, f"{kind}: {error}\n"]))
