"""The results of a finished game, which are in the save by now."""

from __future__ import annotations

from micropython import const

from facets.core import wording
from facets.modules import FROM_SOURCE, forget
from facets.play.result_card import add_card
from facets.ui import icons, theme
from facets.ui.page import ListPage, Row
from facets.ui.text import CENTRE, spread

if False:  # for the type checker
    from facets.core.keys import Keys
    from facets.play.program import GameProgram

_SETTLE_TICKS = const(24)  # the player may still be pressing keys for the game
_AWARD_TICKS = const(150)


class Results(ListPage):
    """It is `first` when no fanfare has come before it."""

    name = "over"

    def __init__(self, app: GameProgram, first: bool = False, submitted: bool = False) -> None:
        session = app.session
        app.choose(app.entry, session.mode)  # the top ten may have been turned to another
        game = app.game
        place = session.place
        level = session.level()
        won = game.result == "won"
        saved = "" if place is None else " Saved as " + wording.initials(app.save)
        text = f"#{app.seed:05d}" + (" Not saved" if app.save.locked else saved)
        self.text = spread(text, icons.A + " OK", 26)
        super().__init__(app, wording.title(game), self.text, app.entry)
        self.ticks = _SETTLE_TICKS if first else 0
        self.due = 60 if first else 2  # ticks until the hints give way to an award, or come back
        if first:
            sound = "ui/lose" if game.result == "lost" else "ui/win"
            app.cues.sound("ui/best" if session.is_best else sound)
        add_card(self, app)
        if FROM_SOURCE:  # so that it goes with this screen
            forget("facets.play.result_card")
        advance = won and 0 < level < game.RANKED_LEVELS
        rows = [Row("Next level" if advance else "Play again", lambda: app.launch("lobby"))]
        if level and not won:
            rows[0].caption = "Choose a level"
            rows.insert(0, Row("Try again", app.new_game))
        if place is not None and not submitted:
            row = Row("Submit your score", lambda: app.go("initials", place, session.score()))
            row.value = f"#{place + 1} "
            rows.insert(int(advance), row)
        rows.append(Row("Menu", lambda: app.go("menu")))
        self.set_rows(rows, top=85)

    @property
    def busy(self) -> bool:
        return self.ticks > 0

    def tick(self, keys: Keys) -> None:
        if self.ticks:
            self.ticks -= 1
        else:
            super().tick(keys)
        if self.due:
            self.due -= 1
            if not self.due:
                self.announce()

    def announce(self) -> None:
        kit = self.app.game.kit
        if kit.news:
            self.due = _AWARD_TICKS
            self.hints.recolour(theme.NIGHT, theme.GOLD)
            name = kit.text.split(b"\n")[kit.news.pop(0)]
            self.hints.show(icons.STAR.encode() + b" Award: " + name, CENTRE)
            self.app.cues.sound("ui/award")
        elif self.hints.palette[0] != theme.NIGHT:
            self.hints.recolour(theme.PALE, theme.NIGHT)
            self.hints.show(self.text, CENTRE)

    def back(self) -> None:
        """Only points at the way out, so that a stray B cannot skip the results."""
        self.choose(len(self.rows) - 1)


SCENE = Results
