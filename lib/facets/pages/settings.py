"""One page of options: a shared one, or a game's own."""

from __future__ import annotations

from micropython import const

from facets.core.options import FIELDS
from facets.modules import FROM_SOURCE, borrow
from facets.ui import icons
from facets.ui.page import ListPage, Row
from facets.ui.setting import SETTING_HINTS, Setting

if False:  # for the type checker
    from typing import Any

    from facets.games.listing import Entry
    from facets.program import Program

# Plain source may have no room to compile it once the rows are made.
options = borrow("facets.games.options") if FROM_SOURCE else None

_BARS = tuple([icons.BAR * count + icons.NO_BAR * (5 - count) for count in range(6)])
TIPS = const(15)  # among the figures
_SWITCH = const(("off", "on"))

# field, caption, blurb, the names of its values
_PAGES = (
    (
        ("effect_volume", "Effects", "How loud the sounds are", _BARS),
        ("music_volume", "Music", "How loud the tunes are", _BARS),
        ("brightness", "Brightness", "Dimmer lasts longer", _BARS[1:]),
        ("lights", "Lights", "The LEDs echo combos", _SWITCH),
    ),
    (
        ("speed", "Animation", "How fast things move", ("slow", "normal", "fast")),
        ("reduced_motion", "Reduced motion", "No sparks or spinning", _SWITCH),
        ("hints", "Hints", "Points out a move", ("off", "later", "on")),
    ),
)


class Settings(ListPage):
    name = "settings"

    def __init__(
        self, app: Program, came_from: str, page: int, title: str, game: Entry | None
    ) -> None:
        super().__init__(app, title, SETTING_HINTS, app.entry if came_from == "pause" else game)
        self.came_from = came_from
        self.page = page
        own = self.own = borrow(f"facets.games.{game.name}.options") if game else None
        fields = own.FIELDS if own else FIELDS
        if game and fields[0][0] not in app.options.__dict__:  # only its own program has read them
            (options or borrow("facets.games.options")).read(app.options, app.save, own)
        self.table = own.ROWS if own else _PAGES[page]
        found = {name: (lowest, highest) for name, lowest, highest, _ in fields}
        rows: list[Row] = [
            Setting(caption, app.options, field, found[field], blurb, names)
            for field, caption, blurb, names in self.table
        ]
        if page == 1:
            rows.append(Row("Show tips again", self.teach, icons.A + " As in a first game"))
        self.set_rows(rows)

    def teach(self) -> None:
        """In the menu for every game, and in a game for that one."""
        app: Any = self.app
        for entry in app.games:
            data = app.save.get("career/" + entry.name)
            data = data[:8] + bytes(4) + data[12:]  # core/career.py has the format
            app.save.put("career/" + entry.name, data.rstrip(b"\x00"))
        if hasattr(app, "game"):
            app.game.kit.figures[TIPS] = 0
        self.rows[self.chosen].value = icons.TICK + " "
        self.show_row(self.chosen)

    def adjusted(self) -> None:
        app = self.app
        app.handheld.apply(app.options)
        field = self.table[self.chosen][0]
        if field == "music_volume":  # let the player hear that volume, not the effects'
            app.cues.hush()
            if not app.cues.music_on:
                app.handheld.speaker.press(0, 0, 523)
                app.handheld.speaker.tick()
        elif field == "lights":
            app.cues.glow(5, 0x4080FF)

    def back(self) -> None:
        self.app.handheld.speaker.hold()
        (options or borrow("facets.games.options")).write(self.app.options, self.app.save, self.own)
        self.app.save_soon()
        self.app.go("options", self.came_from, self.page)


SCENE = Settings
