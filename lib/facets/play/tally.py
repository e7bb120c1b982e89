"""The top of the results: the score counts up towards the best, and then the stars land."""

from __future__ import annotations

from micropython import const

from facets.core import scores
from facets.core.easing import ease_out
from facets.play.prizes import Prizes
from facets.ui import headings, theme
from facets.ui.text import CENTRE

if False:  # for the type checker
    from facets.play.program import GameProgram
    from facets.ui.page import Page

_COUNT = const(40)  # ticks
_PITCH = const(18)  # from one star to the next


class Tally:
    def __init__(self, app: GameProgram, page: Page, first: bool) -> None:
        game = self.game = app.game
        best = game.kit.best
        score = self.score = max(0, min(game.score, scores.MAX_SCORE))
        is_time = self.is_timed = app.mode.is_timed
        level = game.LEVELS and game.level_in_play()
        self.valid = game.result == "won" or not is_time
        gap = best - score if is_time else score - best
        self.best = bool(best and gap > 0 and (game.result == "won" or not (is_time or level)))
        share = game.progress() if game.result == "lost" else -1
        shown = scores.as_text(best, is_time)
        if self.best:
            self.text = "New best! Was " + shown
        elif share >= 0:
            self.text = f"{share}% of the way" + (", so close" if share > 74 else "")
        elif best:
            self.text = ("Level's best " if level else "Best to beat ") + shown
        else:
            self.text = "" if app.session.place is None else "Now beat it!"
        if share < 0 and self.valid and best and score:
            share = 100 * best // score if is_time else score // (best // 100 + 1)
        self.share = 100 if self.best or (game.result != "lost" and not best) else share
        self.line = page.add_line(47, "", theme.GREEN if self.best else theme.PALE)
        self.prizes = Prizes(page.group, game.rating())
        self.prizes.meter.y = 43 if self.share >= 0 else -200
        text = scores.as_text(score, is_time) if self.valid else "-:--.--"
        self.centre = (self.prizes.right + 152) // 2
        scale = 2 if 2 * headings.width(text) <= 152 - self.prizes.right else 1
        self.heading = headings.Heading(text, self.centre, 31 - 4 * scale, scale=scale)
        page.group.append(self.heading)
        self.length = _COUNT + _PITCH * max(0, game.rating())
        self.still = not first or app.options.first_pacing or app.options.reduced_motion
        self.ticks = self.length if self.still else 0
        self.shown = -1
        if first and (self.still or game.result == "lost"):
            self.sound()

    @property
    def busy(self) -> bool:
        return self.ticks < self.length

    @property
    def finished(self) -> bool:
        """Whether the jingle is over too."""
        return self.ticks > self.length + 90

    def sound(self) -> None:
        lost = self.game.result == "lost"
        self.game.kit.cues.sound("ui/best" if self.best else "ui/lose" if lost else "ui/win")

    def tick(self, hurry: bool) -> None:
        self.ticks = self.length if hurry and self.busy else min(self.ticks + 1, 999)
        ticks = self.ticks
        if self.still or ticks > self.length or (self.game.result == "lost" and not self.best):
            return
        if ticks == self.length:
            self.sound()
        elif ticks < _COUNT and not ticks % 4:
            self.game.kit.cues.sound("ui/move", 100 + 2 * ticks)
        elif ticks > _COUNT and (ticks - _COUNT) % _PITCH == 8:
            self.game.kit.cues.sound("ui/accept", 60 + ticks)

    def draw(self) -> None:
        ticks = min(self.ticks, _COUNT)
        if ticks != self.shown:
            self.shown = ticks
            if self.valid:
                score = self.score - self.score // 256 * (256 - ease_out(256, ticks, _COUNT))
                score -= self.score % 256 * (_COUNT - ticks) // _COUNT
                self.heading.show(scores.as_text(score, self.is_timed), self.centre)
            self.prizes.fill(ease_out(max(0, min(100, self.share)), ticks, _COUNT))
        elif self.text and not self.busy:
            self.line.show(self.text, CENTRE)
            self.heading.recolour(theme.GOLD if self.best else theme.WHITE)
            self.text = ""
        self.prizes.land(self.ticks - _COUNT if not self.still else 999, _PITCH)
        if self.best or self.game.result == "won":
            self.prizes.celebrate(self.ticks - self.length if not self.still else 999)
