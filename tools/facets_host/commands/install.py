"""`facets install`."""

import argparse

from facets_host import paths
from facets_host.installer import circuitpy, edits, source
from facets_host.installer.update import update

# The firmware looks for these before Facets' files of the same name.
_OVERRIDES = ("code.txt", "facets", "facets.py", "adafruit_display_text")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "drive", nargs="?", type=circuitpy.named, metavar="DRIVE", help="found if not named"
    )
    source.add_arguments(parser)
    parser.add_argument(
        "--restore", action="store_true", help="also replace sheets that were edited on the drive"
    )


def run(args: argparse.Namespace) -> int:
    target = args.drive or circuitpy.find()
    paths.check_links(target)
    firmware = circuitpy.read_firmware(target)
    source.check_apart(target, args.origin)
    print(f"Found a {firmware.board} with CircuitPython {firmware.version} at {target}", flush=True)
    if firmware.number < circuitpy.ADVISED:
        print(
            f"Facets runs on that, but {circuitpy.spelled(circuitpy.ADVISED)} or later is advised."
        )
    known = firmware.number[0] in circuitpy.COMPILED_FOR
    if not known:
        print("Facets was written for CircuitPython 9 and 10, so lib/ is copied as source.")
    files = source.checked_files(args, compiled=known and not args.source)
    edited = {} if args.restore else edits.edited_sheets(target, files, print)
    plan = update(target, files, print, edited, args.ignore_space)
    for name in _OVERRIDES:
        if (target / name).exists():
            print(f"Rename {target / name}: the board would use it in place of Facets' files.")
    if plan.write or plan.remove:
        counts = f"{len(plan.write)} written, {len(plan.remove)} removed"
        print(f"Files: {counts}, {plan.unchanged} unchanged.")
        print("Eject the drive, then press the reset button.")
    else:
        print("It is already up to date.")
    return 0
