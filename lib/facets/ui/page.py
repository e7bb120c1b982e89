"""Pages whose panel holds a list. Import `Page`, `Row` and the measures from here too."""

from __future__ import annotations

from micropython import const

from facets.core.keys import DOWN, START, UP, A, B
from facets.ui import icons, theme
from facets.ui.frame import COLUMNS, MARGIN, TOP, Page, Row, colours  # noqa: F401
from facets.ui.text import CENTRE

if False:  # for the type checker
    from collections.abc import Callable
    from typing import Any

    from facets.core.keys import Keys


HINTS = f"{icons.A} Choose   {icons.B} Back"
# What only some pages load. A game's program drops these as each page closes.
PARTS = "core.bests core.scores core.wording ui.dials ui.lists ui.pictures ui.png ui.setting"
_BLURB_Y = const(104)


class ListPage(Page):
    """Up to eight rows to choose from. It never scrolls: that would take 40 ms a row.

    Subclasses call `set_rows` once, and say where B goes in `back`.
    """

    def set_rows(self, rows: list[Row], chosen: int = 0, top: int = TOP) -> None:
        self.rows = rows
        self.chosen = chosen
        blurb = any([row.blurb for row in rows])
        room = (_BLURB_Y - 1 if blurb else _BLURB_Y + 11) - top
        pitch = min(13, room // len(rows))
        top += min(3, (room - pitch * len(rows) + pitch - 10) // 2)
        # From the bottom up, so that a close row leaves the tails of the one above it.
        self._lines = [self.add_line(top + pitch * at, "") for at in range(len(rows) - 1, -1, -1)]
        self._lines.reverse()
        self._blurb = self.add_line(_BLURB_Y, "", theme.DIM) if blurb else None
        for index in range(len(rows)):
            self.show_row(index)

    def show_row(self, index: int) -> None:
        """Call it after changing a row's caption, value or blurb."""
        row = self.rows[index]
        text = b" " + row.caption.encode()  # A new str would be looked for among all the names.
        if row.value:
            text += b" " * (COLUMNS - len(text) - len(row.value)) + row.value.encode()
        self._lines[index].show(text)
        self._highlight(index)

    def _highlight(self, index: int) -> None:
        line = self._lines[index]
        if index == self.chosen:
            line.recolour(theme.WHITE, self.shade(theme.CHOSEN))
            line.grid[0] = ord(icons.RIGHT)
            if self._blurb:
                self._blurb.show(self.rows[index].blurb, CENTRE)
        else:
            line.recolour(theme.PALE, self.paper)
            line.grid[0] = ord(" ")

    def tick(self, keys: Keys) -> None:
        row = self.rows[self.chosen]
        if keys.pressed & B:
            self.app.cues.sound("ui/back")
            self.back()
        elif keys.pressed & A and row.action:
            self.app.cues.sound("ui/accept")
            row.action()
        elif keys.dy:
            # A held key stops at the end of the list; a fresh press goes round.
            if keys.pressed & (UP | DOWN) or 0 <= self.chosen + keys.dy < len(self.rows):
                self.app.cues.sound("ui/move")
                self.choose((self.chosen + keys.dy) % len(self.rows))
        elif (keys.dx or keys.pressed & A) and row.adjust(keys.dx or 1, wrap=not keys.dx):
            self.app.cues.sound("ui/move")
            self.show_row(self.chosen)
            self.adjusted()

    def choose(self, index: int) -> None:
        before, self.chosen = self.chosen, index
        self._highlight(before)
        self._highlight(index)

    def adjusted(self) -> None:
        """The chosen Setting has changed."""

    def back(self) -> None:
        raise NotImplementedError


class Dialog(ListPage):
    """A list that needs no class of its own, in the game's colours. B and Start both go `back`."""

    def __init__(
        self, app: Any, name: str, title: str, hints: str, back: Callable[[], None]
    ) -> None:
        super().__init__(app, title, hints, app.entry)
        self.name = name
        self.back = back  # type: ignore[method-assign]

    def tick(self, keys: Keys) -> None:
        if keys.pressed & START:
            self.back()
        else:
            super().tick(keys)
