"""Loading code into a heap that is small and is never compacted."""

from __future__ import annotations

import builtins
import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Pages and play take turns in the heap.
PAGE_MODULES = (
    "facets.core.packing",
    "facets.core.record",
    "facets.core.scores",
    "facets.games.catalogue",
    "facets.hardware.handover",
    "facets.suspended",
    "facets.ui.dials",
    "facets.ui.lists",
    "facets.ui.page",
    "facets.ui.pictures",
    "facets.ui.setting",
)

# Rough bytes of garbage, since measuring it with gc.mem_alloc() takes 4 ms a time.
_MAX_LITTER = 8000
_LITTER_AN_IMPORT = 1100 if __file__.endswith(".mpy") else _MAX_LITTER

_import = __import__
_litter = 0


def tidy(litter: int) -> None:
    """Call it before making something that lasts, and about `litter` bytes of garbage with it.

    Left alone, the VM collects only when the heap is full. What lasts then lies scattered among
    the garbage, and with 50 KB free there may be no gap for a 5 KB picture.
    """
    global _litter
    if _litter + litter > _MAX_LITTER:
        collect()
    _litter += litter


def collect() -> None:
    global _litter
    gc.collect()
    _litter = 0


def tidy_before_imports() -> None:
    builtins.__import__ = _tidy_import  # type: ignore[assignment]


def _tidy_import(name: str, *rest: Any) -> Any:
    if name.startswith("facets") and name not in sys.modules:
        tidy(_LITTER_AN_IMPORT)
    return _import(name, *rest)


def borrow(path: str) -> Any:
    """Import a module whose code is freed as soon as nothing refers to it."""
    __import__(path)
    module = sys.modules[path]
    forget(path)
    return module


def forget(*paths: str) -> None:
    """Drop these modules, if they are loaded. Their names stay in the heap."""
    for path in paths:
        if path in sys.modules:
            del sys.modules[path]
            package, _, name = path.rpartition(".")
            if package:
                delattr(sys.modules[package], name)


def dismantle(thing: Any) -> None:
    """Empty an object, class or module that will never be used again.

    The collector takes any stale word on the stack for a reference. One that points here would
    otherwise keep a whole screen or library alive, by chance and for good.
    """
    for name in list(thing.__dict__):
        if not name.startswith("__") or name == "__init__":
            setattr(thing, name, None)
