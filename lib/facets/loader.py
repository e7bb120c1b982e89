"""Modules that are needed only now and then, and whose heap is wanted the rest of the time."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def borrow(path: str) -> Any:
    """Import a module whose code is freed as soon as nothing refers to it."""
    __import__(path)
    module = sys.modules[path]
    forget(path)
    return module


def forget(*paths: str) -> None:
    for path in paths:
        if path in sys.modules:
            del sys.modules[path]
            package, name = path.rsplit(".", 1)
            delattr(sys.modules[package], name)
