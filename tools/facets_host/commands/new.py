"""`facets new`."""

import argparse
import contextlib
import shlex
from pathlib import Path

from facets_host import drive, new_game, paths
from facets_host.errors import FacetsError
from facets_host.installer import circuitpy


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", type=str.lower, metavar="NAME", help="the game's, and its folder's")
    parser.add_argument(
        "folder",
        nargs="?",
        type=circuitpy.named,
        default=Path(),
        metavar="DIR",
        help="a clone, or a folder made by `facets bundle --source` (default: this folder)",
    )


def run(args: argparse.Namespace) -> int:
    root: Path = args.folder
    if drive.is_compiled(root):
        raise FacetsError(f"{root} is compiled: bundle or install it with --source first")
    if not (root / new_game.CATALOGUE).is_file():
        raise FacetsError(
            f"{root.absolute()} is not a source copy of Facets. "
            "Make one with `facets bundle --source DIR`, and name it"
        )
    files = new_game.files(args.name, root)
    _write(root, files)
    print("\n  ".join([f"Added {args.name} to {root.absolute()}:", *files]))
    option = "" if root.resolve() == paths.HANDHELD else f" --drive {shlex.quote(str(root))}"
    print(f"Play it with: facets play {args.name} --watch{option}")
    return 0


def _write(root: Path, files: dict[str, bytes]) -> None:
    """All or none, so that the name is still free after a failure."""
    with contextlib.ExitStack() as undo:
        for name, content in files.items():
            path = root / name
            paths.check_links(path)
            for folder in reversed(path.parents):
                if not folder.exists():
                    folder.mkdir()
                    undo.callback(folder.rmdir)
            if not path.exists():
                undo.callback(path.unlink, missing_ok=True)
            paths.write_atomically(path, content)
        undo.pop_all()
