"""The options with which `install` and `bundle` choose their files."""

import argparse
from pathlib import Path

from facets_host import paths
from facets_host.errors import FacetsError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--source", action="store_true", help="copy lib/ as .py, not as .mpy")
    parser.add_argument(
        "--from",
        dest="origin",
        type=Path,
        default=paths.HANDHELD,
        metavar="DIR",
        help="take the files from your own copy, as made by `facets bundle --source DIR`",
    )


def check_apart(target: Path, origin: Path) -> None:
    """Refuses to write over the files that are being read."""
    place = target.resolve()
    for source in (origin.resolve(), paths.HANDHELD):
        if place == source or any(place.is_relative_to(source / name) for name in paths.FOLDERS):
            raise FacetsError(f"{target} is among Facets' own source files: choose another place")
    if (place / "tools/facets_host").is_dir():
        raise FacetsError(f"{target} is a checkout of Facets: choose another place")
