"""The results of a finished game, which are in the save by now."""

from __future__ import annotations

from micropython import const

from facets.core import scores
from facets.ui import headings, icons, theme
from facets.ui.page import COLUMNS, ListPage, Row
from facets.ui.text import spread

if False:  # for the type checker
    from facets.core.keys import Keys
    from facets.play.program import GameProgram

_TITLES = {"won": "You win!", "lost": "Game over", "finished": "Well played"}
_DEAF_TICKS = const(24)  # the player may still be pressing keys for the game


class Results(ListPage):
    name = "over"

    def __init__(self, app: GameProgram, first: bool = True, submitted: bool = False) -> None:
        app.choose(app.entry, app.session.mode)  # the top ten may have been turned to another
        game = app.game
        assert game.result
        place = app.session.place
        saved = "" if place is None else "   Saved as " + scores.initials(app.save)
        if app.save.locked:
            saved = "   Not saved"
        super().__init__(app, _TITLES[game.result], f"{icons.A} Choose{saved}")
        self._deaf_ticks = _DEAF_TICKS if first else 0
        if first:
            sound = "ui/lose" if game.result == "lost" else "ui/win"
            app.cues.sound("ui/best" if place == 0 and game.kit.best else sound)

        is_time = app.mode.is_timed
        ranked = game.result == "won" or not is_time
        score = min(game.score, scores.MAX_SCORE)
        shown = scores.as_text(score, is_time) if ranked else "-:--.--"
        facts = game.summary() + [("Game number", f"{app.seed:05d}")]
        scale = 2 if len(facts) < 4 else 1
        self.group.append(headings.Heading(shown, theme.WIDTH // 2, 25, scale=scale))
        y = 27 + headings.CELL * scale
        for caption, value in facts:
            self.add_line(y, spread(" " + caption, value + " ", COLUMNS), theme.DIM)
            y += 10

        level = game.LEVELS and game.level_in_play()
        onward = game.result == "won" and 0 < level < game.LEVELS
        rows = [Row("Next level" if onward else "Play again", lambda: app.launch("lobby"))]
        if level and game.result != "won":
            rows[0].caption = "Choose a level"
            rows.insert(0, Row("Try again", app.new_game))
        if place is not None and not submitted:
            row = Row("Submit your score", lambda: app.go("initials", place, score))
            row.value = f"#{place + 1} "
            rows.insert(1 if onward else 0, row)
        rows.append(Row("Menu", lambda: app.go("menu")))
        self.set_rows(rows, top=79)

    @property
    def busy(self) -> bool:
        return self._deaf_ticks > 0

    def tick(self, keys: Keys) -> None:
        if self._deaf_ticks:
            self._deaf_ticks -= 1
        else:
            super().tick(keys)

    def back(self) -> None:
        """Only points at the way out, so that a stray B cannot skip the results."""
        self.choose(len(self.rows) - 1)


SCENE = Results
