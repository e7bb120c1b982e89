"""A game's menu as the menu program shows it: under its banner, with a card for the chosen row.

pages/modes.py has the same rows, plainer. To build on it would take one import too many.
"""

from __future__ import annotations

import bitmaptools
import displayio
from micropython import const

from facets.core import scores, waiting
from facets.ui import icons, page, sheets, theme
from facets.ui.text import CENTRE, Text, capitalised

if False:  # for the type checker
    from typing import Any

    from facets.games.listing import Mode
    from facets.menu.program import MenuProgram

_BANNER = const(24)
_LIST_HEIGHT = const(81)
_COLUMNS = const(12)  # of the list, and of the card
_CARD_X = const(81)
_CARD_Y = const(28)
_CARD_WIDTH = const(72)
_CARD_HEIGHT = const(42)
_PLAIN = const(3)  # ui/cards has a picture for each row below the modes, and then an empty one
_ICON = const(28)


class Stack:
    """A sheet of up to `most` pictures for the card. It stays on the drive, and may be missing."""

    def __init__(self, app: MenuProgram, name: str, most: int, ground: int) -> None:
        self.count = 0
        path = f"sprites/{name}.bmp"
        try:
            self.file: Any = open(path, "rb")
        except OSError:
            return
        while not self.count:
            try:
                found = sheets.reader().survey(self.file, _CARD_WIDTH, _CARD_HEIGHT * most, 0)
                self.count = most
            except ValueError as error:
                self.file.seek(0)
                most -= 1
                if not most:
                    self.file.close()
                    app.tell_once(f"{path} {error}")
                    return
        self.start, self.bits, self.bottom_up, colours = found
        self.palette = sheets.make_palette(colours, ground)

    def read(self, index: int, bitmap: displayio.Bitmap) -> None:
        size = (_CARD_WIDTH * self.bits + 31) // 32 * 4 * _CARD_HEIGHT
        self.file.seek(self.start + size * (self.count - 1 - index if self.bottom_up else index))
        bitmaptools.readinto(bitmap, self.file, self.bits, 4, self.bits < 8, False, self.bottom_up)


class Modes(page.ListPage):
    name = "modes"

    def __init__(self, app: MenuProgram, chosen: str = "") -> None:
        entry = app.entry
        banner = app.picture(entry.name + "/banner", theme.WIDTH, _BANNER)
        super().__init__(app, "" if banner else entry.name, page.HINTS)
        palette = sheets.make_palette([entry.shade(colour) for colour in page.colours], None)
        self.group[0].pixel_shader = self.group[1].pixel_shader = palette  # the frame's halves
        if banner:
            self.group[-1] = banner.picture(0, 0)
        app.check_cover(entry.name)
        self.add_card()

        games = waiting.read(app.save, entry)
        self.waiting = {mode: scores.progress(mode, facts) for mode, facts in games}
        rows = self.rows = []
        self.cards: list[tuple[Stack, int, tuple[bytes, ...]]] = []  # each row's picture and facts
        for at, mode in enumerate(entry.modes):
            rows.append(self.mode_row(mode))
            drawn = at < self.own.count
            facts = self.facts_of(mode)
            self.cards.append((self.own, at, facts) if drawn else (self.shared, _PLAIN, facts))
        if games:
            newest = games[0][0]
            blurb = capitalised(newest.name)
            if self.waiting[newest]:
                blurb += ", " + self.waiting[newest]
            rows.insert(0, page.Row("Continue", lambda: self.resume(newest), blurb))
            self.cards.insert(0, self.cards[entry.modes.index(newest)])
        elif not chosen:
            chosen = capitalised(app.mode.name)
        number = b"random" if app.next_seed is None else b"%05d" % app.next_seed
        rows += [
            page.Row("How to play", lambda: app.go("help", "modes"), "The rules, with pictures"),
            page.Row("Top ten", lambda: app.go("scores"), "The best of each mode"),
            page.Row("Game number", lambda: app.go("number"), "Play a friend's deal"),
        ]
        self.cards += [
            (self.shared, 0, (b"Keys, rules", b"and tips", b"")),
            (self.shared, 1, (b"Who holds", b"the record", b"")),
            (self.shared, 2, (b"Next deal", number, b"")),
        ]
        names = [row.caption for row in rows]
        self.chosen = names.index(chosen) if chosen in names else 0
        self.add_list()

    def add_list(self) -> None:
        rows = self.rows
        pitch = min(15, _LIST_HEIGHT // len(rows))
        top = _BANNER + min(4, (_LIST_HEIGHT - pitch * len(rows) + pitch - 9) // 2)
        self._lines = [Text(6, top + pitch * at, _COLUMNS) for at in range(len(rows))]
        self._blurb = self.add_line(105, "")
        self._blurb.recolour(theme.GOLD, self.app.entry.shade(theme.PANEL))
        for at in range(len(rows) - 1, -1, -1):  # so that a close row leaves the tails above it
            self.group.append(self._lines[at].grid)
            self._lines[at].show(b" " + rows[at].caption.encode())
            self._highlight(at)

    def add_card(self) -> None:
        entry = self.app.entry
        ground = entry.shade(theme.HEADER)
        self.own = Stack(self.app, entry.name + "/modes", len(entry.modes), ground)
        self.shared = Stack(self.app, "ui/cards", _PLAIN + 1, ground)
        self.bitmap = displayio.Bitmap(_CARD_WIDTH, _CARD_HEIGHT, 256)
        self.picture = displayio.TileGrid(
            self.bitmap, pixel_shader=page.palette, x=_CARD_X, y=_CARD_Y
        )
        self.group.append(self.picture)
        self.icon = None  # for a mode with no picture
        if self.own.count < len(entry.modes):
            icon = sheets.Sheet(entry.name + "/icon", _ICON, _ICON)
            self.icon = icon.picture(_CARD_X + 22, _CARD_Y + 7)
            self.group.append(self.icon)
        self.facts: list[Text] = []
        for ink in (theme.WHITE, theme.GREEN, theme.GOLD):
            y = _CARD_Y + _CARD_HEIGHT + 10 * len(self.facts)
            self.facts.append(Text(_CARD_X, y, _COLUMNS, 1, ink, theme.NIGHT))
            self.group.append(self.facts[-1].grid)
        self.told = self.shown = -1

    def mode_row(self, mode: Mode) -> page.Row:
        return page.Row(capitalised(mode.name), lambda: self.play(mode), mode.blurb)

    def facts_of(self, mode: Mode) -> tuple[bytes, ...]:
        """Its best, the game that is waiting, and its stars."""
        save, game = self.app.save, self.app.entry.name
        score = scores.best(save, game, mode.name)
        best = b"No best yet"
        if score is not None:
            best = _fitted(scores.as_text(score, mode.is_timed), b"Best ", b"Top ")
        saved = stars = b""
        if mode in self.waiting:
            saved = b"Waiting"
            if self.waiting[mode]:
                saved = _fitted(self.waiting[mode], b"At " if save.locked else b"Saved ", b"At ")
        if mode.stars:
            count, most = mode.progress(save.get("kept/" + game))
            full = max(5 * count // most, min(count, 1))  # so that the very first one shows
            stars = icons.STAR.encode() * full + icons.NO_STAR.encode() * (5 - full)
            stars = _fitted(f"{count}/{most}", stars + b" ", stars)
        return best, saved, stars

    def _highlight(self, index: int) -> None:
        super()._highlight(index)
        paper = theme.CHOSEN if index == self.chosen else theme.PANEL
        self._lines[index].palette[0] = self.app.entry.shade(paper)

    def draw(self) -> None:
        """The words take one frame and the picture the next, but the page opens with both."""
        stack, place, lines = self.cards[self.chosen]
        if self.told != self.chosen:
            self.told = self.chosen
            for at in range(len(lines)):
                self.facts[at].show(lines[at], CENTRE)
            if self.shown >= 0:
                return
        if self.shown != self.chosen:
            self.shown = self.chosen
            sheets.set_visible(self.picture, place < stack.count)
            if place < stack.count:
                stack.read(place, self.bitmap)
                self.picture.pixel_shader = stack.palette
            if self.icon:
                sheets.set_visible(self.icon, stack is self.shared and place == _PLAIN)

    def resume(self, mode: Mode) -> None:
        self.app.choose(self.app.entry, mode)
        self.app.launch("continue")

    def play(self, mode: Mode) -> None:
        self.app.choose(self.app.entry, mode)
        if mode in self.waiting:
            self.app.go("replace", self.waiting[mode])
        else:
            self.app.launch("lobby")

    def back(self) -> None:
        self.app.leave_modes()

    def leaving(self) -> None:
        for stack in (self.own, self.shared):
            if stack.count:
                stack.file.close()


def _fitted(value: str, *words: bytes) -> bytes:
    """After the first of the words that leaves it room."""
    for word in words:
        if len(word) + len(value) <= _COLUMNS:
            return word + value.encode()
    return value.encode()


SCENE = Modes
