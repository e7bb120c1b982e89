"""`facets scores`."""

import argparse
import contextlib
import csv
import io
import sys
from collections.abc import Sequence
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
_AWARDS = "lib/facets/games/awards.txt"
_TOTAL_SECONDS = 2  # among the figures over all games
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
    save = _load(place)
    leaderboards = _leaderboards(save)
    if args.csv:
        _print_csv(leaderboards)
    else:
        _print_tables(save, leaderboards)
        # A drive's own awards come first, since they are what its gallery shows.
        with contextlib.chdir(place if (place / _AWARDS).is_file() else paths.HANDHELD):
            _print_careers(save)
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
        for mode in entry.tables
        if (rows := scores.read(save, entry.name, mode.name))
    ]


def _print_tables(save: Any, leaderboards: list[Leaderboard]) -> None:
    scores = paths.pure_module("facets.core.scores")
    for game, mode, is_time, rows in leaderboards:
        print(f"{game.title()}, {mode}")
        variants = scores.variants(save, game, mode)
        for place, (initials, score, number) in enumerate(rows, start=1):
            shown = scores.as_text(score, is_time)
            variant = variants[place - 1].decode()
            line = f"{place:4}  {_printable(initials)}  {shown:>9}  game {number:<5}  {variant}"
            print(line.rstrip())
        print()
    if not leaderboards:
        print("There are no scores yet.\n")


def _print_careers(save: Any) -> None:
    career = paths.pure_module("facets.core.career")
    games = [entry.name for entry in paths.pure_module("facets.games.catalogue").GAMES]
    for game in [*games, ""]:
        try:
            rows = career.awards(game)
        except ValueError as error:
            print(f"{error}, so its awards are left out", file=sys.stderr)
            rows = []
        if game:
            values = career.read(save, game)
            finished, seconds = values[0], values[career.SECONDS]
            more = [(_text(row[3]), values[at]) for at, row in enumerate(rows) if at and row[3]]
        else:
            values = career.totals(save, games)
            finished, seconds = values[1], values[_TOTAL_SECONDS]
            more = [("Games tried", values[0]), ("Game awards", values[3])]
        title = game.title() or "All games"
        print(f"{title}, lifetime")
        figures = [("Games finished", f"{finished:,}"), ("Time played", _duration(seconds))]
        _print_columns(figures + [(caption, f"{value:,}") for caption, value in more])
        awards = [
            (
                _text(name),
                _progress(values[at], goal, not game and at == _TOTAL_SECONDS),
                _text(how),
            )
            for at, (goal, name, how, _) in enumerate(rows)
            if goal
        ]
        if awards:
            won = sum(award[1] == "won" for award in awards)
            print(f"{title}, awards: {won} of {len(awards)} won")
            _print_columns(awards)
        print()


def _print_columns(rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print(("   " + "  ".join(map(str.ljust, row, widths))).rstrip())


def _progress(value: int, goal: int, in_seconds: bool) -> str:
    if value >= goal:
        return "won"
    if goal == 1:
        return "not won"
    if in_seconds:  # in tenths, rounded so that it never looks won too soon
        return f"{value // 360 / 10:g} of {-(-goal // 360) / 10:g} hours"
    return f"{value:,} of {goal:,}"


def _duration(seconds: int) -> str:
    hours, minutes = divmod(seconds // 60, 60)
    return f"{hours:,} h {minutes} min" if hours else f"{minutes} min {seconds % 60} s"


def _text(words: bytes) -> str:
    return _printable(words.decode())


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


def _printable(text: str) -> str:
    return "".join(letter if " " <= letter <= "~" else "?" for letter in text)
