"""The lifetime figures on a page of the gallery."""

from __future__ import annotations

from micropython import const

from facets.core import career
from facets.ui import icons, theme
from facets.ui.text import RIGHT, Text

if False:  # for the type checker
    from array import array

    import displayio

    from facets.games.listing import Entry

_COLUMNS = const(24)
_ROWS = const(6)  # further figures go on further leaves
_HEAD_Y = const(25)
_TOP = const(39)
_HEIGHT = const(76)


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
        self.leaves: list[list[tuple[bytes, bytes]]] = [[]]
        for caption, words in _figures(game, rows, values):
            value = words.encode()
            lines = [(caption, value)]
            if len(caption) + len(value) >= _COLUMNS:
                lines = [(caption[:_COLUMNS], b""), (b"", value)]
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
        self.lines = []
        for at in range(length):
            y = _TOP + pitch * at
            pair = Text(8, y, _COLUMNS, 1, theme.WHITE, paper), Text(8, y, _COLUMNS, 1, theme.GOLD, None)
            self.lines.append(pair)
            for line in pair:
                group.append(line.grid)
        if self.count > 1:
            arrows = Text(8, _HEAD_Y, _COLUMNS, 1, theme.GOLD, None)
            arrows.show(icons.LEFT + " " * (_COLUMNS - 2) + icons.RIGHT)
            group.append(arrows.grid)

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
            caption, value = leaf[at] if at < len(leaf) else (b"", b"")
            self.lines[at][0].show(caption)
            self.lines[at][1].show(value, RIGHT)


def _figures(
    game: str, rows: list[tuple[int, bytes, bytes, bytes]], values: array[int]
) -> list[tuple[bytes, str]]:
    if not game:
        return [
            (b"Games finished", f"{values[1]:,}"),
            (b"Time played", _time(values[2])),
            (b"Games tried", f"{values[0]:,}"),
            (b"Game awards", f"{values[3]:,}"),
        ]
    found = [(b"Games finished", f"{values[0]:,}"), (b"Time played", _time(values[career.SECONDS]))]
    return found + [(row[3], f"{values[at]:,}") for at, row in enumerate(rows) if at and row[3]]


def _time(seconds: int) -> str:
    hours, minutes = divmod(seconds // 60, 60)
    return f"{hours:,} h {minutes} min" if hours else f"{minutes} min {seconds % 60} s"
