"""Keeps the system's sound and video libraries from printing while they look for a device."""

import contextlib
import os
import sys
from collections.abc import Iterator

_STDERR = 2


@contextlib.contextmanager
def quietly() -> Iterator[None]:
    sys.stderr.flush()
    original, nowhere = os.dup(_STDERR), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, _STDERR)
    try:
        yield
    finally:
        os.dup2(original, _STDERR)
        os.close(original)
        os.close(nowhere)
