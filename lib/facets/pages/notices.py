"""Short messages over the foot of any screen. They are rare, so this loads only for them."""

from __future__ import annotations

from micropython import const

from facets.ui import theme
from facets.ui.text import CENTRE, CHAR_HEIGHT, Text, wrap

if False:  # for the type checker
    from facets.core.keys import Keys
    from facets.hardware.screen import Screen

_COLUMNS = const(27)  # one more than fits, so that the paper reaches both edges


class Notices:
    """Each stays for three seconds and then until a key is pressed. It takes no keys."""

    def __init__(self, screen: Screen, text: str) -> None:
        self.screen = screen
        self.waiting: list[str] = []
        print(text)
        self.begin(text)

    def add(self, text: str) -> None:
        if len(self.waiting) < 3:  # a missing sounds folder would otherwise queue dozens
            print(text)
            self.waiting.append(text)

    def tick(self, keys: Keys) -> bool:
        """Whether there is still one to show."""
        if self.ticks < 180:
            self.ticks += 1
        elif keys.pressed:
            self.screen.remove_overlay(self.grid)
            self.screen.notice_top = theme.HEIGHT
            if not self.waiting:
                return False
            self.begin(self.waiting.pop(0))
        return True

    def show(self) -> None:
        self.screen.add_overlay(self.grid)

    def begin(self, text: str) -> None:
        self.text = text
        self.ticks: int = 0
        lines = wrap(text, _COLUMNS - 2)
        top = self.screen.notice_top = theme.HEIGHT - CHAR_HEIGHT * len(lines)
        strip = Text(-1, top, _COLUMNS, len(lines), theme.NIGHT, theme.GOLD)
        for row, line in enumerate(lines):
            strip.show(line, CENTRE, row)
        self.grid = strip.grid
        self.grid.x = -1
        self.show()
