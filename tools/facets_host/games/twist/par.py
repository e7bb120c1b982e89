"""The par of a tumble level: python -m facets_host.games.twist.par [--moves] FILE ..."""

import argparse
import sys
from pathlib import Path

from facets_host import paths
from facets_host.errors import FacetsError
from facets_host.games.twist import solver

level = paths.pure_module("facets.games.twist.level")

LEVELS = paths.HANDHELD / "lib/facets/games/twist/levels"
_NO_PAR = -1


def read(path: Path) -> tuple[str, int, list[str]]:
    """Its name, the par that it states or -1, and its rows."""
    with path.open("rb") as file:
        name, par, cells = level.parse(file.read(level.MAX_BYTES + 1), str(path), _NO_PAR)
    marks = bytes(level.NAMES[cell] for cell in cells).decode()
    return name.decode(), par, [marks[at : at + 7] for at in range(0, 49, 7)]


def report(path: Path, with_moves: bool) -> bool:
    """Returns whether the file can be won, and states its true par."""
    _, stated, rows = read(path)
    solution = solver.solve(rows)
    if solution is None:
        print(f"{path}: cannot be won")
        return False
    par = len(solution)
    advice = "" if stated == par else f". Give the file the line 'par: {par}'"
    print(f"{path}: par {par}{advice}")
    for number, move in enumerate(solution if with_moves else (), start=1):
        cells = [f"column {x + 1} row {y + 1}" for x, y in move or ()]
        print(f"{number:3}  " + ("swap " + " with ".join(cells) if move else "B"))
    return stated == par


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="python -m facets_host.games.twist.par",
        description="Prints the par of tumble levels. Exits 1 if one is wrong or cannot be won.",
    )
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("--moves", action="store_true", help="print a shortest solution too")
    args = parser.parse_args(arguments)
    status = 0
    for path in args.files:
        try:
            status = max(status, int(not report(path, args.moves)))
            continue
        except OSError as error:
            cause = f"{path}: {error.strerror}"
        except FacetsError as error:
            cause = f"{path}: {error}"
        except ValueError as error:  # which names the file and the line
            cause = str(error)
        print(cause, file=sys.stderr)
        status = 2
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
