"""`facets play`."""

import argparse
import contextlib
import dataclasses
import secrets
import signal
import sys
from pathlib import Path

from facets_host import keywords, paths, replay
from facets_host.catalogue import Catalogue
from facets_host.commands import arguments
from facets_host.errors import FacetsError
from facets_host.pacing import Pacer
from facets_host.simulator import Simulator
from facets_host.simulator.simulator import FORMAT
from facets_host.window.reloading import Reloader, try_to_open
from facets_host.window.session import Session, close_window
from facets_host.window.view import View
from facets_host.window.watch import Watch

_RECORDED_FIELDS = ("screen", "score", "board")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "game", nargs="?", type=str.lower, metavar="GAME", help="start or continue this game"
    )
    parser.add_argument("--mode", type=str.lower, help="the game's mode (default: classic)")
    parser.add_argument(
        "--seed",
        type=arguments.whole_number(0, replay.MAX_SEED),
        metavar="N",
        help="the first game's number (default: by chance)",
    )
    parser.add_argument(
        "--level",
        type=arguments.whole_number(1, 99),
        metavar="N",
        help="try that level of GAME. Nothing is saved, unless to --save",
    )
    parser.add_argument(
        "--watch", action="store_true", help="start the board again whenever a file changes"
    )
    parser.add_argument(
        "--record", type=Path, metavar="FILE", help="write what you play as a replay"
    )
    parser.add_argument("--dirty", action="store_true", help="outline what each frame repaints")
    parser.add_argument(
        "--device-speed", action="store_true", help="draw as slowly as the handheld is modelled to"
    )
    arguments.add_simulator_arguments(parser)


def run(args: argparse.Namespace) -> int:
    arguments.check_drive(args.drive)
    mode = _choose_mode(args)
    if args.watch and args.record:
        raise FacetsError("--record cannot go with --watch: a replay has no way to change files")
    save = args.save or paths.user_data() / "save.bin"
    if not args.save:
        save.parent.mkdir(parents=True, exist_ok=True)
    arguments.check_outputs({"--save": save, "--record": args.record})

    # A sitting starts as an empty replay, so that its recording starts the very same way.
    recording = replay.Replay(
        keys="",
        game=args.game,
        mode=mode,
        seed=secrets.randbelow(replay.MAX_SEED + 1) if args.seed is None else args.seed,
        hardware=args.board or "pygamer",
        release=paths.release(),
        format=FORMAT,
        save=arguments.read_save(save),
        setup={"level": args.level} if args.level else {},
    )
    recording.resume = args.seed is None and not args.level and _is_waiting(recording)
    watch = Watch(args.drive or paths.HANDHELD) if args.watch else None
    view = View(args.scale, args.dirty)
    # While watching, a fault in opening the game is there to be mended, so the window stays.
    first = dataclasses.replace(recording, game=None) if watch else recording
    opening = replay.run(first, drive=args.drive, paint=True, listen=True, echo=sys.stderr)
    with opening.simulator as simulator, contextlib.ExitStack() as on_exit:
        if watch and recording.game:
            try_to_open(recording, simulator)
        frame_ms = Pacer(simulator).frame_ms if args.device_speed else None
        # A level that is tried out of turn must earn no stars, and replace no suspended game.
        session = Session(simulator, view, args.save if args.level else save, frame_ms)
        on_exit.callback(session.suspend)
        if args.record:
            on_exit.callback(_record, args.record, recording, simulator, simulator.ticks)
        # Ctrl-C waits for the end of a tick, or it would tear the game that is to be saved.
        previous = signal.signal(signal.SIGINT, lambda *_: close_window())
        on_exit.callback(signal.signal, signal.SIGINT, previous)
        session.run(Reloader(watch, session, simulator, recording).poll if watch else lambda: None)
    return 0


def _choose_mode(args: argparse.Namespace) -> str:
    if not args.game:
        if args.mode or args.level:
            raise FacetsError(f"{'--mode' if args.mode else '--level'} needs a GAME")
        return "classic"
    catalogue = Catalogue(args.drive)
    usual = catalogue.mode_with_levels if args.level else catalogue.first_mode
    mode: str = args.mode or usual(args.game)
    catalogue.check(args.game, mode)
    return mode


def _is_waiting(recording: replay.Replay) -> bool:
    """Whether its mode has a suspended game, which a new one would replace on closing."""
    save = paths.pure_module("facets.core.save").Save()
    paths.pure_module("facets.core.record").load(save, recording.save or b"")
    section = paths.pure_module("facets.core.waiting").section
    return bool(recording.game and save.get(section(recording.game, recording.mode)))


def _record(path: Path, recording: replay.Replay, simulator: Simulator, first_tick: int) -> None:
    state = simulator.state()
    recording.keys = keywords.from_script(simulator.script, first_tick)
    recording.expect = {name: state[name] for name in _RECORDED_FIELDS if state[name] is not None}
    paths.write_atomically(path, replay.dumps(recording).encode())
    print(f"Recorded {path}")
