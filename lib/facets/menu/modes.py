"""A game's menu as the menu program shows it: under its banner, with a card for the chosen row.

pages/modes.py has the same rows with no pictures. To build on it would take an import too many.
"""

from __future__ import annotations

from micropython import const

from facets.core import bests, waiting
from facets.menu.card import Card
from facets.ui import page, theme
from facets.ui.text import Text, capitalised

if False:  # for the type checker
    from facets.games.listing import Mode
    from facets.menu.program import MenuProgram

_BANNER = const(24)
_LIST_HEIGHT = const(81)  # for nine rows


class Modes(page.ListPage):
    name = "modes"

    def __init__(self, app: MenuProgram, chosen: str = "") -> None:
        entry = app.entry
        banner = app.banner(entry.name)
        super().__init__(app, "" if banner else entry.name, page.HINTS, entry)
        self.group.append(banner)
        app.check_cover(entry.name)

        games = waiting.read(app.save, entry)
        self.waiting = {mode: bests.progress(mode, facts) for mode, facts in games}
        self.card = Card(app, self.group, self.waiting)
        rows = [self._mode_row(mode) for mode in entry.modes]
        self.places = list(range(len(rows) + 3))  # which card each row has
        if games:
            newest = games[0][0]
            blurb = capitalised(newest.name)
            if self.waiting[newest]:
                blurb += ", " + self.waiting[newest]
            rows.insert(0, page.Row("Continue", lambda: self.resume(newest), blurb))
            self.places.insert(0, entry.modes.index(newest))
        elif not chosen:
            chosen = capitalised(app.mode.name)
        rows += [
            page.Row("How to play", lambda: app.go("help", "modes"), "The rules, with pictures"),
            page.Row("Top ten", lambda: app.go("scores"), "The best of each mode"),
            page.Row("Game number", lambda: app.go("number"), "Play a friend's deal"),
        ]
        names = [row.caption for row in rows]
        self.set_rows(rows, names.index(chosen) if chosen in names else 0)

    def set_rows(self, rows: list[page.Row], chosen: int = 0, top: int = _BANNER) -> None:
        self.rows = rows
        self.chosen = chosen
        pitch = min(15, _LIST_HEIGHT // len(rows))
        top += min(4, (_LIST_HEIGHT - pitch * len(rows) + pitch - 9) // 2)
        self._lines = [Text(6, top + pitch * at, 12) for at in range(len(rows))]
        self._blurb = self.add_line(_BANNER + _LIST_HEIGHT, "", theme.GOLD)
        for at in range(len(rows) - 1, -1, -1):  # so that a close row leaves the tails above it
            self.group.append(self._lines[at].grid)
            self._lines[at].show(b" " + rows[at].caption.encode())
            self._highlight(at)

    def _mode_row(self, mode: Mode) -> page.Row:
        return page.Row(capitalised(mode.name), lambda: self._play(mode), mode.blurb)

    def resume(self, mode: Mode) -> None:
        self.app.choose(self.app.entry, mode)
        self.app.launch("continue")

    def _play(self, mode: Mode) -> None:
        self.app.choose(self.app.entry, mode)
        if mode in self.waiting:
            self.app.go("replace", self.waiting[mode])
        else:
            self.app.launch("lobby")

    def back(self) -> None:
        self.app.leave_modes()

    def draw(self) -> None:
        self.card.draw(self.places[self.chosen])

    def leaving(self) -> None:
        self.card.close()


SCENE = Modes
