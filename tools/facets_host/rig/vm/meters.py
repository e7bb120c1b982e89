"""What instrumented board code calls. See rig/instrument.py."""

import builtins

import micropython

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_in_use: "Any" = micropython.mem_current  # type: ignore[attr-defined]
_counters: "Any" = None
_explained = 0
_chain: "list[int]" = []
_depths: "list[int]" = [0]


def charge(site: int, cost: int, value: "Any") -> "Any":
    _counters[site] += cost
    return value


def each(site: int, cost: int, byte_cost: int, items: "Any") -> "Any":
    """Charge for native code going through `items`."""
    if isinstance(items, (list, tuple, range)):
        _counters[site] += cost * len(items)
    elif isinstance(items, (str, bytes, bytearray, memoryview)):
        _counters[site] += byte_cost * len(items)
    return items


def made(value: "Any") -> "Any":
    """The first counter is for the strings made."""
    if type(value) is str:
        _counters[0] += 1
    return value


def walked(items: "Any") -> "Any":
    if type(items) is str:
        _counters[0] += len(items)
    return items


def split(pieces: "Any") -> "Any":
    for piece in pieces:
        made(piece)
    return pieces


def since(before: int) -> "Any":
    """Bytes allocated since `before`, an earlier `since(0)`, that no line is yet blamed for."""
    return _in_use() - _explained - before


def blame(site: int, size: int) -> None:
    global _explained
    if size > 0:
        _counters[site] += size
        _explained += size


def enter(site: int, size: int) -> int:
    """Note a call. The counters hold the greatest depth, its number of calls, and their sites."""
    calls = len(_chain)
    _chain.append(site)
    _depths.append(_depths[-1] + size)
    if _depths[-1] > _counters[0]:
        _counters[0] = _depths[-1]
        _counters[1] = calls + 1
        for index in range(min(calls + 1, len(_counters) - 2)):
            _counters[2 + index] = _chain[index]
    return calls


def leave(calls: int, value: "Any" = None) -> "Any":
    while len(_chain) > calls:
        _chain.pop()
        _depths.pop()
    return value


def install(counters: "Any") -> None:
    global _counters
    _counters = counters
    names: Any = builtins
    names.rig_counters = counters
    for function in (charge, each, made, walked, split, since, blame, enter, leave):
        setattr(builtins, "rig_" + function.__name__, function)
