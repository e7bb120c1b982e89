"""CPython's, but for `pack_into`, which on the firmware copies from and to any buffer."""

import struct
from struct import calcsize, pack, unpack, unpack_from
from typing import Any

from facets_host.simulator.layers import buffer_of

__all__ = ["calcsize", "pack", "pack_into", "unpack", "unpack_from"]


def pack_into(fmt: str, buffer: Any, offset: int, *values: Any) -> None:
    plain = [v if isinstance(v, int | float | bytes) else buffer_of(v).tobytes() for v in values]
    target = buffer_of(buffer)
    if offset + calcsize(fmt) > target.nbytes:
        raise RuntimeError("Buffer too small")
    struct.pack_into(fmt, target, offset, *plain)
