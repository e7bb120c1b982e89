"""Makes `import` do what the firmware's does: collect after every module that it loads."""

import builtins
import sys

from . import link, names, protocol

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_import = __import__
_rig_modules = 0


def install() -> None:
    global _rig_modules
    _rig_modules = len(sys.modules)
    builtins.__import__ = _statement  # type: ignore[assignment]


def _statement(
    name: str, scope: "Any" = None, local: "Any" = None, wanted: "Any" = (), level: int = 0
) -> "Any":
    link.trace(protocol.IMPORT, name.count(".") + 1, names.count())
    names.set_aside_pools()
    _load(name)
    return _import(name, scope, local, wanted, level)


def _load(name: str) -> None:
    if name in sys.modules:
        return
    if "." in name:
        _load(name[: name.rfind(".")])
    known = names.count()
    _import(name)
    if name not in sys.modules:  # It is built in.
        return
    names.set_aside_pools()
    link.collect(protocol.AFTER_IMPORT, len(sys.modules) - _rig_modules)
    if link.tracing:
        path = getattr(sys.modules[name], "__file__", "")
        link.send(protocol.LOADED, path, len(path), known)
