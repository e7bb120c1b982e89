"""Turns pictures into indexed BMP files, at the fewest bits that hold their colours."""

import importlib
import pkgutil
import struct
from pathlib import Path

import numpy as np
from PIL.Image import Image

from facets_art import sheets

SPRITES = Path(__file__).resolve().parents[2] / "sprites"


def folders() -> list[str]:
    return [module.name for module in pkgutil.iter_modules(sheets.__path__)]


def draw_folder(folder: str) -> dict[str, bytes]:
    """Each file of one folder, by its path under sprites/."""
    pictures = importlib.import_module(f"{sheets.__name__}.{folder}").sheets()
    return {f"{folder}/{name}.bmp": to_bmp(picture) for name, picture in pictures.items()}


def to_bmp(picture: Image) -> bytes:
    """Pillow cannot write four bits a pixel, which is what most sheets want."""
    rgba = np.array(picture.convert("RGBA"), dtype=np.uint32)
    rgb = rgba[..., 0] << 16 | rgba[..., 1] << 8 | rgba[..., 2]
    colours, indices = np.unique(np.where(rgba[..., 3], rgb, 0xFF00FF), return_inverse=True)
    if len(colours) > 256:
        raise ValueError(f"{len(colours)} colours, and a sheet may have 256")
    bits = 1 if len(colours) <= 2 else 4 if len(colours) <= 16 else 8
    rows = indices.reshape(rgb.shape).astype(np.uint8)[::-1]
    pixel_bits = np.unpackbits(rows[..., None], axis=2)[..., 8 - bits :].reshape(len(rows), -1)
    pixels = np.packbits(np.pad(pixel_bits, ((0, 0), (0, -pixel_bits.shape[1] % 32)))).tobytes()
    table = colours.astype("<u4").tobytes()
    start = 54 + len(table)
    file_header = struct.pack("<2sIII", b"BM", start + len(pixels), 0, start)
    info = struct.pack(
        "<IiiHHIIiiII", 40, *picture.size, 1, bits, 0, len(pixels), 2835, 2835, len(colours), 0
    )
    return file_header + info + table + pixels
