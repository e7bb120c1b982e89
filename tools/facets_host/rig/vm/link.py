"""The pipes to CPython, and the little state that the stand-ins share."""

import gc
import io
import sys
from array import array

from . import protocol

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_CAPACITY = 64 * protocol.FIELDS
_FIRST_AREA = 7_872
_LEAST_ROOM = 2_048

script, board_id = sys.argv[1:3]
_descriptor, free_heap, clock, tracing, watching, counter_count = map(int, sys.argv[3:])
commands: "Any" = open(0, "rb")
_reports: "Any" = open(_descriptor, "wb")
rig_bytes = 0
grown = _FIRST_AREA  # the size that the program has made the board's heap take at once
leaving = False  # once the script has asked for a reload or a reset
_heap: "Any" = gc
_records = array("i", range(_CAPACITY))
_used = 0
_serial = 0
_counted = 0


def serial() -> int:
    """A number for a new display object."""
    global _serial
    _serial += 1
    return _serial


def report(code: int, a: int = 0, b: int = 0, c: int = 0, d: int = 0, e: int = 0) -> None:
    global _used
    if _used == _CAPACITY:
        flush()
    _records[_used] = code
    _records[_used + 1] = a
    _records[_used + 2] = b
    _records[_used + 3] = c
    _records[_used + 4] = d
    _records[_used + 5] = e
    _used += protocol.FIELDS


def trace(code: int, a: int = 0, b: int = 0, c: int = 0, d: int = 0, e: int = 0) -> None:
    if tracing:
        report(code, a, b, c, d, e)


def charge(native: int, amount: int = 1) -> None:
    if tracing:
        report(protocol.NATIVE, native, amount)


def discount(begin: bool) -> None:
    """Bracket what allocates here but not on the board, such as arithmetic with floats."""
    global _counted
    if tracing:
        _counted += -_heap.mem_alloc() if begin else _heap.mem_alloc()


def weigh(excused: int = 0, why: int = protocol.NOT_COLLECTED, modules: int = 0) -> None:
    """Report what was allocated since the last call. Collecting shows how much stays alive."""
    global _counted
    allocated = _heap.mem_alloc() - _counted - excused
    if why or allocated > 0:
        _heap.collect()
        _counted = _heap.mem_alloc()
        report(protocol.HEAP, max(0, allocated), _counted - rig_bytes, why, modules, grown)


def collect(why: int = protocol.ASKED, modules: int = 0) -> None:
    """A collection that the board makes too."""
    if tracing:
        weigh(0, why, modules)
    else:
        _heap.collect()
        _heap.threshold(_room_before_growing(_heap.mem_alloc() - rig_bytes))


class BytesIO(io.BytesIO):
    def read(self, size: "Any" = -1) -> bytes:
        """On a board, a buffer that is too large for the heap so far adds a piece of that size."""
        global grown
        if size > grown:
            grown += size
            size = -1
        return super().read(size)


def _room_before_growing(alive: int) -> int:
    """How much a board allocates before it next collects.

    Its heap doubles only when a collection leaves no gap, which keeps garbage out of the rest.
    This heap is one piece, so it must collect as often, or what lasts would be strewn all over it.
    """
    size = grown
    while size < alive + _LEAST_ROOM:
        size *= 2
    return size - alive


def start_weighing() -> None:
    global _counted
    _counted = _heap.mem_alloc()
    if _counted - rig_bytes > free_heap // 3:  # A collection in mid-step would spoil the count.
        _heap.collect()
        _counted = _heap.mem_alloc()


def send(code: int, data: "Any", length: int, about: int = 0) -> None:
    report(code, length, about)
    flush()
    _reports.write(data, length)


def flush() -> None:
    global _used
    _reports.write(_records, _used * 4)
    _used = 0
