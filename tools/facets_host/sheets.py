"""Converts a sprite sheet to what the board reads: an uncompressed BMP of 1, 4 or 8 bits.

Its palette has only the colours in use, since each takes heap.
"""

import io
import struct
import warnings
from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, UnidentifiedImageError

from facets_host.errors import FacetsError

TRANSPARENT = (255, 0, 255)
MAX_SIDE = 1024
MAX_BYTES = 8_000_000
STACKS = ("help", "modes", "awards")  # a game's sheets that may have any number of pictures

_FILE_HEADER = "<2sI4xI"
_INFO_HEADER = "<IiiHHIIiiI4x"
_DOTS_PER_METRE = (2835, 2835)
_OS2_HEADER_SIZE = 12

Bytes = NDArray[np.uint8]


def for_the_board(name: str, path: Path, report: Callable[[str], None]) -> bytes:
    """Returns the sheet as it is if the board can read it, and otherwise converted."""
    if path.stat().st_size > MAX_BYTES:
        raise FacetsError(f"{name} is too large: a sheet may have {MAX_BYTES:,} bytes")
    data = path.read_bytes()
    image = _open(name, data)
    is_readable = image.format == "BMP" and _is_plain_indexed(data)
    if is_readable and not has_spare_colours(data):
        return data
    if image.mode == "P" and not image.has_transparency_data:
        used, places = np.unique(np.asarray(image), return_inverse=True)
        indexes = places.reshape(image.height, image.width).astype(np.uint8)
        whole = bytes(image.getpalette() or ()).ljust(768, b"\0")
        palette = np.frombuffer(whole, np.uint8).reshape(-1, 3)[used]
    else:
        indexes, palette = _index(image)
    bits = bits_for(len(palette))
    report(f"Converted {name} to {bits}-bit indexed colour, with {len(palette)} colours.")
    return encode(indexes, palette, bits)


def bits_for(colours: int) -> int:
    return 1 if colours <= 2 else 4 if colours <= 16 else 8


def size(data: bytes) -> tuple[int, int]:
    return _open("a sheet", data).size


def has_spare_colours(data: bytes) -> bool:
    """Whether an indexed BMP's palette has an entry that no pixel uses."""
    start, header = struct.unpack_from("<II", data, 10)
    entries = (start - 14 - header) // (3 if header == _OS2_HEADER_SIZE else 4)
    return bool(entries != len(_open("a sheet", data).getcolors() or ()))


def _open(name: str, data: bytes) -> Image.Image:
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            image = Image.open(io.BytesIO(data), formats=["BMP", "PNG", "GIF"])
        if max(image.size) > MAX_SIDE:
            raise ValueError(f"it is {image.width}x{image.height}; a side may be {MAX_SIDE} pixels")
        image.load()
    except UnidentifiedImageError:
        raise FacetsError(f"{name} is not a BMP or PNG picture") from None
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        raise FacetsError(f"{name} cannot be used: {error}") from None
    return image


def _is_plain_indexed(data: bytes) -> bool:
    if struct.unpack_from("<I", data, 14)[0] == _OS2_HEADER_SIZE:
        bits, compression = struct.unpack_from("<H", data, 24)[0], 0
    else:
        bits, compression = struct.unpack_from("<HI", data, 28)
    return bits in (1, 4, 8) and not compression


def _index(image: Image.Image) -> tuple[Bytes, Bytes]:
    """Returns indexes and a palette: the transparent colour first, then from dark to light."""
    rgba = np.asarray(image.convert("RGBA"))
    solid = (rgba[..., 3] >= 128) & (rgba[..., :3] != TRANSPARENT).any(axis=2)
    reserved = [] if solid.all() else [TRANSPARENT]
    pixels = rgba[solid][:, :3]
    if len(np.unique(pixels, axis=0)) > 256 - len(reserved):
        reduced = Image.fromarray(pixels[np.newaxis]).quantize(256 - len(reserved))
        pixels = np.asarray(reduced.convert("RGB"))[0]
    colours, chosen = np.unique(pixels, axis=0, return_inverse=True)
    by_light = np.argsort(colours @ (299, 587, 114), kind="stable")
    indexes = np.zeros(solid.shape, np.uint8)
    indexes[solid] = np.argsort(by_light)[chosen.ravel()] + len(reserved)
    return indexes, np.array([*reserved, *colours[by_light]], np.uint8)


def encode(indexes: Bytes, palette: Bytes, bits: int) -> bytes:
    """Pillow writes no 4-bit BMP, and 8 bits would double the sheet's share of the heap."""
    height, width = indexes.shape
    row_bits = np.unpackbits(indexes[::-1, :, np.newaxis], axis=2)[..., -bits:].reshape(height, -1)
    rows = np.packbits(np.pad(row_bits, ((0, 0), (0, -width * bits % 32))), axis=1).tobytes()
    table = np.pad(palette[:, ::-1], ((0, 0), (0, 1))).tobytes()
    info_size = struct.calcsize(_INFO_HEADER)
    start = struct.calcsize(_FILE_HEADER) + info_size + len(table)
    shape = (width, height, 1, bits, 0, len(rows), *_DOTS_PER_METRE, len(palette))
    info = struct.pack(_INFO_HEADER, info_size, *shape)
    return struct.pack(_FILE_HEADER, b"BM", start + len(rows), start) + info + table + rows
