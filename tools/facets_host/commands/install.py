"""`facets install`."""

import argparse

from facets_host import drive
from facets_host.installer import circuitpy, source
from facets_host.installer.update import update

# The firmware looks for these before Facets' files of the same name.
_OVERRIDES = ("code.txt", "facets", "facets.py", "adafruit_display_text")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "drive", nargs="?", type=circuitpy.named, metavar="DRIVE", help="found if not named"
    )
    source.add_arguments(parser)


def run(args: argparse.Namespace) -> int:
    target = args.drive or circuitpy.find()
    firmware = circuitpy.read_firmware(target)
    source.check_apart(target, args.origin)
    print(f"Found a {firmware.board} with CircuitPython {firmware.version} at {target}", flush=True)
    known = firmware.major in circuitpy.COMPILED_FOR
    if not known:
        print("Facets was written for CircuitPython 9 and 10, so lib/ is copied as source.")
    plan = update(target, drive.files(known and not args.source, args.origin, print), print)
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
