"""Turns pictures into indexed BMP files of as few bits as they need, or into PNG or raw ones."""

import importlib
import importlib.util
import pkgutil

import numpy as np
from PIL.Image import Image, fromarray

from facets_art import sheets
from facets_host import banded, paths
from facets_host.checks.wanted import HELP_HEIGHT
from facets_host.pixels import make as make_pixels
from facets_host.sheets import bits_for, encode

SPRITES = paths.HANDHELD / "sprites"
# A 4-bit sheet takes half the heap. In any other, each colour takes heap and time to load.
_MOST_COLOURS = {"icon": 16, "title": 16, "cards": 16, "banner": 32, "modes": 47}
_MOST_COLOURS |= {"awards": 32, "ui/banner": 17, "slide/banner": 17}
# Of what the board can read as a PNG: the rows in a band, and the least bits a pixel.
_BANDS = {"help": (9, 4), "modes": (14, 8), "cards": (14, 8)}
_MORE_SHARED = {"ui": ["facets_art.awards"]}  # as a game has its cover.py and award_art.py


def folders() -> dict[str, str]:
    """The module that draws each folder of sprites/."""
    shared = [module.name for module in pkgutil.iter_modules(sheets.__path__)]
    games = sorted(path.parent.name for path in paths.PACKAGE.glob("games/*/art.py"))
    return {name: f"{sheets.__name__}.{name}" for name in shared} | {
        name: f"facets_host.games.{name}.art" for name in games
    }


def draw_folder(folder: str) -> dict[str, bytes]:
    """Each file of one folder, by its path under sprites/."""
    module = folders()[folder]
    pictures = importlib.import_module(module).sheets()
    more = [
        module.removesuffix("art") + part
        for part in ("cover", "award_art", "map_art", "scenery_art")
    ]
    for name in more if module.endswith(".art") else _MORE_SHARED.get(folder, []):
        if importlib.util.find_spec(name):
            pictures |= importlib.import_module(name).sheets()
    as_png = getattr(importlib.import_module(module), "AS_PNG", ())
    if "help" in as_png:
        pictures = _with_a_file_for_each_page(pictures)
    for name, picture in pictures.items():
        if most := _MOST_COLOURS.get(f"{folder}/{name}") or _MOST_COLOURS.get(name):
            pictures[name] = in_fewer_colours(picture, most)
    scenes = [name for name in pictures if name.startswith("scene")]
    files = {f"{folder}/{name}.raw": to_scene(pictures.pop(name)) for name in scenes}
    name = module.removesuffix("art") + "stage_art"
    if module.endswith(".art") and importlib.util.find_spec(name):
        raw = importlib.import_module(name).files(pictures)
        files |= {f"{folder}/{path}": data for path, data in raw.items()}
    if "cover" in pictures:
        files[f"{folder}/cover.raw"] = to_cover(pictures.pop("cover"))
    if pages := [pictures.pop(name) for name in list(pictures) if name.startswith("map")]:
        files[f"{folder}/map.raw"] = b"".join(map(to_map_page, pages))
    for name, picture in pictures.items():
        kind = name.rstrip("0123456789")
        if kind in as_png:
            files[f"{folder}/{name}.png"] = banded.from_bmp(to_bmp(picture), *_BANDS[kind])
        else:
            files[f"{folder}/{name}.bmp"] = to_bmp(picture)
    for name, size in getattr(importlib.import_module(module), "PIXELS", {}).items():
        files[f"{folder}/{name}.pixels"] = make_pixels(files[f"{folder}/{name}.bmp"], *size)
    return files


def _with_a_file_for_each_page(pictures: dict[str, Image]) -> dict[str, Image]:
    """Each page of help can then have 16 colours of its own, and half the heap."""
    stack = pictures.pop("help")
    for page, top in enumerate(range(0, stack.height, HELP_HEIGHT), start=1):
        pictures[f"help{page}"] = stack.crop((0, top, stack.width, top + HELP_HEIGHT))
    return {
        name: in_fewer_colours(picture, 16) if name.startswith("help") else picture
        for name, picture in pictures.items()
    }


def ready_files() -> dict[str, bytes]:
    """What each game's ready.py makes, by its path on the drive."""
    found: dict[str, bytes] = {}
    for path in sorted(paths.PACKAGE.glob("games/*/ready.py")):
        module = importlib.import_module(f"facets_host.games.{path.parent.name}.ready")
        found |= module.files(paths.HANDHELD)
    return found


def to_raw(picture: Image) -> bytes:
    """As the panel takes it: RGB565 with the high byte first, from the top row down."""
    red, green, blue = np.array(picture.convert("RGB"), dtype=np.uint16).transpose(2, 0, 1)
    return bytes((red >> 3 << 11 | green >> 2 << 5 | blue >> 3).astype(">u2").tobytes())


def to_cover(picture: Image) -> bytes:
    """Row by row, each tile of 16x16 at half a byte a pixel, and then its 16 colours."""
    data = b""
    for y in range(0, picture.height, 16):
        for x in range(0, picture.width, 16):
            tile = picture.convert("RGB").crop((x, y, x + 16, y + 16)).point(lambda v: v & 0xFC)
            pixels = np.frombuffer(to_raw(in_fewer_colours(tile, 17)), ">u2")
            pixels = np.where(pixels == 0xF81F, 0xF83F, pixels)  # magenta would be see-through
            colours, indices = np.unique(pixels, return_inverse=True)
            data += (indices[::2] << 4 | indices[1::2]).astype(np.uint8).tobytes()
            data += colours.astype(">u2").tobytes().ljust(32, b"\0")
    return data


def to_scene(picture: Image) -> bytes:
    """As a cover of 48x64, filled out above and on the right with its edge's colours."""
    rgb = np.pad(np.array(picture.convert("RGB")), ((4, 0), (0, 4), (0, 0)), "edge")
    return to_cover(fromarray(rgb))


def to_map_page(picture: Image) -> bytes:
    """A picture of 160x80 over a row of stamps, as tiles. docs/art-and-sound.md has the layout."""
    pixels = np.frombuffer(to_raw(picture), ">u2")
    solid = np.array(picture.getchannel("A")).ravel() > 0
    colours, indices = np.unique(np.where(solid, pixels, 0xF81F), return_inverse=True)
    rows = indices.astype(np.uint8).reshape(6, 16, 10, 16).transpose(0, 2, 1, 3)
    tiles = rows[..., ::2] << 4 | rows[..., 1::2]
    palette = colours.astype(">u2").tobytes().ljust(32, b"\0")
    return bytes(palette + tiles[5, :6].tobytes() + picture.info["heading"] + tiles[:5].tobytes())


def in_fewer_colours(picture: Image, most: int) -> Image:
    """The colour that is missed least becomes its nearest neighbour, until few enough are left."""
    rgba = np.array(picture.convert("RGBA"), dtype=np.int64)
    solid = rgba[..., 3] > 0
    while True:
        colours, counts = np.unique(rgba[solid], axis=0, return_counts=True)
        if len(colours) < most:  # one more is the clear one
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
    palette = np.stack([colours >> 16, colours >> 8, colours], axis=1).astype(np.uint8)
    return encode(indices.reshape(rgb.shape).astype(np.uint8), palette, bits_for(len(colours)))
