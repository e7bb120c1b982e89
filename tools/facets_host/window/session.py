"""One sitting at the window: keys in, a tick, picture and sound out, in real time."""

import time
from collections.abc import Callable
from pathlib import Path

import pygame

from facets_host import paths
from facets_host.simulator import Simulator
from facets_host.window.inputs import Inputs
from facets_host.window.sound import Sound
from facets_host.window.view import View

_MAX_BEHIND_SECONDS = 0.1


def close_window() -> None:
    pygame.event.post(pygame.event.Event(pygame.QUIT))


class Session:
    """`frame_ms`, if given, says how long the handheld would have taken over each step.

    With no `save`, nothing is kept.
    """

    def __init__(
        self,
        simulator: Simulator,
        view: View,
        save: Path | None,
        frame_ms: Callable[[], float] | None,
    ) -> None:
        self._simulator = simulator
        self._view = view
        self._save = save
        self._frame_ms = frame_ms
        self._inputs = Inputs()
        self._sound = Sound(self._due_ms())
        self._waited_until_ms = self._due_ms()
        self._stored_writes = 0
        self._next_step = time.monotonic()

    def run(self, between_ticks: Callable[[], None] = lambda: None) -> None:
        """Plays until the window is closed. `between_ticks` may restart the board."""
        simulator = self._simulator
        while self._read_events():
            between_ticks()
            for key, down in self._inputs.changes():
                simulator.set_key(key, down)
            simulator.tick()
            if self._frame_ms and (late := round(self._frame_ms()) - simulator.sleep_ms) > 0:
                simulator.lag(late)
            machine = simulator.machine
            self._view.show(simulator.display, machine.lights, machine.controls.held)
            self._sound.follow(simulator.machine.dac, self._due_ms())
            self._store()
            self._wait()

    def suspend(self) -> None:
        """Pauses a game that is under way, since pausing saves it."""
        if self._in_play():
            self._simulator.keys("-start wait:1 start settle")
        self._simulator.settle()
        self._store()

    def skip_ahead(self) -> None:
        """What the board has just done, as in a restart, is neither waited for nor heard."""
        self._waited_until_ms = self._due_ms()
        self._sound.skip_to(self._due_ms())

    def _read_events(self) -> bool:
        for event in pygame.event.get():
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                return False
            if event.type == pygame.WINDOWEXPOSED:
                self._view.invalidate()
            elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
                self._view.toggle_fullscreen()
            else:
                self._inputs.handle(event, self._in_play())
        return True

    def _in_play(self) -> bool:
        app = self._simulator.app
        return app is not None and app.screen.name == "play"

    def _due_ms(self) -> int:
        """When the next tick starts, on the simulator's clock."""
        return self._simulator.machine.elapsed_ms + self._simulator.sleep_ms

    def _store(self) -> None:
        if self._save and self._simulator.nvm_writes != self._stored_writes:
            paths.write_atomically(self._save, self._simulator.nvm)
            self._stored_writes = self._simulator.nvm_writes

    def _wait(self) -> None:
        """After a stall, such as a drag of the window, the game goes on rather than rushing."""
        now = time.monotonic()
        self._next_step = max(self._next_step, now - _MAX_BEHIND_SECONDS)
        self._next_step += (self._due_ms() - self._waited_until_ms) / 1000
        self._waited_until_ms = self._due_ms()
        time.sleep(max(0, self._next_step - now))
