"""The gallery: a page of awards for each game, and one for those over all games."""

from __future__ import annotations

from micropython import const

from facets.core.keys import START, A, B
from facets.games.listing import Entry
from facets.menu.shelf import SHOWN, Shelf
from facets.modules import borrow, forget
from facets.ui import icons, theme
from facets.ui.frame import Page
from facets.ui.text import CENTRE, Text

if False:  # for the type checker
    from typing import Any

    from facets.core.keys import Keys
    from facets.menu.program import MenuProgram

career = borrow("facets.core.career")  # so that it goes when the gallery closes
forget("facets.menu.shelf")  # likewise

_BANNER = const(24)
_COLUMNS = const(24)
_ALL = Entry("ui", "", colour=0x9050F0)  # named for the folder that has its sheets


class Awards(Page):
    """It opens at the chosen game. With `figures`, that page's lifetime figures show instead."""

    name = "awards"

    def __init__(self, app: MenuProgram, place: int = -1, figures: bool = False) -> None:
        # First, while the compiler has room.
        table = borrow("facets.menu.figures").Table if figures else None
        self.place = app.games.index(app.entry) if place < 0 else place
        self.figures = figures
        entry = (app.games + (_ALL,))[self.place]
        game = "" if entry is _ALL else entry.name
        banner = app.banner(entry.name)
        other = "Awards " if figures else "Figures"
        hints = f"{icons.UP}{icons.DOWN} Game {icons.A} {other} {icons.B} Back"
        super().__init__(app, "" if banner else game or "All games", hints, entry)
        self.group.append(banner)

        if game:
            values = career.read(app.save, game)
        else:
            values = career.totals(app.save, [other.name for other in app.games])
        try:
            rows = career.awards(game)
        except ValueError as error:
            app.tell_once(str(error))
            rows = []
        awards = [
            (values[at], row[0], row[1], row[2], not game and at == 2)
            for at, row in enumerate(rows)
            if row[0]
        ]
        won = sum([award[0] >= award[1] for award in awards])
        head = Text(8, _BANNER + 1, _COLUMNS, 1, theme.PALE, self.paper)
        self.group.append(head.grid)

        self.body: Any = None
        if table:
            head.show(b"Lifetime figures", CENTRE)
            self.body = table(self.group, entry, game, rows, values)
        elif awards:
            head.show(b"%d of %d awards won" % (won, len(awards)), CENTRE)
            head.recolour(theme.GOLD if won == len(awards) else theme.PALE)
            self.body = Shelf(app, self.group, entry, awards)
        else:
            head.show(b"No awards here", CENTRE)
            head.grid.y = 64
        if self.body and self.body.count > (1 if figures else SHOWN):  # there is more than shows
            head.grid[0], head.grid[_COLUMNS - 1] = ord(icons.LEFT), ord(icons.RIGHT)

    def tick(self, keys: Keys) -> None:
        app, body = self.app, self.body
        if keys.pressed & (B | START):
            self.leave("ui/back", "menu")
        elif keys.pressed & A or keys.dy:
            app.cues.sound("ui/move")
            place = (self.place + keys.dy) % (len(app.games) + 1)
            app.go(Awards, place, self.figures != bool(keys.pressed & A))  # with no new import
        elif keys.dx and body and body.count > 1:
            app.cues.sound("ui/move")
            body.chosen = (body.chosen + keys.dx) % body.count

    def draw(self) -> None:
        if self.body:
            self.body.draw()


SCENE = Awards
