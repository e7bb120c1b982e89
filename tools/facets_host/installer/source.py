"""The options with which `install` and `bundle` choose their files."""

import argparse
import sys
from pathlib import Path

from facets_host import drive, paths
from facets_host.checks.copy import CONVERTED
from facets_host.checks.survey import survey, tell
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
    parser.add_argument(
        "--no-check", action="store_true", help="go ahead whatever `facets check` would find"
    )
    parser.add_argument(
        "--ignore-space", action="store_true", help="go ahead even if the drive seems too full"
    )


def checked_files(args: argparse.Namespace, compiled: bool) -> dict[str, bytes]:
    """What the options choose, unless the handheld would stumble over it."""
    drive.check_source(args.origin)
    if not args.no_check:
        findings = survey(args.origin, as_is=False)
        news = [finding for finding in findings if not finding.text.endswith(CONVERTED)]
        tell([finding for finding in news if finding.kind != "fault"], sys.stdout)
        if faults := tell([finding for finding in news if finding.kind == "fault"], sys.stderr):
            raise FacetsError(f"{faults} in {args.origin}, so nothing was written")
    return drive.files(compiled, args.origin, print)


def check_apart(target: Path, origin: Path) -> None:
    """Refuses to write over the files that are being read."""
    paths.check_links(origin)
    paths.check_links(target, may_be_new=target.suffix.lower() == ".zip")
    place = target.resolve()
    for source in (origin.resolve(), paths.HANDHELD):
        if place == source or any(place.is_relative_to(source / name) for name in paths.FOLDERS):
            raise FacetsError(f"{target} is among Facets' own source files: choose another place")
    if paths.is_clone(place):
        raise FacetsError(f"{target} is a checkout of Facets: choose another place")
