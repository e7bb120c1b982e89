"""Plays key words and recorded scripts on a board, as the simulator does."""

from collections.abc import Sequence
from typing import Any, Protocol

from facets_host import keywords
from facets_host.replay import Replay
from facets_host.rig.board import Board, RigError, Status

SETTLE_TICKS = 3600


class Playable(Protocol):
    @property
    def status(self) -> Status: ...

    @property
    def serial(self) -> str: ...

    def set_key(self, key: str, down: bool) -> None: ...

    def run(self, steps: int = 1, *, until_calm: bool = False, late_ms: int = 0) -> None: ...

    def evaluate(self, expression: str, answer: bool = True) -> Any: ...


def check(board: Playable) -> None:
    if board.status.screen == "error":
        raise RigError(f"the error screen shows: {board.status.message}\n{board.serial}")


def settle(board: Playable, keys_unseen: bool = False) -> None:
    if keys_unseen or board.status.busy:
        board.run(SETTLE_TICKS, until_calm=True)
    if board.status.busy:
        raise RigError(f"stuck: still busy after {SETTLE_TICKS:,} ticks, at {board.status}")


def start(board: Playable, game: str, mode: str, seed: int, setup: dict[str, Any]) -> None:
    """Run to a new game's first playable tick, and arrange it."""
    check(board)
    board.evaluate(f"probes.start_game(app, {game!r}, {mode!r}, {seed})")
    settle(board, keys_unseen=True)
    check(board)
    if setup:
        board.evaluate(f"arrange(app, {setup!r})")


def press(board: Playable, words: str) -> None:
    """Play a replay's key words, but for `auto`, whose bots run only in the simulator."""
    unseen, late_ms = False, 0
    for verb, key, amount in keywords.parse(words):
        if verb in ("press", "release"):
            board.set_key(key, verb == "press")
            unseen = True
        elif verb == "lag":
            late_ms += amount
        elif verb == "settle":
            settle(board, unseen)
            unseen = False
        elif verb == "auto":
            raise RigError("auto:N must be expanded in the simulator first")
        elif verb == "tap" or amount:
            for down in (True, False) if key else (False,):
                if key:
                    board.set_key(key, down)
                board.run(amount or keywords.TAP_TICKS, late_ms=late_ms)
                unseen, late_ms = False, 0


def settings(replay: Replay) -> dict[str, Any]:
    """The arguments with which a Board starts as the replay's simulator does."""
    return {
        "hardware": replay.hardware,
        "nvm": replay.save,
        "uptime_ms": replay.uptime_ms,
        "seed": replay.seed,
    }


def follow(board: Board, script: Sequence[Sequence[Any]], watched: bool = False) -> None:
    """Do, step for step, what the simulator's script says was done."""
    late_ms = 0
    for step, action, value in script:
        if step > board.steps:
            board.run(step - board.steps, late_ms=late_ms)
            late_ms = 0
        if action in ("press", "release"):
            board.set_key(value, action == "press")
        elif action == "lag":
            late_ms += value
        elif action == "end" or not board.running or board.status.screen == "error":
            continue
        elif action == "arrange" and not watched:
            board.evaluate(f"arrange(app, {value!r})" if value else "None")
        else:
            board.evaluate(f"probes.act(app, {action!r}, {value!r})")
            if action == "arrange":
                board.earlier_sounds.clear()


def state(board: Board) -> dict[str, Any]:
    """The replay's JSON state, from a board that the probes have watched."""
    described: dict[str, Any] = board.evaluate("probes.describe(app)")
    earlier = [{"name": name, "pitch": pitch / 100} for name, pitch in board.earlier_sounds]
    described["sounds"] = earlier + described["sounds"]
    return described
