"""`facets scores`."""

import argparse
import csv
import io
import sys
from pathlib import Path
from typing import Any

from facets_host import paths
from facets_host.errors import FacetsError
from facets_host.installer import circuitpy

_AGE = (
    "These scores date from the handheld's last power-on. "
    "Switch it off and on to bring them up to date."
)
_FAULTS = {
    "blank": "holds no Facets save",
    "damaged": "is damaged; the handheld writes a new backup at its next power-on",
    "newer": "comes from a newer Facets: update this one to read it",
}
_FORMULA_STARTS = ("=", "+", "-", "@")

# Game, mode, whether its scores are times, and its rows of initials, score and game number.
Leaderboard = tuple[str, str, bool, list[tuple[str, int, int]]]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "drive",
        nargs="?",
        type=circuitpy.named,
        metavar="DRIVE",
        help="found if not named; a backup or a --save file will do too",
    )
    parser.add_argument("--csv", action="store_true", help="print a table for a spreadsheet")


def run(args: argparse.Namespace) -> int:
    place: Path = args.drive or circuitpy.find()
    leaderboards = _leaderboards(_load(place))
    if args.csv:
        _print_csv(leaderboards)
    else:
        _print_tables(leaderboards)
    if place.is_dir():
        print(_AGE, file=sys.stderr if args.csv else sys.stdout)
    return 0


def _load(place: Path) -> Any:
    if not place.exists():
        raise FacetsError(f"there is no drive or file {place}")
    path = place / paths.BACKUP if place.is_dir() else place
    if not path.is_file():
        raise FacetsError(
            f"{place} has no {paths.BACKUP} yet. The handheld writes it at the first power-on "
            "after a save"
        )
    record = paths.pure_module("facets.core.record")
    save = paths.pure_module("facets.core.save").Save()
    with path.open("rb") as file:
        state = record.load(save, file.read(record.IMAGE_SIZE))
    if state != "ok":
        raise FacetsError(f"{path} {_FAULTS[state]}")
    return save


def _leaderboards(save: Any) -> list[Leaderboard]:
    catalogue = paths.pure_module("facets.games.catalogue")
    scores = paths.pure_module("facets.core.scores")
    return [
        (entry.name, mode.name, mode.ranking == catalogue.TIME, rows)
        for entry in catalogue.GAMES
        for mode in entry.modes
        if (rows := scores.read(save, entry.name, mode.name))
    ]


def _print_tables(leaderboards: list[Leaderboard]) -> None:
    as_text = paths.pure_module("facets.core.scores").as_text
    for game, mode, is_time, rows in leaderboards:
        print(f"{game.title()}, {mode}")
        for place, (initials, score, number) in enumerate(rows, start=1):
            print(f"{place:4}  {_printable(initials)}  {as_text(score, is_time):>9}  game {number}")
        print()
    if not leaderboards:
        print("There are no scores yet.")


def _print_csv(leaderboards: list[Leaderboard]) -> None:
    table = io.StringIO()
    writer = csv.writer(table, lineterminator="\n")
    writer.writerow(["game", "mode", "place", "name", "score", "unit", "game_number"])
    for game, mode, is_time, rows in leaderboards:
        for place, (initials, score, number) in enumerate(rows, start=1):
            name = _printable(initials)
            if name.lstrip().startswith(_FORMULA_STARTS):  # a spreadsheet would work it out
                name = "'" + name
            writer.writerow([game, mode, place, name, score, "ms" if is_time else "points", number])
    print(table.getvalue(), end="")


def _printable(initials: str) -> str:
    return "".join(letter if " " <= letter <= "~" else "?" for letter in initials)
