"""The size and colours of each of Facets' own sheets, which outlast the editing of a clone's.

`make art` writes stock.txt again, and so does `python -m facets_host.checks.stock`.
"""

from pathlib import Path
from typing import NamedTuple

from PIL import Image

from facets_host import paths

_TABLE = Path(__file__).with_suffix(".txt")


class Sheet(NamedTuple):
    width: int
    height: int
    colours: int


def read() -> dict[str, Sheet]:
    rows = (line.split() for line in _TABLE.read_text().splitlines())
    return {name: Sheet(*map(int, numbers)) for name, *numbers in rows}


def measure() -> dict[str, Sheet]:
    found = {}
    files = (*paths.HANDHELD.glob("sprites/*/*.bmp"), *paths.HANDHELD.glob("sprites/*/*.png"))
    for path in sorted(files):
        with Image.open(path) as image:
            found[f"{path.parent.name}/{path.stem}"] = Sheet(
                *image.size, len(image.getcolors() or ())
            )
    return found


def write() -> None:
    rows = (" ".join(map(str, (name, *sheet))) + "\n" for name, sheet in measure().items())
    _TABLE.write_text("".join(rows), newline="\n")


if __name__ == "__main__":
    write()
