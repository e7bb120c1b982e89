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


def remade(files: dict[str, bytes]) -> dict[str, bytes]:
    """The .pixels files among these, to suit their sheets, which may have been edited.

    One with a damaged header is left out of this. The handheld then converts its sheet.
    """
    made = {}
    for name, old in files.items():
        sheet = files.get(name.removesuffix(".pixels") + ".bmp")
        if name.endswith(".pixels") and sheet and len(old) >= _HEADER.size:
            _, width, height = _HEADER.unpack_from(old)
            if width and height:
                made[name] = make(sheet, width, height)
    return made
