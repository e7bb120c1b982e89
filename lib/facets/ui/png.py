"""Reads our large pictures, which are PNG files to save room on the drive.

`zlib` unpacks a whole stream at once, for which the heap has no gap. So ours are packed in bands
that stand alone, as docs/art-and-sound.md describes. `facets convert` makes a BMP of any other.
"""

from __future__ import annotations

import struct
import zlib

from displayio import Bitmap

if False:  # for the type checker
    from typing import Any


def read(
    name: str, width: int, height: int, strip: int | None, bands: int
) -> tuple[list[Bitmap], list[int]]:
    """As `bmp.load`, from sprites/<name>.png. It has one picture, whatever the `strip`."""
    path = f"sprites/{name}.png"
    try:
        with open(path, "rb") as file:
            sheet = Sheet(file, width, height)
            # All is unpacked first, as the bitmaps might take the only gap that has room for that.
            parts = [sheet.unpack(top // sheet.rows) for top in range(0, height, sheet.rows)]
            bitmaps = [Bitmap(width, height // bands, 1 << sheet.bits) for _ in range(bands)]
            sheet.read(parts, bitmaps)
            return bitmaps, sheet.colours
    except OSError:
        raise ValueError(f"sprites/{name}.bmp is missing")  # which is what a player would supply
    except ValueError as error:
        raise ValueError(f"{path} {error}")


def exists(path: str) -> bool:
    try:
        open(path, "rb").close()
    except OSError:
        return False
    return True


class Sheet:
    """An open file that has at least that `height`. Problems raise ValueError."""

    message = "is edited or damaged. Run: facets convert"

    def __init__(self, file: Any, width: int, height: int) -> None:
        columns, rows, self.bits, size = struct.unpack_from(
            b">IIB8xI", file.read(41) + bytes(41), 16
        )
        data = file.read(min(size, 768) + 13)
        # An editor leaves out the list of bands.
        if data[-5:-1] != b"baND" or not data[-1] or self.bits not in (4, 8):
            raise ValueError(self.message)
        if columns != width or rows < height:
            raise ValueError(f"is {columns}x{rows}, but must be {width}x{height}")
        self.file = file
        self.rows = data[-1]  # in a band
        self.start = file.tell()  # of the list of bands
        self.stride = width * self.bits // 8
        self.colours = [
            data[at] << 16 | data[at + 1] << 8 | data[at + 2] for at in range(0, size, 3)
        ]

    def read(self, parts: list[Any], bitmaps: list[Any]) -> None:
        """Fill the bitmaps from those unpacked bands."""
        top = 0
        stride = self.stride
        tile = f"{stride}s"
        for bitmap in bitmaps:
            for y in range(bitmap.height):
                at = top % self.rows * (stride + 1)  # Each row follows a spare byte.
                struct.pack_into(tile, bitmap, y * stride, parts[top // self.rows][at + 1 :])
                top += 1

    def unpack(self, index: int) -> Any:
        file = self.file
        size = self.rows * (self.stride + 1)
        file.seek(self.start + 4 * index)
        start, end = struct.unpack_from(b">II", file.read(8) + bytes(8))
        file.seek(start)
        data = bytearray(max(2, min(end - start - 10, 2 * size)))
        file.readinto(data)
        data[-2:] = b"\3\0"  # an empty last block, in place of the chunk's checksum
        try:
            data = zlib.decompress(data, -15)  # type: ignore[assignment]
        except ValueError:
            size = -1
        if len(data) != size:
            raise ValueError(self.message)
        return memoryview(data)
