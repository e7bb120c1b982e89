"""Loading code into a heap that is small and is never compacted."""

from __future__ import annotations

import builtins
import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MAX_LITTER = 5000

_import = __import__
_tidy_size = 0


def tidy() -> None:
    """Collect garbage if much has gathered. Call it before making anything that will last.

    Left alone, the VM collects only when the heap is full. What lasts then lies scattered among
    the garbage, and with 50 KB free there may be no gap for a 5 KB picture.
    """
    global _tidy_size
    size = gc.mem_alloc()  # type: ignore[attr-defined]
    if size > _tidy_size + _MAX_LITTER:
        collect()


def collect() -> None:
    global _tidy_size
    gc.collect()
    _tidy_size = gc.mem_alloc()  # type: ignore[attr-defined]


def tidy_before_imports() -> None:
    builtins.__import__ = _tidy_import  # type: ignore[assignment]


def _tidy_import(name: str, *rest: Any) -> Any:
    if name.startswith("facets") and name not in sys.modules:
        tidy()
    return _import(name, *rest)


def borrow(path: str) -> Any:
    """Import a module whose code is freed as soon as nothing refers to it."""
    __import__(path)
    module = sys.modules[path]
    _drop(path)
    return module


def forget(*prefixes: str) -> None:
    """Drop every module whose name starts with one of these. Their names stay in the heap."""
    found = [path for path in sys.modules for prefix in prefixes if path.startswith(prefix)]
    for path in sorted(found, key=len, reverse=True):  # a package's modules before the package
        _drop(path)


def _drop(path: str) -> None:
    del sys.modules[path]
    package, _, name = path.rpartition(".")
    if hasattr(sys.modules.get(package), name):
        delattr(sys.modules[package], name)
