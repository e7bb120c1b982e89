"""The pause menu. The game has been saved by the time it shows.

After a save there is time for only one import, the toolkit's. So a compiled game keeps this page
loaded, as a function that fills in a plain list.
"""

from __future__ import annotations

from facets.games.listing import ENDLESS
from facets.ui import icons, theme
from facets.ui.text import capitalised, spread

if False:  # for the type checker
    from facets.play.program import GameProgram
    from facets.ui.scene import Scene


def pause_menu(app: GameProgram, chosen: str = "Resume") -> Scene:
    from facets.ui.page import COLUMNS, Dialog, Row

    app.handheld.pad.watch_stick()
    page = Dialog(app, "pause", "Paused", f"{icons.A} Choose   {icons.B} Resume", app.resume)
    label = f" {capitalised(app.mode.name)} #{app.seed:05d}"
    battery = icons.BATTERY[app.handheld.battery_bars()]
    page.add_line(23, spread(label, battery + " ", COLUMNS), theme.DIM)
    rows = [
        Row("Resume", app.resume),
        Row("Restart", app.restart),
        Row("How to play", lambda: app.go("help", "pause")),
        Row("Options", lambda: app.go("options", "pause")),
        Row("Change mode", lambda: app.go("modes")),
    ]
    if app.mode.ranking == ENDLESS:
        rows.append(Row("Finish and submit", app.finish))
    rows.append(Row("Quit without saving" if app.save.locked else "Save and quit", app.reload_menu))
    page.set_rows(rows, [row.caption for row in rows].index(chosen), top=35)
    return page
