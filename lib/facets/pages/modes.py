"""One game's own menu, in its colours: continue, its modes, help, scores and the game number.

This is as much of it as fits beside a game. The menu program has menu/modes.py instead.
"""

from __future__ import annotations

from facets.core import bests, waiting, wording
from facets.ui import icons, theme
from facets.ui.page import COLUMNS, HINTS, ListPage, Row
from facets.ui.text import capitalised

if False:  # for the type checker
    from facets.games.listing import Mode
    from facets.program import Program


class Modes(ListPage):
    name = "modes"

    def __init__(self, app: Program, chosen: str = "") -> None:
        super().__init__(app, app.entry.name, HINTS, app.entry)
        games = waiting.read(app.save, app.entry)
        found = {mode: bests.progress(mode, facts) for mode, facts in games}
        rows = []
        if games:
            newest = games[0][0]
            blurb = capitalised(newest.name)
            if found[newest]:
                blurb += ", " + found[newest]
            rows.append(Row("Continue", lambda: play(app, newest, None, "continue"), blurb))
        rows += [_mode_row(app, mode, found.get(mode)) for mode in app.entry.modes]
        number = "random " if app.next_seed is None else f"{app.next_seed:05d} "
        rows += [
            Row("How to play", lambda: app.go("help", "modes"), "The rules, with pictures"),
            Row("Top ten", lambda: app.go("scores"), "The best of each mode"),
            Row("Game number", lambda: app.go("number"), "Play a friend's deal", number),
        ]
        if not chosen and not games:
            chosen = capitalised(app.mode.name)
        names = [row.caption for row in rows]
        self.set_rows(rows, names.index(chosen) if chosen in names else 0, 22)  # room for nine
        if self._blurb:
            self._blurb.recolour(theme.GOLD)

    def back(self) -> None:
        self.app.leave_modes()


def _mode_row(app: Program, mode: Mode, progress: str | None) -> Row:
    """Its value is the `progress` of a game that is waiting, or else its stars and its best."""
    if progress is not None:
        fits = len(mode.name) + len(progress) < COLUMNS - 8
        value = ("saved " if fits and not app.save.locked else "at ") + (
            progress and progress + " "
        )
    else:
        best = bests.best(app.save, app.entry.name, mode.name)
        value = "" if best is None else wording.as_text(best, mode.is_timed) + " "
        if mode.stars:
            count, limit = bests.stars(app.save, app.entry.name, mode)
            value = f"{icons.STAR}{count} " + (value or f"of {limit} ")
    return Row(capitalised(mode.name), lambda: play(app, mode, progress), mode.blurb, value)


def play(app: Program, mode: Mode, progress: str | None, way: str = "lobby") -> None:
    app.choose(app.entry, mode)
    if progress is None:
        app.launch(way)
    else:
        app.go("replace", progress)


SCENE = Modes
