"""CPython's, but with the firmware's result and its kind of error."""

import zlib
from typing import Any


def decompress(data: Any, wbits: int = 0, bufsize: int = 0) -> bytearray:
    try:
        return bytearray(zlib.decompress(data, wbits))
    except zlib.error:
        raise ValueError(-3) from None
