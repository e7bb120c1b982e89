"""`facets check`."""

import argparse
import sys
from pathlib import Path

from facets_host.checks.survey import survey, tell
from facets_host.errors import FacetsError
from facets_host.installer import circuitpy


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        nargs="?",
        type=circuitpy.named,
        metavar="DIR",
        help="a clone, bundle or drive (default: this folder if it is one, or else the handheld)",
    )


def run(args: argparse.Namespace) -> int:
    return report(args.folder or circuitpy.here_or_plugged_in())


def report(folder: Path) -> int:
    faults = tell(survey(folder, as_is=circuitpy.has_boot_out(folder)), sys.stdout)
    if faults:
        raise FacetsError(f"{faults} in {folder}")
    print(f"No faults in {folder}.")
    return 0
