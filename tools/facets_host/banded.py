"""Writes the PNG files that the board can read. lib/facets/ui/png.py says why they are in bands."""

import io
import itertools
import struct
import zlib
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from PIL import Image

from facets_host import sheets

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
# Its last letter is a capital, which tells an editor not to copy it to a changed picture.
_TAG = b"baND"
_CHUNK_HEAD = 8  # its length and its tag
_CHUNK_BYTES = _CHUNK_HEAD + 4  # beside its data
_BARE = -15  # to zlib, a stream with no header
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
    list_bytes = 1 + 4 * (len(parts) - 1)
    first = len(head) + _CHUNK_BYTES + list_bytes + _CHUNK_HEAD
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
    found = [name.removesuffix(".png") + ".bmp"]
    if name.endswith("/help1.png"):
        found.append(name.removesuffix("1.png") + ".bmp")
    return found


def is_banded(path: Path) -> bool:
    """Whether the board can read it. An optimiser may keep the list of bands, yet pack afresh."""
    try:
        data = path.read_bytes() if path.stat().st_size <= sheets.MAX_BYTES else b""
        (_, header), _, (tag, listed) = itertools.islice(_chunks(data), 3)
        width, height, bits = struct.unpack_from(">IIB", header)
        rows, *starts = struct.unpack(f">B{len(listed) // 4}I", listed)
        if tag != _TAG or not rows or rows * (len(starts) - 1) != height:
            return False
        stride = 1 + width * bits // 8
        bands = [
            zlib.decompressobj(_BARE).decompress(data[start : end - _CHUNK_BYTES])
            for start, end in itertools.pairwise(starts)
        ]
    except (OSError, ValueError, struct.error, zlib.error):
        return False
    return all(len(band) == rows * stride and not any(band[::stride]) for band in bands)


def _chunks(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    at = len(_SIGNATURE)
    while at < len(data):
        size, tag = struct.unpack_from(">I4s", data, at)
        yield tag, data[at + _CHUNK_HEAD : at + _CHUNK_HEAD + size]
        at += size + _CHUNK_BYTES


def _indexed(data: bytes) -> tuple[sheets.Bytes, sheets.Bytes]:
    with Image.open(io.BytesIO(data)) as image:
        indexes = np.asarray(image)
        palette = np.array(image.getpalette(), np.uint8).reshape(-1, 3)
    return indexes, palette[: int(indexes.max()) + 1]


def _chunk(tag: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + tag + data + struct.pack(">I", zlib.crc32(tag + data))
