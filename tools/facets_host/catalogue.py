"""The games and options that a replay may name: those of the drive that it runs on."""

from pathlib import Path
from typing import Any

from facets_host.errors import FacetsError, unknown
from facets_host.simulator.interpreter import Interpreter
from facets_host.simulator.machine import BOARDS, Machine
from facets_host.simulator.memory import BLANK_NVM


class Catalogue:
    def __init__(self, drive: Path | str | None = None) -> None:
        self._vm = _interpreter(None if drive is None else Path(drive))
        self._fault: FacetsError | None = None

    def entry(self, game: str) -> Any:
        games = {entry.name: entry for entry in self._module("games.catalogue").GAMES}
        if game not in games:
            raise self._fault or unknown("game", game, games)
        return games[game]

    def check(self, game: str, mode: str) -> None:
        modes = [known.name for known in self.entry(game).modes]
        if mode not in modes:
            raise unknown(f"mode of {game}", mode, modes)

    def first_mode(self, game: str) -> str:
        modes = [mode.name for mode in self.entry(game).modes]
        return "classic" if "classic" in modes else str(modes[0])

    def mode_with_levels(self, game: str) -> str:
        """It is the one that earns stars, in a game that has a folder of levels."""
        modes = [mode.name for mode in self.entry(game).modes if getattr(mode, "stars", None)]
        if not modes or not self._vm.machine.drive.is_dir(f"lib/facets/games/{game}/levels"):
            raise FacetsError(f"--level: {game} has no mode with levels")
        return str(modes[0])

    def option_limits(self) -> dict[str, tuple[int, int]]:
        games = self._module("games.catalogue").GAMES
        owners = ["core", *(f"games.{game.name}" for game in games if game.options)]
        modules = [self._module(f"{owner}.options") for owner in owners]
        return {row[0]: row[1:3] for module in modules for row in module.FIELDS}

    def _module(self, name: str) -> Any:
        """If the drive's will not load, ours stands in, so that the screen can show the cause."""
        try:
            return self._vm.module(f"facets.{name}")
        except Exception as error:
            self._fault = FacetsError(f"lib/facets/{name.replace('.', '/')}.py: {error}")
        try:
            return _interpreter(None).module(f"facets.{name}")
        except Exception:
            raise self._fault from None


def _interpreter(root: Path | None) -> Interpreter:
    return Interpreter(Machine(BOARDS[0], BLANK_NVM, root, False, False))
