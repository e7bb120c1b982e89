"""Writes the PNG files that the board can read. lib/facets/ui/png.py says why they are in bands."""

import io
import struct
import zlib
from pathlib import Path

import numpy as np
from PIL import Image

from facets_host import sheets

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
# Its last letter is a capital, which tells an editor not to copy it to a changed picture.
_TAG = b"baND"
_PALETTE_AT = 33
_CHUNK_BYTES = 12  # beside its data
_STREAM_HEADER = b"\x78\xda"


def from_bmp(data: bytes, rows: int, bits: int = 4) -> bytes:
    """With that many `rows` in a band, and at least that many `bits` a pixel."""
    indexes, palette = _indexed(data)
    height, width = indexes.shape
    bits = 8 if len(palette) > 16 else bits
    if height % rows or width % 8:
        raise ValueError(f"{width}x{height} is not made of bands of {rows} rows, by eights across")
    lines = indexes if bits == 8 else indexes[:, ::2] << 4 | indexes[:, 1::2]
    lines = np.pad(lines, ((0, 0), (1, 0)))  # each row's filter is none
    packer = zlib.compressobj(9)
    bands = [
        packer.compress(lines[y : y + rows].tobytes()) + packer.flush(zlib.Z_FULL_FLUSH)
        for y in range(0, height, rows)
    ]
    parts = [bands[0][: len(_STREAM_HEADER)], bands[0][len(_STREAM_HEADER) :], *bands[1:]]
    parts.append(packer.flush())
    head = _SIGNATURE + _chunk(b"IHDR", struct.pack(">IIBBxxx", width, height, bits, 3))
    head += _chunk(b"PLTE", palette.tobytes())
    first = len(head) + _CHUNK_BYTES + 1 + 4 * (len(parts) - 1) + 8
    starts = first + np.cumsum([len(part) + _CHUNK_BYTES for part in parts[:-1]])
    head += _chunk(_TAG, bytes((rows,)) + starts.astype(">u4").tobytes())
    return head + b"".join(_chunk(b"IDAT", part) for part in parts) + _chunk(b"IEND", b"")


def to_bmp(data: bytes) -> bytes:
    """The same picture, with the same palette."""
    indexes, palette = _indexed(data)
    return sheets.encode(indexes, palette, sheets.bits_for(len(palette)))


def read_before(name: str) -> list[str]:
    """The BMP files that the board reads in place of that file, if it is a PNG."""
    if not name.endswith(".png"):
        return []
    stack = [name.replace("/help1.png", "/help.bmp")] * name.endswith("/help1.png")
    return [name.removesuffix(".png") + ".bmp", *stack]


def is_banded(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            file.seek(_PALETTE_AT)
            file.seek(int.from_bytes(file.read(4)) + _CHUNK_BYTES, io.SEEK_CUR)
            return file.read(4) == _TAG
    except OSError:
        return False


def _indexed(data: bytes) -> tuple[sheets.Bytes, sheets.Bytes]:
    with Image.open(io.BytesIO(data)) as image:
        indexes = np.asarray(image)
        palette = np.array(image.getpalette(), np.uint8).reshape(-1, 3)
    return indexes, palette[: int(indexes.max()) + 1]


def _chunk(tag: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + tag + data + struct.pack(">I", zlib.crc32(tag + data))
