"""A game's files as a careless editor, or a paint program, might leave them."""

import io
import re

import numpy as np
from PIL import Image

from facets_host import sheets


def spoil(drive, game):
    """Every level, tune and page of help then takes the slow way, and means what it did."""
    folder = drive / "lib/facets/games" / game
    paragraph = "It\u2019s a long \u201cparagraph\u201d {A}. " * 70
    (folder / "help.txt").write_text(f"# Long\r{paragraph}\r", "utf-16")
    for path in folder.glob("levels/*.txt"):
        text = re.sub(r"( \d+)(\d{3})\b", r"\1,\2", path.read_text())
        path.write_text(text.replace("...", "\u2026"), "utf-16")
    for path in drive.glob(f"sounds/{game}/*.rtttl"):
        has_notes = path.with_name(path.name.split(".")[0] + ".notes").exists()
        path.write_text(path.read_text().replace(",", "," if has_notes else " "), "utf-16")


def with_colours_last(data):
    """The same picture, with its colours at the end of a palette of 256."""
    image = Image.open(io.BytesIO(data))
    indexes = np.asarray(image)
    count = int(indexes.max()) + 1
    palette = np.zeros((256, 3), np.uint8)
    palette[-count:] = np.reshape(image.getpalette(), (-1, 3))[:count]
    return sheets.encode(indexes + np.uint8(256 - count), palette, 8)
