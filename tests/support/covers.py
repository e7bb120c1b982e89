"""Reads a cover or a scene as the manual describes them."""

import numpy as np


def cover_pixels(data, across=10):
    """RGB565, by row and column."""
    tiles = np.frombuffer(data, np.uint8).reshape(-1, 160)
    indices = np.stack(np.divmod(tiles[:, :128], 16), axis=2).reshape(-1, 256)
    pixels = np.take_along_axis(tiles[:, 128:].copy().view(">u2"), indices, axis=1)
    return pixels.reshape(-1, across, 16, 16).transpose(0, 2, 1, 3).reshape(-1, 16 * across)


def scene_pixels(data):
    return cover_pixels(data, 3)[4:, :44]
