"""The `facets bench` command."""

import argparse
import functools
import json
import multiprocessing
import re
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from typing import Any

from facets_host import paths
from facets_host.bench import cases, measure, report, room, saves
from facets_host.errors import FacetsError, unknown
from facets_host.rig import fetch, gates, images, tour
from facets_host.rig.board import RigError

_TABLE = re.compile(r"(?<=<!-- facets bench -->\n).*?(?=<!-- end -->)", re.DOTALL)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--json", action="store_true", help="print the figures as JSON")
    add("--game", help="only the cases about this game, or about the `shell`")
    add(
        "--scene", action="append", choices=cases.BUDGETS_MS, metavar="NAME", help="only this scene"
    )
    add("--case", default="", metavar="TEXT", help="only the cases with this in their name")
    add("--no-heap", action="store_true", help="skip the search for the least heap")
    add("--source", action="store_true", help="time the drive as plain source, compiling included")
    add(
        "-v",
        "--verbose",
        action="count",
        default=0,
        help="explain each scene's worst frame; twice, every case's, and list all frames",
    )
    add("--update", type=Path, metavar="FILE", help="rewrite the table in docs/performance.md")


def run(args: argparse.Namespace) -> int:
    names = [entry.name for entry in paths.pure_module("facets.games.catalogue").GAMES]
    if args.game not in (None, cases.SHELL, *names):
        raise unknown("game", args.game, [*names, cases.SHELL])
    if args.update and not _TABLE.search(args.update.read_text()):
        raise FacetsError(
            f"{args.update} has no table between <!-- facets bench --> and <!-- end -->"
        )
    scenes = set(args.scene or cases.BUDGETS_MS)
    chosen = [
        case
        for case in cases.discover(args.game)
        if scenes.intersection(case.scenes) and args.case in case.name
    ]
    if not chosen:
        raise FacetsError("no case matches")
    try:
        fetch.command()
    except fetch.UnavailableError as reason:
        raise FacetsError(f"the bench needs the 32-bit VM, but {reason}") from None

    program = images.facets()
    results, played, broken = [], [], []
    for case, outcome in zip(chosen, _measure_all(chosen, args.source), strict=True):
        if isinstance(outcome, str):
            print(outcome, file=sys.stderr)
            broken.append(f"{case.scene} ({case})")
        else:
            played.append(replace(outcome[0].case, scene=case.scene))
            results += [result for result in outcome if result.case.scene in scenes]
    heaps = {} if args.no_heap or not played else _least_heaps(program, played, args)
    rooms = {} if args.no_heap else _rooms(program, args)
    found = report.summary(results, heaps, rooms, broken, args.source)
    if args.update:
        text = _TABLE.sub(lambda _: report.table(found) + "\n", args.update.read_text())
        paths.write_atomically(args.update, text.encode())
    if args.json:
        print(json.dumps(found, indent=2))
    else:
        _explain(program, results, found["scenes"], args)
        print(report.table(found))
    return 1 if found["new_miss"] else 0


def _measure_all(chosen: list[cases.Case], source: bool) -> list[list[measure.Result] | str]:
    """Each case's results, or why it has none. What the workers share is built before they fork."""
    program = images.facets()
    _ = (program.timed_as_source, program.source) if source else (program.timed, program.compiled)
    _ = images.library()
    _ = [case.settings() for case in chosen]
    with ProcessPoolExecutor(mp_context=multiprocessing.get_context("fork")) as pool:
        return list(pool.map(_measure, chosen, [source] * len(chosen)))


def _measure(case: cases.Case, source: bool) -> list[measure.Result] | str:
    try:
        return measure.measure(images.facets(), case.without_bots(), source)
    except RigError as error:
        return str(error)


def _whole_games(args: argparse.Namespace) -> list[Any]:
    """Those of which no case has been left out."""
    games = [entry for entry in tour.games() if args.game in (None, entry.name)]
    return [] if args.scene or args.case else games


def _rooms(program: images.Program, args: argparse.Namespace) -> dict[str, tuple[int, str]]:
    image = program.source if args.source else program.compiled
    games = [entry for entry in _whole_games(args) if room.promised(entry.name)]
    return {entry.name: room.least_free(image, entry) for entry in games}


def _least_heaps(
    program: images.Program, chosen: list[cases.Case], args: argparse.Namespace
) -> dict[str, tuple[int, str]]:
    workloads: list[measure.Workload] = [
        (f"a tour of {entry.name}", functools.partial(tour.tour, entries=[entry], rounds=2), {})
        for entry in _whole_games(args)
    ]
    workloads += [
        (
            f"every mode and page of {entry.name}",
            functools.partial(room.go_everywhere, entry=entry),
            {"nvm": saves.fullest()},
        )
        for entry in _whole_games(args)
    ]
    workloads += [(str(case), case.play, case.settings()) for case in chosen]
    forms = {"compiled": program.compiled, "source": program.source}
    with ThreadPoolExecutor() as pool:  # The work is in the VMs, which are processes.
        found = pool.map(lambda image: measure.least_heap(image, workloads), forms.values())
        return dict(zip(forms, found, strict=True))


def _explain(
    program: images.Program,
    results: list[measure.Result],
    scenes: dict[str, dict[str, object]],
    args: argparse.Namespace,
) -> None:
    verbose = args.verbose
    for result in results:
        case = result.case
        if verbose > 1 or (verbose and scenes[case.scene]["worst_case"] == str(case)):
            print(
                report.details(result, args.source),
                *[report.timeline(result)] * (verbose > 1),
                "",
                sep="\n",
            )
        if case.scene in cases.ALLOCATE_NOTHING and any(f.allocated for f in result.frames):
            lines = gates.allocating_lines(program, case.begin, case.keys)
            print(f"{case.scene} ({case}) must allocate nothing, but:\n{lines}\n")
