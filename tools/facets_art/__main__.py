"""Remake sprites/ and the waves, or only the folders named: python -m facets_art [FOLDER ...]"""

import sys

from facets_art.build import SPRITES, draw_folder, folders
from facets_art.waves import waves


def main(names: list[str]) -> int:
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
        size = (SPRITES.parent / "sounds/waves.raw").write_bytes(waves())
        print(f"sounds/waves.raw: {size} bytes")
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
