"""`facets replay`."""

import argparse
import json
import sys
from pathlib import Path

from facets_host import media, paths, replay
from facets_host.commands import arguments


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="the replay, in TOML")
    parser.add_argument("--shot", type=Path, metavar="PNG", help="save the last frame")
    parser.add_argument("--gif", type=Path, metavar="GIF", help="save every frame")
    parser.add_argument("--wav", type=Path, metavar="WAV", help="save the speaker's sound")
    arguments.add_simulator_arguments(parser)


def run(args: argparse.Namespace) -> int:
    arguments.check_drive(args.drive)
    loaded = replay.load(args.file, args.drive)
    outputs = {"--save": args.save, "--shot": args.shot, "--gif": args.gif, "--wav": args.wav}
    arguments.check_outputs(outputs, source=args.file)
    film = media.Film()
    outcome = replay.run(
        loaded,
        args.board,
        arguments.read_save(args.save),
        args.drive,
        paint=bool(args.shot or args.gif),
        listen=bool(args.wav),
        echo=sys.stderr,
        on_tick=film.watch if args.gif else None,
    )
    with outcome.simulator as simulator:
        if args.wav:
            paths.write_atomically(args.wav, media.wav(simulator))
        if args.shot:
            paths.write_atomically(args.shot, media.png(simulator, args.scale))
        if args.gif:
            paths.write_atomically(args.gif, film.gif(simulator, args.scale))
        if args.save:
            paths.write_atomically(args.save, simulator.nvm)
    if warning := replay.menu_warning(loaded, simulator):
        print(f"facets: warning: {warning}", file=sys.stderr)
    for line in replay.mismatches(loaded.expect, outcome.state):
        print(f"facets: {line}", file=sys.stderr)
    print(json.dumps(outcome.state))
    return 0
