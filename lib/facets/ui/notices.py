"""Short messages over the foot of any screen, and the mark that shows a save."""

from __future__ import annotations

from micropython import const

from facets.ui import theme
from facets.ui.text import CENTRE, CHAR_HEIGHT, Text, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from facets.core.keys import Keys
    from facets.hardware.screen import Screen

_COLUMNS = const(27)  # one more than fits, so that the paper reaches both edges
_MIN_TICKS = const(180)
_MAX_WAITING = const(3)  # a missing sounds folder would otherwise queue dozens


class Notices:
    """A notice stays for three seconds and then until a key is pressed. It takes no keys."""

    def __init__(self, screen: Screen) -> None:
        self.text: str | None = None
        self.showing: Text | None = None
        self._screen = screen
        self._waiting: list[str] = []
        self._ticks = 0

    def post(self, text: str | None) -> None:
        if text and len(self._waiting) < _MAX_WAITING:
            print(text)
            self._waiting.append(text)
            if not self.showing:
                self._show_next()

    def tick(self, keys: Keys) -> None:
        if self._ticks < _MIN_TICKS:
            self._ticks += 1
        elif keys.pressed and self.showing:
            self._screen.remove_overlay(self.showing.grid)
            self._show_next()

    def show_again(self) -> None:
        """After a change of screen, which removes every overlay."""
        if self.showing:
            self._screen.add_overlay(self.showing.grid)

    def clear(self) -> None:
        self._waiting.clear()
        self._show_next()

    def mark_saving(self) -> None:
        """It shows at once, and until the screen is next replaced."""
        self._strip(["Saving: keep power on"])
        self._screen.refresh()

    def _show_next(self) -> None:
        self._ticks = 0
        self.text = self._waiting.pop(0) if self._waiting else None
        self.showing = self._strip(wrap(self.text, _COLUMNS - 2)) if self.text else None

    def _strip(self, lines: list[str]) -> Text:
        top = theme.HEIGHT - CHAR_HEIGHT * len(lines)
        strip = Text(-1, top, _COLUMNS, len(lines), theme.NIGHT, theme.GOLD)
        for row, line in enumerate(lines):
            strip.show(line, CENTRE, row)
        strip.grid.x = -1
        self._screen.add_overlay(strip.grid)
        return strip
