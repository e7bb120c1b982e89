"""The card in a game's menu: a picture for the chosen row, and three lines under it."""

from __future__ import annotations

import bitmaptools
import displayio
from micropython import const

from facets.core import scores
from facets.ui import icons, sheets, theme
from facets.ui.text import Text

if False:  # for the type checker
    from typing import Any

    from facets.games.listing import Mode
    from facets.menu.program import MenuProgram

    Face = tuple["Stack", int, list[bytes]]  # a picture's sheet and place, and the lines

_X = const(81)
_Y = const(28)
_WIDTH = const(72)
_HEIGHT = const(42)
_COLUMNS = const(12)
_PLAIN = const(3)  # ui/cards has a picture for each row below the modes, and then an empty one
_ICON = const(28)


class Stack:
    """A sheet of up to `most` pictures. It stays on the drive, and may be missing."""

    def __init__(self, app: MenuProgram, name: str, most: int) -> None:
        self.count = 0
        path = f"sprites/{name}.bmp"
        try:
            self.file: Any = open(path, "rb")
        except OSError:
            return
        while not self.count:
            try:
                found = sheets.reader().survey(self.file, _WIDTH, _HEIGHT * most, 0)
                self.count = most
            except ValueError as error:
                self.file.seek(0)
                most -= 1
                if not most:
                    self.file.close()
                    app.tell_once(f"{path} {error}")
                    return
        self.start, self.bits, self.bottom_up, colours = found
        self.palette = sheets.make_palette(colours, app.entry.shade(theme.HEADER))

    def read(self, index: int, bitmap: displayio.Bitmap) -> None:
        size = (_WIDTH * self.bits + 31) // 32 * 4 * _HEIGHT
        self.file.seek(self.start + size * (self.count - 1 - index if self.bottom_up else index))
        bitmaptools.readinto(bitmap, self.file, self.bits, 4, self.bits < 8, False, self.bottom_up)


class Card:
    """`faces` has one for each of the game's modes, and then for the three rows below them."""

    def __init__(self, app: MenuProgram, group: displayio.Group, waiting: dict[Mode, str]) -> None:
        entry = app.entry
        own = Stack(app, entry.name + "/modes", len(entry.modes))
        shared = Stack(app, "ui/cards", _PLAIN + 1)
        self.stacks = own, shared
        self.faces: list[Face] = []
        for at, mode in enumerate(entry.modes):
            facts = _facts(app, mode, waiting.get(mode))
            self.faces.append((own, at, facts) if at < own.count else (shared, _PLAIN, facts))
        number = b"random" if app.next_seed is None else b"%05d" % app.next_seed
        self.faces += [
            (shared, 0, [b"New to it?", b"Start here", b""]),
            (shared, 1, [b"Who leads?", b"Have a look", b""]),
            (shared, 2, [b"Next deal", number, b""]),
        ]
        for _, _, lines in self.faces:  # Centring by half a character would move their paper.
            for at in range(3):
                lines[at] = b" " * ((_COLUMNS + 1 - len(lines[at])) // 2) + lines[at]
        self.bitmap = displayio.Bitmap(_WIDTH, _HEIGHT, 256)
        self.grid = displayio.TileGrid(self.bitmap, pixel_shader=displayio.Palette(1), x=_X, y=_Y)
        group.append(self.grid)
        self.icon = None  # for a mode with no picture
        if own.count < len(entry.modes):
            self.icon = sheets.Sheet(entry.name + "/icon", _ICON, _ICON).picture(_X + 22, _Y + 7)
            group.append(self.icon)
        self.lines: list[Text] = []
        for ink in (theme.WHITE, theme.GREEN, theme.GOLD):
            y = _Y + _HEIGHT + 10 * len(self.lines)
            self.lines.append(Text(_X, y, _COLUMNS, 1, ink, theme.NIGHT))
            group.append(self.lines[-1].grid)
        self.chosen = -1
        self.due = 0  # how many of the picture and the lines are still another row's

    def draw(self, chosen: int) -> None:
        """After a move, the list, the picture and the lines take a frame each. None allocates."""
        opening = self.chosen < 0
        if chosen != self.chosen:
            self.chosen = chosen
            self.due = 2
            if not opening:
                return
        stack, place, lines = self.faces[chosen]
        if self.due == 2:
            self.due = 1
            sheets.set_visible(self.grid, place < stack.count)
            if place < stack.count:
                stack.read(place, self.bitmap)
                self.grid.pixel_shader = stack.palette
            if self.icon:
                sheets.set_visible(self.icon, stack is self.stacks[1] and place == _PLAIN)
            if not opening:
                return
        if self.due:
            self.due = 0
            for at in range(3):
                self.lines[at].show(lines[at])

    def close(self) -> None:
        for stack in self.stacks:
            if stack.count:
                stack.file.close()


def _facts(app: MenuProgram, mode: Mode, progress: str | None) -> list[bytes]:
    """Its best, the game that is waiting, and its stars."""
    save, game = app.save, app.entry.name
    lines = [b"No best yet", b"New game" if progress is None else b"Waiting", b""]
    score = scores.best(save, game, mode.name)
    if score is not None:
        lines[0] = _fitted(scores.as_text(score, mode.is_timed).encode(), b"Best ", b"Top ")
    if progress:
        lines[1] = _fitted(progress.encode(), b"At " if save.locked else b"Saved ", b"At ")
    if mode.stars:
        count, most = mode.progress(save.get("kept/" + game))
        full = max(5 * count // most, min(count, 1))  # so that the very first one shows
        stars = icons.STAR.encode() * full + icons.NO_STAR.encode() * (5 - full)
        lines[2] = _fitted(b"%d/%d" % (count, most), stars + b" ", stars)
    return lines


def _fitted(value: bytes, words: bytes, shorter: bytes) -> bytes:
    room = _COLUMNS - len(value)
    return (words if len(words) <= room else shorter if len(shorter) <= room else b"") + value
