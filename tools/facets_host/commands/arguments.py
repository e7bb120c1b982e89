"""Options that several subcommands share, and their checks."""

import argparse
import os
from collections.abc import Callable
from pathlib import Path

from facets_host import paths
from facets_host.errors import FacetsError, brief
from facets_host.simulator.machine import BOARDS
from facets_host.simulator.memory import NVM_SIZE

MAX_SCALE = 16


def add_simulator_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--board", choices=BOARDS, help=f"the handheld (default: {BOARDS[0]})")
    parser.add_argument(
        "--save", type=Path, metavar="FILE", help="the nvm image: read if it exists, written back"
    )
    parser.add_argument(
        "--drive", type=Path, metavar="DIR", help="run the files of a drive made with --source"
    )
    parser.add_argument(
        "--scale",
        type=whole_number(1, MAX_SCALE),
        default=4,
        metavar="N",
        help="how many times to enlarge the picture (default: 4)",
    )


def whole_number(lowest: int, highest: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and lowest <= int(text) <= highest):
            raise argparse.ArgumentTypeError(
                f"must be a whole number from {lowest} to {highest}, not {brief(text)}"
            )
        return int(text)

    return parse


def read_save(path: Path | None) -> bytes | None:
    if path is None or not path.exists():
        return None
    size = path.stat().st_size
    if size != NVM_SIZE:
        raise FacetsError(
            f"{path} is not a save: it has {size:,} bytes, not {NVM_SIZE:,}. It was left as it is"
        )
    return path.read_bytes()


def check_drive(drive: Path | None) -> None:
    if drive is None:
        return
    if not (drive / "code.py").is_file():
        raise FacetsError(f"--drive: there is no code.py in {drive}")
    compiled = drive / "lib/facets/__init__.mpy"
    if compiled.is_file() and not compiled.with_suffix(".py").is_file():  # noqa: SIM102
        if compiled.read_bytes().startswith(b"C\x06"):
            raise FacetsError(f"--drive: {drive} is compiled; install or bundle it with --source")


def check_outputs(outputs: dict[str, Path | None], source: Path | None = None) -> None:
    """Refuses, before any work is done, files that cannot be written or that clash."""
    taken = {source.resolve(): "the replay"} if source else {}
    for option, path in outputs.items():
        if path is None:
            continue
        paths.check_links(path, may_be_new=True)
        if path.is_dir():
            raise FacetsError(f"{option}: {path} is a folder")
        if not path.parent.is_dir():
            raise FacetsError(f"{option}: there is no folder {path.parent}")
        if not os.access(path if path.exists() else path.parent, os.W_OK):
            raise FacetsError(f"{option}: {path} cannot be written")
        if taken.setdefault(path.resolve(), option) != option:
            raise FacetsError(f"{option} would overwrite {taken[path.resolve()]}: {path}")
