"""`facets play`."""

import argparse
import contextlib
import secrets
import signal
import sys
from pathlib import Path

from facets_host import keywords, paths, replay
from facets_host.commands import arguments
from facets_host.errors import FacetsError
from facets_host.pacing import Pacer
from facets_host.simulator import Simulator
from facets_host.simulator.simulator import FORMAT
from facets_host.window.session import Session, close_window
from facets_host.window.view import View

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
        "--record", type=Path, metavar="FILE", help="write what you play as a replay"
    )
    parser.add_argument("--dirty", action="store_true", help="outline what each frame repaints")
    parser.add_argument(
        "--device-speed", action="store_true", help="draw as slowly as the handheld is modelled to"
    )
    arguments.add_simulator_arguments(parser)


def run(args: argparse.Namespace) -> int:
    if args.game:
        replay.check_game(args.game, args.mode or "classic")
    elif args.mode:
        raise FacetsError("--mode needs a GAME")
    arguments.check_drive(args.drive)
    save = args.save or paths.user_data() / "save.bin"
    if not args.save:
        save.parent.mkdir(parents=True, exist_ok=True)
    arguments.check_outputs({"--save": save, "--record": args.record})

    # A sitting starts as an empty replay, so that its recording starts the very same way.
    recording = replay.Replay(
        keys="",
        game=args.game,
        mode=args.mode or "classic",
        seed=secrets.randbelow(replay.MAX_SEED + 1) if args.seed is None else args.seed,
        hardware=args.board or "pygamer",
        release=paths.release(),
        format=FORMAT,
        save=arguments.read_save(save),
    )
    recording.resume = args.seed is None and _is_waiting(recording)
    view = View(args.scale, args.dirty)
    opening = replay.run(recording, drive=args.drive, paint=True, listen=True, echo=sys.stderr)
    with opening.simulator as simulator, contextlib.ExitStack() as on_exit:
        frame_ms = Pacer(simulator).frame_ms if args.device_speed else None
        session = Session(simulator, view, save, frame_ms)
        on_exit.callback(session.suspend)
        if args.record:
            on_exit.callback(_record, args.record, recording, simulator, simulator.ticks)
        # Ctrl-C waits for the end of a tick, or it would tear the game that is to be saved.
        previous = signal.signal(signal.SIGINT, lambda *_: close_window())
        on_exit.callback(signal.signal, signal.SIGINT, previous)
        session.run()
    return 0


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
