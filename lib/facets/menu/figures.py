"""The lifetime figures on a page of the gallery."""

from __future__ import annotations

import displayio
from micropython import const

from facets.ui import sheets, theme
from facets.ui.text import Text

if False:  # for the type checker
    from array import array

    from facets.games.listing import Entry

_SECONDS = const(13)  # among the figures of core/career.py
_COLUMNS = const(24)
_ROWS = const(6)  # further figures go on further leaves
_TOP = const(38)
_HEIGHT = const(78)


class Table:
    """Of one `game` or, with none, of them all. `chosen` is one of `count` leaves."""

    def __init__(
        self,
        group: displayio.Group,
        entry: Entry,
        game: str,
        rows: list[tuple[int, bytes, bytes, bytes]],
        values: array[int],
    ) -> None:
        self.leaves: list[list[bytes]] = [[]]
        for caption, words in _figures(game, rows, values):
            value = words.encode()
            gap = _COLUMNS - len(caption) - len(value)
            lines = [caption + b" " * gap + value]
            if gap < 1:
                lines = [caption[:_COLUMNS], b" " * (_COLUMNS - len(value)) + value]
            if len(self.leaves[-1]) + len(lines) > _ROWS:
                self.leaves.append([])
            self.leaves[-1] += lines
        self.count = len(self.leaves)
        self.chosen = 0
        self.shown = -1
        self.due = 0  # how many rows are still another leaf's
        length = max([len(leaf) for leaf in self.leaves])
        pitch = min(17, _HEIGHT // length)
        paper = entry.shade(0x70)
        band = displayio.Bitmap(148, 12, 1)
        palette = sheets.make_palette([paper], None)
        self.lines = []
        for at in range(length):
            y = _TOP + pitch * at
            group.append(displayio.TileGrid(band, pixel_shader=palette, x=6, y=y - 1))
            self.lines.append(Text(8, y, _COLUMNS, 1, theme.WHITE, paper))
            group.append(self.lines[-1].grid)

    def draw(self) -> None:
        """A new leaf comes a row a frame."""
        opening = self.shown < 0
        if self.chosen != self.shown:
            self.shown = self.chosen
            self.due = len(self.lines)
        leaf = self.leaves[self.chosen]
        for _ in range(self.due if opening else min(self.due, 1)):
            at = len(self.lines) - self.due
            self.due -= 1
            self.lines[at].show(leaf[at] if at < len(leaf) else b"")


def _figures(
    game: str, rows: list[tuple[int, bytes, bytes, bytes]], values: array[int]
) -> list[tuple[bytes, str]]:
    if not game:
        return [
            (b"Games finished", f"{values[1]:,}"),
            (b"Time played", _time(values[2])),
            (b"Different games", f"{values[0]:,}"),
            (b"Game awards", f"{values[3]:,}"),
        ]
    found = [(b"Games finished", f"{values[0]:,}"), (b"Time played", _time(values[_SECONDS]))]
    return found + [(row[3], f"{values[at]:,}") for at, row in enumerate(rows) if at and row[3]]


def _time(seconds: int) -> str:
    hours, minutes = divmod(seconds // 60, 60)
    return f"{hours:,} h {minutes} min" if hours else f"{minutes} min {seconds % 60} s"
