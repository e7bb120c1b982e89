"""Reads a cover.raw as the manual describes it."""

import numpy as np


def cover_pixels(data):
    """RGB565, by row and column."""
    tiles = np.frombuffer(data, np.uint8).reshape(80, 160)
    indices = np.stack(np.divmod(tiles[:, :128], 16), axis=2).reshape(80, 256)
    pixels = np.take_along_axis(tiles[:, 128:].copy().view(">u2"), indices, axis=1)
    return pixels.reshape(8, 10, 16, 16).transpose(0, 2, 1, 3).reshape(128, 160)
