"""What the player sees when something goes wrong. It needs only the small font."""

from __future__ import annotations

import time
import traceback

from facets.modules import borrow
from facets.ui import theme
from facets.ui.scene import Scene
from facets.ui.text import CENTRE, Text

if False:  # for the type checker
    from typing import Any

    from facets.core.keys import Keys
    from facets.hardware.screen import Screen

_DEAF_TICKS = 30  # the player may still be pressing keys for the game


def _report(app: Any, error: Exception) -> str:
    """Print the traceback to serial, and return a line for the screen."""
    traceback.print_exception(error)
    if isinstance(error, MemoryError):
        try:
            game = app.entry.name if len(getattr(app, "games", ())) == 1 else ""
            cause = borrow("facets.hardware.palettes").find(game)
        except (MemoryError, OSError):
            cause = ""
        if cause:
            return f"Out of memory: {cause}. Use fewer, or run: facets convert"
        return "Out of memory. A sheet with more colours than before, or a long tune, can do that."
    if isinstance(error, TypeError) and error.args[:1] == ("SAVED",):
        return f"'{error.args[-1]}' is in SAVED, so it must be an int, a bool or a bytearray."
    if ".mpy" in str(error):
        return "An .mpy file does not suit this CircuitPython. Run: facets install --source"
    if isinstance(error, ValueError):  # the kind that the loaders raise, worded for players
        return str(error)
    return f"{type(error).__name__}: {error}"


class Fault(Scene):
    name = "error"

    def __init__(
        self, app: Any, error: Exception, way_out: str = "Any key: back to the menu"
    ) -> None:
        super().__init__(app)
        self.message = message = _report(app, error)
        self._deaf_ticks = _DEAF_TICKS
        title = Text(2, 4, 26, ink=theme.RED, paper=0)
        title.show("Something went wrong", CENTRE)
        body = Text(5, 20, 25, 8, paper=0)
        body.show_wrapped(message)
        safe = Text(2, 104, 26, ink=theme.DIM, paper=0)
        safe.show("Your save is untouched.", CENTRE)
        hint = Text(2, 116, 26, ink=theme.GOLD, paper=0)
        hint.show(way_out, CENTRE)
        for text in (title, body, safe, hint):
            self.group.append(text.grid)

    @property
    def busy(self) -> bool:
        return self._deaf_ticks > 0

    def tick(self, keys: Keys) -> None:
        if self._deaf_ticks:
            self._deaf_ticks -= 1
        elif keys.pressed:
            self.app.reload_menu()


class Halted:
    """Stands in for a program that could not start."""

    busy = False

    def __init__(self, screen: Screen, error: Exception) -> None:
        self.screen = Fault(self, error, "Mend it, then press Reset")
        screen.set_brightness(4)
        screen.show(self.screen.group)
        screen.refresh()

    def run(self) -> None:
        while True:  # ending would bring the console back over the message
            time.sleep(1 / 60)


SCENE = Fault
