"""Makes a sheet's .pixels file: its pictures as the panel takes them, ready to be copied.

docs/art-and-sound.md has the format, and games/match/inventory.py reads it.
"""

import io
import struct
from binascii import crc32

import numpy as np
from PIL import Image

from facets_host import paths

_HEADER = struct.Struct("<IHH")


def make(sheet: bytes, width: int, height: int) -> bytes:
    """From the bytes of an indexed BMP, whose pictures each have that size."""
    theme = paths.pure_module("facets.ui.theme")
    with Image.open(io.BytesIO(sheet)) as image:
        rgb = np.array(image.convert("RGB"), np.uint32) @ np.array([1 << 16, 1 << 8, 1], np.uint32)
    colours = theme.rgb565(np.where(rgb == theme.CLEAR, theme.WELL, rgb)).astype(">u2")
    pictures = [
        colours[y : y + height, x : x + width].tobytes()
        for y in range(0, len(colours) - height + 1, height)
        for x in range(0, len(colours[0]) - width + 1, width)
    ]
    return _HEADER.pack(crc32(sheet, theme.WELL), width, height) + b"".join(pictures)


def remake(sheet: bytes, old: bytes) -> bytes:
    """For a sheet that may have been edited. A damaged file stays, and the handheld ignores it."""
    _, width, height = _HEADER.unpack(old[: _HEADER.size].ljust(_HEADER.size, b"\0"))
    return make(sheet, width, height) if width and height else old
