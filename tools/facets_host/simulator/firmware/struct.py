"""CPython's, but for `pack_into`, which on the firmware copies from and to any buffer."""

import struct
from struct import calcsize, pack, unpack, unpack_from
from typing import Any

from facets_host.simulator.layers import Bitmap, buffer_of

__all__ = ["calcsize", "pack", "pack_into", "unpack", "unpack_from"]

_PLAIN = (int, float, bytes)


def pack_into(fmt: str, buffer: Any, offset: int, *values: Any) -> None:
    if len(values) == 1 and type(values[0]) is memoryview:  # a tile, of thousands a second
        values = (values[0].tobytes(),)
    else:
        values = tuple(v if isinstance(v, _PLAIN) else buffer_of(v).tobytes() for v in values)
    if isinstance(buffer, Bitmap) and buffer.bits_per_value == 4:
        buffer.put_packed(offset, struct.pack(fmt, *values))
        return
    target = buffer_of(buffer)
    if offset + calcsize(fmt) > target.nbytes:
        raise RuntimeError("Buffer too small")
    struct.pack_into(fmt, target, offset, *values)
