"""Imports code that is needed only for a while, such as a page's."""

from __future__ import annotations

import gc
import io
import sys

if False:  # for the type checker
    from typing import Any

# Then every import runs the compiler, which needs up to 20 KB of heap while it works.
FROM_SOURCE = __file__.endswith(".py")

# The firmware would grow the heap in six pieces, each of which slows a collection and splits the
# gaps. A long read has it take one large piece instead. Only the few bytes that it finds stay,
# and they keep that piece from being given back. docs/architecture.md explains the size.
try:
    kept = io.BytesIO(b" " * 32).read(134_800)
except MemoryError:  # Then it grows as usual.
    pass


def collect() -> None:
    """Collect garbage. It takes half as long from here as from a module with many names.

    The collector starts at its caller's globals, and a long chain of large modules from there
    overflows its stack. It then goes through the whole heap again.
    """
    gc.collect()


def load(path: str) -> Any:
    """Import a module and keep it. The firmware collects afterwards, so see `collect`."""
    if path not in sys.modules:
        __import__(path)
    return sys.modules[path]


def borrow(path: str) -> Any:
    """Import a module whose code is freed as soon as nothing refers to it."""
    if path in sys.modules:
        return sys.modules[path]
    __import__(path)
    module = sys.modules[path]
    forget(path)
    return module


def forget(*names: str) -> None:
    """Drop these modules, if they are loaded."""
    for path in names:
        if path in sys.modules:
            del sys.modules[path]
            folder, _, name = path.rpartition(".")
            if folder:
                delattr(sys.modules[folder], name)


def forget_parts(parts: str) -> None:
    """The same for modules of Facets, given as in "ui.dials core.scores"."""
    forget(*["facets." + part for part in parts.split()])
