"""Remake all that is generated, or these folders of sprites/: python -m facets_art [FOLDER ...]

Or turn a picture of your own into a cover or a scene:

    python -m facets_art --cover PICTURE FILE
"""

import sys
from pathlib import Path

from PIL import Image

from facets_art.build import SPRITES, draw_folder, folders, ready_files, to_cover, to_scene
from facets_art.notes import pieces
from facets_art.waves import waves
from facets_host.checks import stock

_ENCODERS = {(160, 128): to_cover, (44, 60): to_scene}  # a cover, and a scene


def make_cover(paths: list[str]) -> int:
    try:
        if len(paths) != 2:
            raise ValueError("--cover takes a picture, and then the file to write")
        with Image.open(paths[0]) as picture:
            if picture.size not in _ENCODERS:
                size = f"{picture.width}x{picture.height}"
                raise ValueError(f"{paths[0]} is {size}, not 160x128, or 44x60 for a scene")
            data = _ENCODERS[picture.size](picture)
        Path(paths[1]).write_bytes(data)
    except (OSError, ValueError) as error:
        print(error, file=sys.stderr)
        return 2
    return 0


def main(names: list[str]) -> int:
    if names[:1] == ["--cover"]:
        return make_cover(names[1:])
    unknown = sorted(set(names) - set(folders()))
    if unknown:
        print(f"No art for {unknown[0]}; there is {', '.join(folders())}", file=sys.stderr)
        return 2
    for folder in names or folders():
        for name, data in draw_folder(folder).items():
            path = SPRITES / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
            print(f"sprites/{name}: {len(data)} bytes")
    if not names:
        stock.write()
        made = {"sounds/waves.raw": waves()} | pieces(SPRITES.parent) | ready_files()
        for name, data in made.items():
            (SPRITES.parent / name).write_bytes(data)
            print(f"{name}: {len(data)} bytes")
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
