"""The `facets` command."""

import argparse
import importlib
import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from facets_host import paths
from facets_host.errors import FacetsError

# name: (module, help). Only the chosen one is imported.
_COMMANDS = {
    "play": ("commands.play", "play in a window"),
    "install": ("commands.install", "copy the games to a CIRCUITPY drive"),
    "bundle": ("commands.bundle", "write the drive's files to a folder or a .zip"),
    "check": ("commands.check", "list what the handheld would stumble over in a copy of Facets"),
    "convert": ("commands.convert", "convert the sheets that you edited on the drive, in place"),
    "new": ("commands.new", "add a small game of your own to a clone or a source bundle"),
    "replay": ("commands.replay", "run a replay with no window, and print its end state as JSON"),
    "bench": ("bench.command", "measure speed and memory against the budgets"),
    "scores": ("commands.scores", "print the leaderboards from a drive's backup"),
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise FacetsError(f"{message} (see {self.prog} --help)")


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        status = _dispatch(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except BrokenPipeError:  # the reader, such as `head`, has all it wants
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except FacetsError as error:
        return _refuse(str(error))
    except OSError as error:
        return _refuse(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except ModuleNotFoundError as error:
        if error.name != "mpy_cross":
            raise
        return _refuse("this command needs mpy-cross, which has no build for this computer")
    except KeyboardInterrupt:
        return 130
    return status


def _dispatch(argv: list[str]) -> int:
    parser = _Parser(prog="facets", description="Five puzzle games for the PyGamer and PyBadge.")
    parser.add_argument("--version", action="version", version=f"facets {paths.release()}")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, (module_name, summary) in _COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if argv[:1] == [name]:
            module = importlib.import_module(f"facets_host.{module_name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    args = parser.parse_args(argv or ["--help"])
    return int(args.run(args))


def _refuse(cause: str) -> int:
    print("facets:", " ".join(cause.splitlines()), file=sys.stderr)
    return 2
