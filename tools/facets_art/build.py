"""Turns pictures into indexed BMP files, at the fewest bits that hold their colours."""

import importlib
import pkgutil

import numpy as np
from PIL.Image import Image, fromarray

from facets_art import sheets
from facets_host import paths
from facets_host.sheets import encode

SPRITES = paths.HANDHELD / "sprites"


def folders() -> dict[str, str]:
    """The module that draws each folder of sprites/."""
    shared = [module.name for module in pkgutil.iter_modules(sheets.__path__)]
    games = sorted(path.parent.name for path in paths.PACKAGE.glob("games/*/art.py"))
    return {name: f"{sheets.__name__}.{name}" for name in shared} | {
        name: f"facets_host.games.{name}.art" for name in games
    }


def draw_folder(folder: str) -> dict[str, bytes]:
    """Each file of one folder, by its path under sprites/."""
    pictures = importlib.import_module(folders()[folder]).sheets()
    for name in {"icon", "map"} & set(pictures):
        pictures[name] = _in_sixteen_colours(pictures[name])
    return {f"{folder}/{name}.bmp": to_bmp(picture) for name, picture in pictures.items()}


def _in_sixteen_colours(picture: Image) -> Image:
    """A 4-bit sheet takes half the heap: the menu loads five icons, and a map lies over a game.

    The colour that is missed least becomes its nearest neighbour, until few enough are left.
    """
    rgba = np.array(picture.convert("RGBA"), dtype=np.int64)
    solid = rgba[..., 3] > 0
    while True:
        colours, counts = np.unique(rgba[solid], axis=0, return_counts=True)
        if len(colours) < 16:  # the sixteenth is the clear one
            return fromarray(rgba.astype(np.uint8))
        apart = ((colours[:, None] - colours[None]) ** 2).sum(axis=2).astype(float)
        np.fill_diagonal(apart, np.inf)
        missed_least = (apart.min(axis=1) * counts).argmin()
        rgba[(rgba == colours[missed_least]).all(axis=2)] = colours[apart[missed_least].argmin()]


def to_bmp(picture: Image) -> bytes:
    rgba = np.array(picture.convert("RGBA"), dtype=np.uint32)
    rgb = rgba[..., 0] << 16 | rgba[..., 1] << 8 | rgba[..., 2]
    colours, indices = np.unique(np.where(rgba[..., 3], rgb, 0xFF00FF), return_inverse=True)
    if len(colours) > 256:
        raise ValueError(f"{len(colours)} colours, and a sheet may have 256")
    bits = 1 if len(colours) <= 2 else 4 if len(colours) <= 16 else 8
    palette = np.stack([colours >> 16, colours >> 8, colours], axis=1).astype(np.uint8)
    return encode(indices.reshape(rgb.shape).astype(np.uint8), palette, bits)
