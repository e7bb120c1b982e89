"""Reads a cover.raw as the manual describes it."""

import numpy as np


def cover_pixels(data):
    """RGB565, by row and column."""
    rows = np.frombuffer(data, np.uint8).reshape(8, 1600)
    indices = np.stack(np.divmod(rows[:, :1280], 16), axis=2).reshape(80, 256)
    palettes = rows[:, 1280:].copy().view(">u2").reshape(80, 16)
    pixels = np.take_along_axis(palettes, indices, axis=1)
    return pixels.reshape(8, 10, 16, 16).transpose(0, 2, 1, 3).reshape(128, 160)
