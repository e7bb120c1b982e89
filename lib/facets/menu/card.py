"""The card in a game's menu: a picture for the chosen row, and three lines under it."""

from __future__ import annotations

import displayio
from micropython import const

from facets.core import bests, wording
from facets.menu.stack import BAND, BANDS, WIDTH, Stack
from facets.modules import collect
from facets.ui import icons, sheets, theme
from facets.ui.text import Text

if False:  # for the type checker
    from facets.games.listing import Mode
    from facets.menu.program import MenuProgram

_X = const(81)
_Y = const(28)
_COLUMNS = const(12)
_PLAIN = const(3)  # ui/cards has a picture for each row below the modes, and then an empty one
_ICON = const(28)
# After a move, each band of the picture is a step of its own, and then these:
_LINES = BANDS
_TIDY = BANDS + 1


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
        for y in range(0, BANDS * BAND, BAND):
            bitmap = displayio.Bitmap(WIDTH, BAND, 256)
            self.bands.append(displayio.TileGrid(bitmap, pixel_shader=palette, y=y))
            self.picture.append(self.bands[-1])
        group.append(self.picture)
        self.icon = None  # for a mode with no picture
        if own.count < len(entry.modes):
            self.icon = sheets.Sheet(entry.name + "/icon", _ICON, _ICON).picture(_X + 22, _Y + 7)
            group.append(self.icon)
        self.lines: list[Text] = []
        for ink in (theme.WHITE, theme.GREEN, theme.GOLD):
            y = _Y + BANDS * BAND + 10 * len(self.lines)
            self.lines.append(Text(_X, y, _COLUMNS, 1, ink, theme.NIGHT))
            group.append(self.lines[-1].grid)
        self.chosen = -1
        self.step = _TIDY  # the next to take

    def draw(self, chosen: int) -> None:
        """After a move, the list has a frame to itself, and so has each step."""
        if self.chosen < 0:
            self.chosen = chosen
            for band in range(BANDS):
                self.show_picture(band)
            self.show_lines()
        elif chosen != self.chosen:
            self.chosen = chosen
            self.step = 0
        elif self.step <= _TIDY:
            if self.step < _LINES:
                self.show_picture(self.step)
            elif self.step == _LINES:
                self.show_lines()
            else:  # Unpacking leaves garbage, and a game's cover has no time to collect it.
                collect()
            self.step += 1

    def show_picture(self, band: int) -> None:
        stack, place = self.own, self.chosen
        below = place - len(self.app.entry.modes)
        if place >= stack.count:
            stack, place = self.shared, _PLAIN if below < 0 else below
        sheets.set_visible(self.picture, place < stack.count)
        if place < stack.count:
            stack.read(place, band, self.bands[band])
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
        self.own.close()
        self.shared.close()


def _fitted(value: bytes, words: bytes, shorter: bytes) -> bytes:
    room = _COLUMNS - len(value)
    return (words if len(words) <= room else shorter if len(shorter) <= room else b"") + value
