"""Charges the program for its table of interned names as the firmware would.

Both VMs keep names in pools that double in size. Here the rig's own names would bring each
doubling forward, by up to 18 KB. So the rig opens one pool large enough for all, as part of its
overhead, and after each import sets aside the pools that the board would have by then.
"""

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
_HOLDER_BYTES = 32  # the tuple and the bytearray that stand for a pool
_SEARCH_BYTES = 120_000

_in_use: "Any" = micropython.mem_current  # type: ignore[attr-defined]
_landmark = bytearray(1)  # low in the heap, and so below the pool
_length: "Any" = bytes(2)  # the two bytes in which the pool counts its names
_own = 0  # the rig's
_excused_from = -1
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
        hasattr(gc, hex(number)[1:])
        grown = _in_use() - before
    gc.threshold(-1)  # type: ignore[attr-defined]
    heap = uctypes.bytearray_at(uctypes.addressof(_landmark), _SEARCH_BYTES)
    header = bytes((_ROOM & 255, _ROOM >> 8, 0, 0, 1, 0, 0, 0))  # its room, and its one name
    places = [heap.find(header)]
    while places[-1] >= 0:
        places.append(heap.find(header, places[-1] + 1))
    hasattr(gc, hex(number + 1)[1:])  # A second name tells the pool from look-alikes.
    (place,) = [place for place in places[:-1] if heap[place + 4] == 2]
    _length = memoryview(heap)[place + 4 : place + 6]


def start_charging() -> None:
    global _own
    _own = count()


def count() -> "Any":
    """How many names the program has added."""
    return (_length[0] | _length[1] << 8) - _own


def on_a_board() -> "Any":
    """One of the board's names in 23 is not counted here, as the rig or its VM already had it."""
    return count() * 23 // 22


def excuse(begin: bool) -> None:
    """Bracket work whose new names are the rig's."""
    global _own, _excused_from
    if begin:
        _excused_from = count()
    else:
        _own += count() - _excused_from
        _excused_from = -1


def set_aside_pools() -> None:
    global _capacity, _pools
    while _excused_from < 0 and on_a_board() > _capacity:
        size = _capacity + _FIRST_POOL
        _pools = (_pools, bytearray(_POOL_HEADER_BYTES + _NAME_BYTES * size - _HOLDER_BYTES))
        _capacity += size
