"""Before a marathon: the starting level, with its scenery, and whether the game has an end."""

from __future__ import annotations

from facets.games.blocks.modes import START_LEVELS, Setup
from facets.games.blocks.scenery import PLACES, Scenery
from facets.ui import icons, theme, widgets
from facets.ui.page import ListPage
from facets.ui.setting import Setting
from facets.ui.text import Text

if False:  # for the type checker
    from typing import Any

_HINTS = f"{icons.A} Play {icons.LEFT}{icons.RIGHT} Change {icons.B} Back"


class Lobby(ListPage):
    name = "lobby"

    def __init__(self, app: Any) -> None:
        super().__init__(app, app.mode.name, _HINTS, app.entry)
        self.kit = app.game.kit
        self.setup = setup = Setup.from_bytes(self.kit.kept, True)
        names = ("after 150 lines", "never: endless")
        self.set_rows(
            [
                Setting("Level", setup, "level", START_LEVELS, "Faster, for more points"),
                Setting("Ends", setup, "endless", (0, 1), "Each has its own top ten", names),
            ],
            top=20,
        )
        for row in self.rows:
            row.action = self._play
        self.scenery = Scenery(self.group, 13, 47, 2, widgets.sheet, [])
        self.scenery.show((setup.level - 1) % PLACES)
        self.points = self.add_counter(b"A quad scores", 52)
        self.best = self.add_counter(b"Best to beat", 78)
        self.scores = [
            int.from_bytes(app.save.get("top/blocks/" + name)[3:7], "little")
            for name in ("marathon", "endless")
        ]
        self.stale = True

    def add_counter(self, caption: bytes, y: int) -> Text:
        label = Text(68, y, 13, 1, theme.DIM, self.paper)
        label.show(caption)
        value = Text(68, y + 10, 7, 1, theme.GOLD, self.paper)
        self.group.append(label.grid)
        self.group.append(value.grid)
        return value

    def adjusted(self) -> None:
        self.kit.kept = self.setup.to_bytes(self.kit.kept, True)
        self.scenery.show((self.setup.level - 1) % PLACES)
        self.stale = True

    def draw(self) -> None:
        """The figures go with the row, and each band of the picture takes a frame after it."""
        if self.stale:
            self.stale = False
            best = self.scores[self.setup.endless]
            self.points.show(b"%d" % (800 * self.setup.level))
            self.best.show(b"%d" % best if best else b"none")
        elif self.scenery.due:
            self.scenery.draw()

    def back(self) -> None:
        self.app.save_soon()
        self.app.go("modes")

    def _play(self) -> None:
        self.app.game.kept = self.kit.kept
        self.app.save_soon()
        self.app.new_game()
