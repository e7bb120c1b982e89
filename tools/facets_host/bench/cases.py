"""The budgets, and the cases that are played against them."""

import importlib
from dataclasses import dataclass, field, replace
from typing import Any

from facets_host import games, keywords
from facets_host.bench import saves
from facets_host.errors import unknown
from facets_host.rig import player, tour
from facets_host.simulator import Simulator

BUDGETS_MS = {
    "idle": 4,
    "cursor": 10,
    "menu": 25,
    "swap": 16,
    "cascade": 25,
    "turn": 33,
    "blocks_move": 10,
    "blocks_clear": 30,
    "slide": 25,
    "find_moves": 5,
    "tip": 16,
    "save": 135,
    "screen": 200,
    "pause": 300,
    "launch": 1600,
    "boot": 1000,
}
COVER_MS = 100
WAITS = ("screen", "pause", "launch", "boot")
SOURCE_ALLOWANCE = 4  # times a wait's budget
ALLOCATE_NOTHING = ("idle", "cursor", "blocks_move")
SHELL = "shell"


@dataclass(frozen=True)
class Case:
    """A game is started and arranged as in a replay, `prepare` is played, and then `keys`.

    Every frame of `keys` counts, and the worst of all a scene's cases is the scene's figure.
    In one of the WAITS, each change of screen counts as a whole. Whether it saves decides between
    `screen` and `pause`, so a case of either may hold both. With no keys, `boot` is the power-on.
    The player knows all the tips, except in `tip` and the WAITS.
    """

    scene: str  # one of BUDGETS_MS
    name: str
    keys: str = ""  # a replay's key words, auto:N included
    prepare: str = ""
    game: str | None = None  # by default, that of the module; in shell.py, none: the menu
    mode: str = "classic"
    seed: int = 0
    setup: dict[str, Any] = field(default_factory=dict)  # what the game's probe arranges
    options: dict[str, int] = field(default_factory=dict)
    call: str = ""  # logic alone: an expression in `game`, `app` and `load("a.module")`
    shows: str = ""  # an expression that must be true at the end, to prove that it all happened
    about: str | None = None  # the game that --game finds it under, if not `game`
    unsaved_seconds: int = 0  # of play, to pretend before `keys`
    full_save: bool = False  # whether to start with all that a player can have saved
    old_save: bool = False  # the same, in version 1's format
    known_miss_ms: int = 0  # its slowest wait is known to miss the budget, by up to this in all

    def __str__(self) -> str:
        return f"{self.about or self.game or SHELL}: {self.name}"

    @property
    def scenes(self) -> tuple[str, ...]:
        return ("screen", "pause") if self.scene in ("screen", "pause") else (self.scene,)

    def settings(self) -> dict[str, Any]:
        """The arguments for its Board."""
        nvm = saves.fullest() if self.full_save else None
        return {"seed": self.seed, "nvm": saves.fullest_of_version_1() if self.old_save else nvm}

    def begin(self, board: player.Playable) -> None:
        """Everything up to the frames that count."""
        player.check(board)
        board.evaluate(f"probes.act(app, 'seed', {self.seed})")
        if self.options:
            board.evaluate(f"probes.act(app, 'options', {self.options!r})")
        player.settle(board)
        if self.game:
            player.start(board, self.game, self.mode, self.seed, self.setup)
            if self.scene not in ("tip", *WAITS):  # whose frames would hide those of the scene
                board.evaluate("probes.act(app, 'know the tips', None)")
            board.run()  # Drawing the arranged board is no part of the scene.
            board.evaluate(f"probes.act(app, 'seed', {self.seed})")  # for a restart
        player.press(board, self.prepare)
        if self.unsaved_seconds:
            board.evaluate(f"setattr(app.session, 'unsaved_ticks', {60 * self.unsaved_seconds})")
        player.check(board)

    def play(self, board: player.Playable) -> None:
        self.begin(board)
        player.press(board, self.keys)
        player.check(board)

    def without_bots(self) -> "Case":
        """The same case, with the keys that the bot presses written out."""
        if "auto:" not in self.prepare + self.keys:
            return self
        save = self.settings()["nvm"]
        with Simulator(paint=False, seed=self.seed, options=self.options, save=save) as simulator:
            if self.game:
                simulator.start(self.game, self.mode, self.seed, **self.setup)
                simulator.tick()
            prepare = _spelled_out(simulator, self.prepare)
            return replace(self, prepare=prepare, keys=_spelled_out(simulator, self.keys))


def skipping_the_fanfare(name: str, ending: str, **more: Any) -> Case:
    """Those keys end the game, and wait until its fanfare takes keys."""
    return Case(
        "screen",
        f"A skips the fanfare of {name}",
        ending + " a settle",
        shows="app.screen.name == 'over' and hasattr(app.screen, 'rows')",
        full_save=True,
        **more,
    )


def _spelled_out(simulator: Simulator, keys: str) -> str:
    first, tick = len(simulator.script) - 1, simulator.ticks
    simulator.keys(keys)
    words = []
    for then, action, value in simulator.script[first:]:
        words.append(f"wait:{then - tick}")
        tick = then
        words.append(
            {"press": f"+{value}", "release": f"-{value}", "lag": f"lag:{value}"}.get(action, "")
        )
    return " ".join(words)


def discover(only: str | None = None) -> list[Case]:
    """Every case, or those about one game, or the shell."""
    found = []
    for name in sorted([SHELL, *(entry.name for entry in tour.games())]):
        if name == SHELL:
            module = importlib.import_module("facets_host.bench.scenes.shell")
        elif only not in (None, name) or not (module := games.find(name, "bench")):
            continue
        for case in module.CASES:
            if case.scene not in BUDGETS_MS:
                raise unknown(f"scene among the cases of {name}", case.scene, BUDGETS_MS)
            keywords.parse(f"{case.prepare} {case.keys}")
            if name != SHELL:
                case = replace(case, game=case.game or name)
            if only in (None, name, case.about or case.game):
                found.append(case)
    return found
