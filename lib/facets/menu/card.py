"""The card in a game's menu: a picture for the chosen row, and three lines under it."""

from __future__ import annotations

import bitmaptools
import displayio
from micropython import const

from facets.core import bests, wording
from facets.modules import collect
from facets.ui import icons, sheets, theme
from facets.ui.bmp import survey
from facets.ui.png import Sheet, exists
from facets.ui.text import Text

if False:  # for the type checker
    from typing import Any

    from facets.games.listing import Mode
    from facets.menu.program import MenuProgram

_X = const(81)
_Y = const(28)
_WIDTH = const(72)
_HEIGHT = const(42)
_BAND = const(14)  # rows. A heap that has compiled source has no gap for the whole picture
_COLUMNS = const(12)
_PLAIN = const(3)  # ui/cards has a picture for each row below the modes, and then an empty one
_ICON = const(28)


class Stack:
    """A BMP or PNG of up to `most` pictures. It stays on the drive, and may be missing."""

    def __init__(self, app: MenuProgram, name: str, most: int) -> None:
        self.app = app
        self.count = 0
        self.sheet: Sheet | None = None
        plain = exists(f"sprites/{name}.bmp")
        self.path = f"sprites/{name}.{'bmp' if plain else 'png'}"
        try:
            self.file: Any = open(self.path, "rb")
        except OSError:
            return
        while not self.count:
            try:
                if plain:
                    found = survey(self.file, _WIDTH, _HEIGHT * most, 0)
                    self.start, self.bits, self.bottom_up, colours = found
                else:
                    self.sheet = Sheet(self.file, _WIDTH, _HEIGHT * most)
                    colours = self.sheet.colours
                self.count = most
            except ValueError as error:
                self.file.seek(0)
                most -= 1
                if not most:
                    self.file.close()
                    app.tell_once(f"{self.path} {error}")
                    return
        self.palette = sheets.make_palette(colours, app.entry.shade(theme.HEADER))

    def read(self, index: int, band: Any) -> None:
        """The bands are counted from the top of the sheet."""
        band.pixel_shader = self.palette  # which has it repainted
        if self.sheet:
            try:
                self.sheet.read([self.sheet.unpack(index)], [band.bitmap])
            except ValueError as error:
                self.app.tell_once(f"{self.path} {error}")
            return
        bits, upward = self.bits, self.bottom_up
        size = (_WIDTH * bits + 31) // 32 * 4 * _BAND
        self.file.seek(self.start + size * (3 * self.count - 1 - index if upward else index))
        bitmaptools.readinto(band.bitmap, self.file, bits, 4, bits < 8, False, upward)


class Card:
    """It shows one of the game's modes by its place, or after those, one of the rows below them."""

    def __init__(self, app: MenuProgram, group: displayio.Group, waiting: dict[Mode, str]) -> None:
        self.app = app
        self.waiting = waiting
        entry = app.entry
        own = self.own = Stack(app, entry.name + "/modes", len(entry.modes))
        self.shared = Stack(app, "ui/cards", _PLAIN + 1)
        self.picture = displayio.Group(x=_X, y=_Y)
        self.bands = []
        palette = displayio.Palette(1)
        for y in range(0, _HEIGHT, _BAND):
            bitmap = displayio.Bitmap(_WIDTH, _BAND, 256)
            self.bands.append(displayio.TileGrid(bitmap, pixel_shader=palette, y=y))
            self.picture.append(self.bands[-1])
        group.append(self.picture)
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
        self.due = 0  # how many steps of `draw` are to come

    def draw(self, chosen: int) -> None:
        """After a move, the list, each band of the picture and the lines take a frame each."""
        if self.chosen < 0:
            self.chosen = chosen
            for band in range(3):
                self.show_picture(band)
            self.show_lines()
            self.due = 1
        elif chosen != self.chosen:
            self.chosen = chosen
            self.due = 5
        elif self.due:
            self.due -= 1
            if self.due > 1:
                self.show_picture(4 - self.due)
            elif self.due:
                self.show_lines()
            else:  # Unpacking leaves garbage, and a game's cover has no time to collect it.
                collect()

    def show_picture(self, band: int) -> None:
        stack, place = self.own, self.chosen
        below = place - len(self.app.entry.modes)
        if place >= stack.count:
            stack, place = self.shared, _PLAIN if below < 0 else below
        sheets.set_visible(self.picture, place < stack.count)
        if place < stack.count:
            stack.read(3 * place + band, self.bands[band])
        if self.icon:
            sheets.set_visible(self.icon, below < 0 and stack is self.shared)

    def show_lines(self) -> None:
        modes, seed = self.app.entry.modes, self.app.next_seed
        below = self.chosen - len(modes)
        if below < 0:
            lines = self.facts(modes[self.chosen])
        elif below == 2:
            lines = [b"Next deal", b"random" if seed is None else b"%05d" % seed, b""]
        elif below:
            lines = [b"Who leads?", b"Have a look", b""]
        else:
            lines = [b"New to it?", b"Start here", b""]
        for at, line in enumerate(lines):  # Centring by half a character would move their paper.
            self.lines[at].show(b" " * ((_COLUMNS + 1 - len(line)) // 2) + line)

    def facts(self, mode: Mode) -> list[bytes]:
        """Its best, the game that is waiting, and its stars."""
        save, game, progress = self.app.save, self.app.entry.name, self.waiting.get(mode)
        lines = [b"No best", b"New game" if progress is None else b"Waiting", b""]
        score = bests.best(save, game, mode.name)
        if score is not None:
            lines[0] = _fitted(wording.as_text(score, mode.is_timed).encode(), b"Best ", b"Top ")
        if progress:
            lines[1] = _fitted(progress.encode(), b"At " if save.locked else b"Saved ", b"At ")
        if mode.stars:
            count, most = bests.stars(save, game, mode)
            full = max(5 * count // most, min(count, 1))  # so that the very first one shows
            stars = icons.STAR.encode() * full + icons.NO_STAR.encode() * (5 - full)
            lines[2] = _fitted(b"%d/%d" % (count, most), stars + b" ", stars)
        return lines

    def close(self) -> None:
        for stack in (self.own, self.shared):
            if stack.count:
                stack.file.close()


def _fitted(value: bytes, words: bytes, shorter: bytes) -> bytes:
    room = _COLUMNS - len(value)
    return (words if len(words) <= room else shorter if len(shorter) <= room else b"") + value
