"""Says how far the writing has come, once it is slow enough to wonder about."""

import sys
import time

_PATIENCE_SECONDS = 1
_STEP_IN_A_LOG = 10  # percent


class Progress:
    def __init__(self, count: int) -> None:
        self._count = count
        self._done = 0
        self._began = time.monotonic()
        self._shown: int | None = None  # the last percentage

    def advance(self) -> None:
        """One more file is on the drive. A terminal gets one line that changes."""
        self._done += 1
        if time.monotonic() - self._began < _PATIENCE_SECONDS:
            return
        percent = 100 * self._done // self._count
        line = f"Writing: {self._done} of {self._count} files ({percent}%)"
        if sys.stdout.isatty():
            print("\r" + line, end="", flush=True)
        elif self._shown is None or percent // _STEP_IN_A_LOG > self._shown // _STEP_IN_A_LOG:
            print(line, flush=True)
        self._shown = percent

    def close(self) -> None:
        if self._shown is not None and sys.stdout.isatty():
            print()
