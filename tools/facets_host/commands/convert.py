"""`facets convert`."""

import argparse

from facets_host import drive
from facets_host.commands import check
from facets_host.errors import FacetsError
from facets_host.installer import circuitpy
from facets_host.installer.update import rewrite


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "drive",
        nargs="?",
        type=circuitpy.named,
        metavar="DRIVE",
        help="found if not named; a clone or a bundle will do too",
    )


def run(args: argparse.Namespace) -> int:
    target = args.drive or circuitpy.find()
    if not drive.is_compiled(target):
        drive.check_source(target)
    changes = {}
    for name, path in sorted(drive.origins(target).items()):
        try:
            content = drive.for_the_board(name, path, lambda note: None)
        except FacetsError:
            continue  # The check below names it.
        if not (target / name).is_file() or (target / name).read_bytes() != content:
            changes[name] = content
    rewrite(target, changes, print)
    print("\n".join(f"Converted {name}" for name in changes) or "Nothing needed converting.")
    return check.report(target)
