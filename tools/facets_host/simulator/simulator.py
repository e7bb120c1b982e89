"""What tests and tools hold: the handheld in a player's hands."""

from collections.abc import Callable
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any, Self, TextIO

from PIL import Image

from facets_host import games, keywords, paths
from facets_host.errors import FacetsError, unknown
from facets_host.simulator import panel
from facets_host.simulator.machine import Machine
from facets_host.simulator.memory import BLANK_NVM, NVM_SIZE, SleepMemory
from facets_host.simulator.runtime import Runtime

SETTLE_TICKS = 3600
FORMAT = 2  # the handheld's own pacing. A replay of format 1 has the first release's


class Simulator:
    """Switches a board on and, unless `settle` is False, waits for its menu.

    `save` is an nvm image, and `drive` a folder to run in place of Facets' own files. `seed` is
    the first game's number. `listen` keeps the DAC's log, `echo` gets the serial output, and
    `on_tick(simulator)` is called after every tick. `pacing` is a replay's `format`. `machine` has
    the rest of the hardware.
    """

    def __init__(
        self,
        board: str = "pygamer",
        save: bytes | None = None,
        drive: Path | str | None = None,
        uptime_ms: int = 0,
        paint: bool = True,
        *,
        seed: int = 0,
        options: dict[str, int] | None = None,
        pacing: int = FORMAT,
        settle: bool = True,
        listen: bool = False,
        echo: TextIO | None = None,
        on_tick: Callable[["Simulator"], None] | None = None,
    ) -> None:
        if save is not None and len(save) != NVM_SIZE:
            raise FacetsError(f"a save has {NVM_SIZE:,} bytes, not {len(save):,}")
        root = None if drive is None else Path(drive)
        self.machine = Machine(board, save or BLANK_NVM, root, paint, listen)
        self.machine.echo = echo
        self.machine.entropy_seed = seed
        self.display = self.machine.display
        self.drive = self.machine.drive
        self.on_tick = on_tick
        self.ticks = 0
        self.app: Any = None
        self.presses: list[tuple[str, str]] = []  # each key so far, after the screen that it was on
        self._runtime = Runtime(self.machine)
        self._probes: Any = None
        self._sounds: list[tuple[str, int]] = []
        self._actions: list[list[Any]] = []
        self._first_seed: int | None = seed
        self._options = options
        self._pacing = pacing
        self._lag_ms = 0
        self._keys_unseen = False
        self._power_on(uptime_ms, "NONE", settle)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._runtime.power_off()

    # Playing

    def start(self, game: str, mode: str = "classic", seed: int = 0, **setup: Any) -> None:
        """Runs up to a new game's first playable tick, and arranges it as a replay would."""
        if not hasattr(self.app, "entry"):
            return  # the screen says why the program did not start
        probe = self._probes.find(game)
        allowed = probe.SETUP_KEYS if probe else ()
        for key in setup:
            if key not in allowed:
                raise unknown(f"key for {game}", key, allowed)
        self._first_seed = None
        self._act("start", [game, mode, seed])
        self.tick()
        self.settle()
        if getattr(self.app, "playing", False) and self.app.screen.name != "error":
            try:
                self._act("arrange", setup)
            except ValueError as error:
                raise FacetsError(str(error)) from error

    def resume(self, game: str, mode: str = "classic") -> None:
        """Continues that mode's suspended game, and runs up to its first playable tick."""
        if not hasattr(self.app, "entry"):
            return
        self._first_seed = None
        try:
            self._act("start", [game, mode, 0, True])
        except ValueError as error:
            raise FacetsError(str(error)) from error
        self.tick()
        self.settle()

    def keys(self, text: str) -> None:
        for verb, key, amount in keywords.parse(text):
            if verb in ("press", "release"):
                self.set_key(key, verb == "press")
            elif verb == "tap":
                for down in (True, False):
                    self.set_key(key, down)
                    self.tick(keywords.TAP_TICKS)
            elif verb == "wait":
                self.tick(amount)
            elif verb == "lag":
                self.lag(amount)
            elif verb == "auto":
                self._auto(amount)
            else:
                self.settle()

    def set_key(self, key: str, down: bool) -> None:
        if down != (key in self.machine.controls.held):
            self._note("press" if down else "release", key)
            if down and self.app is not None:
                self.presses.append((self.app.screen.name, key))
            self.machine.controls.set(key, down)
            self._keys_unseen = True

    def lag(self, ms: int) -> None:
        """Makes the next step start late, as after a slow frame."""
        self._note("lag", ms)
        self._lag_ms += ms

    def tick(self, count: int = 1) -> None:
        for _ in range(count):
            self.machine.advance(self.sleep_ms)
            self._lag_ms = 0
            self._keys_unseen = False
            self.ticks += 1
            self._runtime.resume()
            self._after_step()

    def settle(self) -> None:
        began = self.ticks
        while self._keys_unseen or self._busy():
            if self.ticks - began >= SETTLE_TICKS:
                raise FacetsError(f"settle: still busy after {SETTLE_TICKS:,} ticks")
            self.tick()

    # Power

    def power_cycle(self, safe_mode: str = "NONE", settle: bool = True) -> None:
        """Switches off and on. `safe_mode` names a supervisor.SafeModeReason to wake up with."""
        self._runtime.power_off()
        if safe_mode == "NONE":
            self.machine.sleep_memory = SleepMemory()
        self._power_on(0, safe_mode, settle)

    def show_fault(self, cause: str) -> None:
        """Has the program show its error screen, if it is running."""
        if hasattr(self.app, "show_fault"):
            self.app.after_tick(self.app.show_fault, ValueError(cause))
            self.tick()

    def cut_power(self, flash: str, after_pages: int) -> None:
        """Has the power fail once so many more 512-byte pages of "nvm" or "drive" are written."""
        if flash not in ("nvm", "drive"):
            raise unknown("flash", flash, ("nvm", "drive"))
        self.machine.supply.pages_left[flash] = after_pages

    @property
    def powered(self) -> bool:
        return self.machine.supply.on

    # Looking

    def state(self) -> dict[str, Any]:
        app = self.app
        if app is None:
            printed = self.serial[self.machine.run_began_at :].strip()
            name, message = ("error", printed) if self.powered else ("off", None)
            app = SimpleNamespace(screen=SimpleNamespace(name=name, message=message))
        return dict(self._probes.describe(app))

    def image(self, scale: int = 1) -> Image.Image:
        """Returns what the panel shows, at full brightness. With no `paint`, that is a repaint."""
        if not self.display.paint:
            return self.repainted(scale)
        return panel.picture(self.display.panel.pixels, scale)

    def repainted(self, scale: int = 1) -> Image.Image:
        return panel.picture(self.display.repainted(streamed=True), scale)

    def module(self, name: str) -> ModuleType:
        """Returns a module as the running program has it."""
        return self._runtime.vm.module(name)

    @property
    def nvm(self) -> bytes:
        return bytes(self.machine.nvm[:])

    @property
    def nvm_writes(self) -> int:
        return self.machine.nvm._writes

    @property
    def serial(self) -> str:
        return self.machine.serial

    @property
    def sleep_ms(self) -> int:
        """How long after the last step the next one starts."""
        return self._runtime.sleep_ms + self._lag_ms

    @property
    def script(self) -> list[list[Any]]:
        """All that was done so far, as [tick, action, value]. Tick N is the board's Nth sleep."""
        return [*self._actions, [self.ticks, "end", None]]

    def _power_on(self, uptime_ms: int, safe_mode: str, settle: bool) -> None:
        self.machine.uptime_ms = uptime_ms
        self._runtime.power_on(safe_mode)
        self._after_step()
        if settle:
            self.settle()

    def _after_step(self) -> None:
        previous = self.app
        self._probes = self.module("facets_host.probes")
        self._probes.sounds = self._sounds
        self.app = getattr(self._runtime.vm.main, "app", None) if self._runtime.running else None
        if self.app is not None:
            self._probes.attach(self.app)
        if getattr(self.app, "playing", False):
            self._first_seed = None
        is_new = self.app is not previous and hasattr(self.app, "entry")
        if is_new and self._pacing != FORMAT:
            self._act("format", self._pacing)
        if is_new and self.machine.run_reason == "STARTUP":
            if self._first_seed is not None:
                self._act("seed", self._first_seed)
            if self._options:
                self._act("options", self._options)
        if self.on_tick:
            self.on_tick(self)

    def _auto(self, moves: int) -> None:
        self.settle()
        for _ in range(moves):
            if not self._in_play():
                return
            for word in _bot(self.app.entry.name).move(self.app.game):
                self.keys(word)
                if self.app is None or self.app.screen.name != "play":
                    break
            self.settle()

    def _busy(self) -> bool:
        if self.app is not None:
            return bool(self.app.busy)
        return self._runtime.running and self.machine.script_name != "code.py"

    def _in_play(self) -> bool:
        app = self.app
        return app is not None and app.screen.name == "play" and app.game.result is None

    def _act(self, action: str, value: Any) -> None:
        self._note(action, value)
        self._probes.act(self.app, action, value)

    def _note(self, action: str, value: Any) -> None:
        self._actions.append([self.ticks, action, value])


def _bot(game: str) -> ModuleType:
    paths.pure_module("facets")  # a bot may use the game's rules
    bot: ModuleType | None = games.find(game, "bot")
    if bot is None:
        raise FacetsError(f"auto: {game} has no bot")
    return bot
