"""Charges the program for its table of interned names as the firmware would.

Both VMs keep names in pools that double in size. Here the rig's own names would bring each
doubling forward, by up to 18 KB. So the rig opens one pool large enough for all, as part of its
overhead, and after each import sets aside the pools that the board would have by then.
"""

import builtins
import gc

import micropython
import uctypes  # type: ignore[import-not-found]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_ROOM = 2560  # names in the pool that the rig opens
_FIRST_POOL = 20
_POOL_HEADER_BYTES = 24
_NAME_BYTES = 6
_SEARCH_BYTES = 120_000

_in_use: "Any" = micropython.mem_current  # type: ignore[attr-defined]
_import = __import__
_landmark = bytearray(1)  # low in the heap, and so below the pool
_length: "Any" = None  # the two bytes in which the pool counts its names
_own = 0  # the rig's
_excusing = False
_capacity = 0
_pools: "Any" = None


def open_pool() -> None:
    """Intern names until the large pool appears, then find it by what its header must hold."""
    global _length
    number = grown = 0
    gc.threshold(8192)  # type: ignore[attr-defined]  # Garbage would push the pool far up.
    while grown < _NAME_BYTES * _ROOM:
        number += 1
        before = _in_use()
        hasattr(_import, hex(number)[1:])
        grown = _in_use() - before
    gc.threshold(-1)  # type: ignore[attr-defined]
    heap = uctypes.bytearray_at(uctypes.addressof(_landmark), _SEARCH_BYTES)
    header = bytes((_ROOM & 255, _ROOM >> 8, 0, 0, 1, 0, 0, 0))  # its room, and its one name
    places = [heap.find(header)]
    while places[-1] >= 0:
        places.append(heap.find(header, places[-1] + 1))
    hasattr(_import, hex(number + 1)[1:])  # A second name tells the pool from look-alikes.
    (place,) = [place for place in places[:-1] if heap[place + 4] == 2]
    _length = memoryview(heap)[place + 4 : place + 6]


def start_charging() -> None:
    global _own
    _own = _count()
    builtins.__import__ = _import_and_charge  # type: ignore[assignment]


def excuse(begin: bool) -> None:
    """Bracket work whose new names are the rig's."""
    global _own, _excusing
    if _length is not None:
        _own += -_count() if begin else _count()
        _excusing = begin


def _count() -> "Any":
    return _length[0] | _length[1] << 8


def _import_and_charge(
    name: str, scope: "Any" = None, local: "Any" = None, wanted: "Any" = (), level: int = 0
) -> "Any":
    global _capacity, _pools
    module = _import(name, scope, local, wanted, level)
    while not _excusing and _count() - _own > _capacity:
        size = _capacity + _FIRST_POOL
        _pools = (_pools, bytearray(_POOL_HEADER_BYTES + _NAME_BYTES * size))
        _capacity += size
    return module
