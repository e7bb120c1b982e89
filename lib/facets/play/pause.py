"""The pause menu. The game has been saved by the time it shows."""

from __future__ import annotations

from facets.core.keys import START
from facets.games.listing import ENDLESS
from facets.ui import icons, theme
from facets.ui.page import COLUMNS, ListPage, Row
from facets.ui.text import capitalised, spread

if False:  # for the type checker
    from facets.core.keys import Keys
    from facets.play.program import GameProgram


class Pause(ListPage):
    name = "pause"

    def __init__(self, app: GameProgram, chosen: str = "Resume") -> None:
        super().__init__(app, "Paused", f"{icons.A} Choose   {icons.B} Resume")
        bars = app.handheld.battery_bars()
        about = f" {capitalised(app.mode.name)} #{app.seed:05d}"
        self.add_line(23, spread(about, icons.BATTERY[bars] + " ", COLUMNS), theme.DIM)
        rows = [
            Row("Resume", self.back),
            Row("Restart", app.restart),
            Row("How to play", lambda: app.go("help", "pause")),
            Row("Options", lambda: app.go("options", "pause")),
            Row("Change mode", lambda: app.go("modes")),
        ]
        if app.mode.ranking == ENDLESS:
            rows.append(Row("Finish and submit", self._finish))
        leave = "Quit without saving" if app.save.locked else "Save and quit"
        rows.append(Row(leave, lambda: app.go("menu")))
        self.set_rows(rows, [row.caption for row in rows].index(chosen), top=35)

    def tick(self, keys: Keys) -> None:
        if keys.pressed & START:
            self.back()
        else:
            super().tick(keys)

    def back(self) -> None:
        self.app.resume()

    def _finish(self) -> None:
        self.app.game.finish()
        self.app.end_game()


SCENE = Pause
