"""Finds its way round the menus by the real keys: into every mode of every game, and out."""

import random
from collections.abc import Sequence
from typing import Any

from facets_host import paths
from facets_host.rig import player
from facets_host.rig.board import Board, RigError

PLAY_KEYS = ("up", "down", "left", "right", "a", "a", "b", "select")
_MOST_PRESSES = 60
# Play and these screens are left thus. B leaves any other.
_WAYS_OUT = {"play": "start", "initials": "a", "over": "b a"}


def games() -> list[Any]:
    return list(paths.pure_module("facets.games.catalogue").GAMES)


def tour(board: Board, entries: Sequence[Any], rounds: int, seed: int = 0) -> None:
    """Enter, play and leave each mode `rounds` times, in shuffled order."""
    chance = random.Random(seed)
    visits = [(entry, mode) for entry in entries for mode in entry.modes] * rounds
    chance.shuffle(visits)
    for number, (entry, mode) in enumerate(visits, start=1):
        try:
            enter(board, entry.name, mode.name, chance)
            for _ in range(30):
                if board.status.screen == "play":
                    press(board, chance.choice(PLAY_KEYS))
            leave(board)
        except RigError as error:
            raise RigError(f"visit {number}, to {entry.name} {mode.name}: {error}") from None


def press(board: Board, keys: str) -> None:
    player.press(board, keys + " settle")
    player.check(board)


def enter(board: Board, game: str, mode: str, chance: random.Random) -> None:
    """From the menu into a new game."""
    player.check(board)
    for _ in range(_MOST_PRESSES):
        status = board.status
        if status.screen == "play":
            if (status.game, status.mode) != (game, mode):
                break
            return
        if status.screen == "menu":
            press(board, "a" if status.game == game else "right")
        elif status.screen == "modes":
            choose(board, mode)
        elif status.screen == "confirm":
            choose(board, "start a new game")
        else:  # a lobby, whose way on is its own
            press(board, chance.choice(("a", "a", "start", "up a", "down a")))
    raise RigError(f"found no way into {game} {mode}; ended at {board.status}")


def leave(board: Board, to: str = "menu") -> None:
    """From anywhere to the "menu", or to the game's "modes"."""
    press(board, "")
    for _ in range(_MOST_PRESSES):
        screen = board.status.screen or ""
        if screen == to:
            return
        if screen == "pause":
            choose(board, "save and quit" if to == "menu" else "change mode")
        else:
            press(board, _WAYS_OUT.get(screen, "b"))
    raise RigError(f"stuck: found no way to the {to} from {board.status}")


def choose(board: Board, caption: str) -> None:
    captions, chosen = board.evaluate("probes.rows(app)")
    wanted = [text.lower() for text in captions].index(caption)
    press(board, "down " * ((wanted - chosen) % len(captions)) + "a")
