"""Imports code that is needed only for a while, such as a page's."""

from __future__ import annotations

import sys

if False:  # for the type checker
    from typing import Any

# Then every import runs the compiler, which needs up to 20 KB of heap while it works.
FROM_SOURCE = __file__.endswith(".py")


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
