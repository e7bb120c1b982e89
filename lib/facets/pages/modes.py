"""One game's own menu: continue, its modes, help, scores and the game number."""

from __future__ import annotations

from facets.core import scores
from facets.games.listing import TIME, Mode
from facets.ui.page import HINTS, ListPage, Row
from facets.ui.text import capitalised

if False:  # for the type checker
    from facets.program import Program


class Modes(ListPage):
    name = "modes"

    def __init__(self, app: Program, chosen: str = "") -> None:
        super().__init__(app, app.entry.name, HINTS)
        self._saved = app.save.suspended(app.entry)
        rows = []
        if self._saved:
            blurb = f"Saved: {capitalised(self._saved[0].name)}"
            rows.append(Row("Continue", lambda: app.launch("continue"), blurb))
        rows += [self._mode_row(mode) for mode in app.entry.modes]
        number = "random " if app.next_seed is None else f"{app.next_seed:05d} "
        rows += [
            Row("How to play", lambda: app.go("help", "modes"), "The rules, with pictures"),
            Row("Top ten", lambda: app.go("scores"), "The best of each mode"),
            Row("Game number", lambda: app.go("number"), "Play a friend's deal", number),
        ]
        if not chosen and not self._saved:
            chosen = capitalised(app.mode.name)
        captions = [row.caption for row in rows]
        self.set_rows(rows, captions.index(chosen) if chosen in captions else 0)

    def _mode_row(self, mode: Mode) -> Row:
        best = scores.best(self.app.save, self.app.entry.name, mode.name)
        value = "" if best is None else scores.as_text(best, mode.ranking == TIME) + " "
        return Row(capitalised(mode.name), lambda: self._play(mode), mode.blurb, value)

    def _play(self, mode: Mode) -> None:
        self.app.choose(self.app.entry, mode)
        if self._saved:
            self.app.go("replace")
        else:
            self.app.launch("lobby")

    def back(self) -> None:
        self.app.leave_modes()


SCENE = Modes
