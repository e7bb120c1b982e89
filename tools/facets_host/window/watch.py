"""Notices when one of the handheld's files has been saved."""

import contextlib
import os
import time
from pathlib import Path

from facets_host import drive, paths

_INTERVAL_SECONDS = 0.25

Stamps = dict[str, tuple[int, int]]


class Watch:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._loaded = self._seen = self._stamps()
        self._due = 0.0

    def changes(self) -> list[str]:
        """Returns those that differ, once two looks agree: an editor may save in several steps."""
        if time.monotonic() < self._due:
            return []
        self._due = time.monotonic() + _INTERVAL_SECONDS
        before, self._seen = self._seen, self._stamps()
        if self._seen != before:
            return []
        names = {name for name, _ in self._seen.items() ^ self._loaded.items()}
        self._loaded = self._seen
        return sorted(Path(name).relative_to(self._root).as_posix() for name in names)

    def _stamps(self) -> Stamps:
        """pathlib would take long enough to drop a frame."""
        files = [str(self._root / name) for name in paths.SCRIPTS]
        for top in paths.FOLDERS:
            for folder, folders, names in os.walk(self._root / top):
                folders[:] = [name for name in folders if not drive.is_litter(name)]
                files += [folder + os.sep + name for name in names if not drive.is_litter(name)]
        stamps = {}
        for name in files:
            with contextlib.suppress(OSError):
                status = os.stat(name)  # noqa: PTH116
                stamps[name] = status.st_mtime_ns, status.st_size
        return stamps
