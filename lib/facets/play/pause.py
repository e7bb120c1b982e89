"""The pause menu. The game has been saved by the time it shows."""

from __future__ import annotations

from facets.core.keys import START
from facets.core.waiting import PLAYED
from facets.games.listing import ENDLESS
from facets.ui import icons, theme
from facets.ui.page import COLUMNS, HINTS, ListPage, Row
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
            Row("Restart", self._restart),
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

    def _restart(self) -> None:
        if self.app.session.flags & PLAYED:
            self.app.go(Restart)
        else:
            self.app.restart()

    def _finish(self) -> None:
        self.app.game.finish()
        self.app.end_game()


class Restart(ListPage):
    name = "confirm"

    def __init__(self, app: GameProgram) -> None:
        super().__init__(app, "Restart?", HINTS)
        self.add_paragraph(28, 3, "This game will be lost, and its score will not count.")
        self.set_rows(
            [Row("No, keep playing", app.resume), Row("Yes, restart", app.restart)], top=78
        )

    def back(self) -> None:
        self.app.go("pause", "Restart")


SCENE = Pause
