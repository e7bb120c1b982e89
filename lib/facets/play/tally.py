"""The fanfare before the results: the score counts up, the stars land, and awards follow."""

from __future__ import annotations

from displayio import Group
from micropython import const

from facets.core.easing import ease_out
from facets.core.keys import A
from facets.core.wording import as_share, as_text, title
from facets.modules import FROM_SOURCE, forget_parts, load
from facets.play.awards import announce
from facets.play.prizes import Prizes
from facets.ui import headings, icons, theme
from facets.ui.scene import Scene
from facets.ui.text import hint_bar

if False:  # for the type checker
    from typing import Any

    from facets.core.keys import Keys
    from facets.play.program import GameProgram

_SETTLE_TICKS = const(24)  # the player may still be pressing keys for the game
_AWARD_TICKS = const(90)
_COUNT = const(44)  # ticks
_PITCH = const(18)  # from one star to the next


class Tally(Scene):
    name = "over"
    app: GameProgram

    def __init__(self, app: GameProgram) -> None:
        super().__init__(app)
        if FROM_SOURCE:  # so that they go with this screen
            forget_parts("play.awards play.prizes")
        else:  # for the results, which A may ask for at once
            load("facets.ui.page")
        game = app.game
        session = self.session = app.session
        # A lost race has no time, so its share is counted up instead.
        self.score = session.score() if game.result == "won" or not app.mode.is_timed else -1
        best = game.kit.best
        # The bar shows how near it came to a win, or else to the best.
        self.share = game.result_percent() if game.result == "lost" else 100
        if best and self.score > 0 and (self.share < 0 or game.result != "lost"):
            self.share = 100 * best // self.score if app.mode.is_timed else 100 * self.score // best
        self.won = session.is_best or game.result == "won"
        stars = game.result_stars()
        self.length = _COUNT + _PITCH * max(0, stars)
        self.due = self.length + (100 if self.won else 40)  # for an award, or the results
        self.jobs: Any = ()  # what is left of showing one
        self.ticks = self.shown = 0
        self.prizes = Prizes(self.group, stars, app.entry)
        self.prizes.meter.y = 99 if self.share >= 0 else -200
        self.group.append(hint_bar(icons.A + " Skip").grid)
        self.title = headings.Heading(title(game), 80, 7, theme.GOLD)
        self.text = headings.Heading(b"0", 80, 74, scale=2)
        self.banner = Group()  # for an award
        for layer in (self.title, self.text, self.banner):
            self.group.append(layer)
        if game.result == "lost" and not self.won:
            app.cues.sound("ui/lose")

    @property
    def busy(self) -> bool:
        return True

    def tick(self, keys: Keys) -> None:
        app = self.app
        ticks = self.ticks = self.ticks + 1
        if keys.pressed & A and ticks > _SETTLE_TICKS:
            ticks = self.ticks = max(self.length, ticks)
            app.go("over")
        elif ticks == self.due:
            if app.game.kit.news:
                self.jobs = announce(self.banner, app.game.kit, app.entry.name)
                self.due += _AWARD_TICKS
            else:
                app.go("over")
        if app.game.result == "lost" and not self.won:
            return
        if ticks == self.length:
            app.cues.sound("ui/best" if self.session.is_best else "ui/win")
        elif ticks < _COUNT and not ticks % 4:
            app.cues.sound("ui/move", 100 + 2 * ticks)
        elif _COUNT < ticks < self.length and (ticks - _COUNT) % _PITCH == 8:
            app.cues.sound("ui/accept", 60 + ticks)

    def leaving(self) -> None:
        self.app.untidy = True

    def draw(self) -> None:
        for _ in self.jobs:
            return
        ticks = min(self.ticks, _COUNT)
        if ticks != self.shown:
            self.shown = ticks
            score = self.score - self.score * (100 - ease_out(100, ticks, _COUNT)) // 100
            percent = ease_out(min(100, self.share), ticks, _COUNT)
            if self.score >= 0:
                self.text.show(as_text(score, self.app.mode.is_timed), 80)
            else:
                self.text.show(as_share(percent if self.share >= 0 else -1), 80)
            self.prizes.fill(percent)
        elif self.title and self.session.is_best and self.ticks >= self.length:
            self.title.show(b"NEW BEST!", 80)
            self.text.recolour(theme.GOLD)
            self.title = None  # type: ignore[assignment]
        else:
            self.prizes.land(self.ticks - _COUNT, _PITCH)
            if self.won:
                self.prizes.celebrate(self.ticks - self.length)


SCENE = Tally
