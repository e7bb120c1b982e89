"""The pause menu. The game has been saved by the time it shows.

After a save there is time for only one import, the toolkit's. So a compiled game keeps this page
loaded, as a function that fills in a plain list.
"""

from __future__ import annotations

from facets.core.waiting import PLAYED, TYPED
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
    level = app.session.level()
    label = capitalised(app.session.table.name) + (f" {level}" if level else "")
    label = f" {label} #{app.seed:05d}"
    battery = icons.BATTERY[app.handheld.battery_bars()]
    page.add_line(23, spread(label, battery + " ", COLUMNS), theme.DIM)
    rows = [
        Row("Resume", app.resume),
        Row("Restart", lambda: restart(app)),
        Row("How to play", lambda: app.go("help", "pause")),
        Row("Options", lambda: app.go("options", "pause")),
        Row("Change mode", lambda: app.go("modes")),
    ]
    if app.session.table.ranking == ENDLESS:
        rows.append(Row("Finish and submit", lambda: finish(app)))
    elif level:
        rows.append(Row("Level map", lambda: leave(app)))
    rows.append(Row("Quit without saving" if app.save.locked else "Save and quit", app.reload_menu))
    page.set_rows(rows, [row.caption for row in rows].index(chosen), top=35)
    return page


def restart(app: GameProgram, asked: bool = False) -> None:
    """It asks first if there is anything to lose. A number that was typed is dealt again."""
    session = app.session
    if session.flags & PLAYED and not asked:
        app.go("confirm", "Restart", restart)
        return
    session.discard()
    if session.flags & TYPED and app.next_seed is None:
        app.use_number(session.seed)
    app.new_game()


def leave(app: GameProgram, asked: bool = False) -> None:
    """The level in play goes on waiting until another is begun."""
    if app.session.flags & PLAYED and not asked:
        app.go("confirm", "Level map", leave)
    else:
        app.launch("lobby")


def finish(app: GameProgram, asked: bool = False) -> None:
    """The player ends an endless game. It asks first if the score would not be kept."""
    if asked or app.session.place_in_top_ten(False) is not None:
        app.game.finish()
        app.end_game()
    else:
        app.go("confirm", "Finish and submit", finish)
