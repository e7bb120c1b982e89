"""The Gems screen: the shared board, with boxes to suit the mode."""

from __future__ import annotations

from micropython import const

from facets.core.clock import TICKS_PER_SECOND
from facets.games.gems.play import BLITZ_TICKS, HURRY_TICKS
from facets.games.match.boxes import METER_WIDTH, Meter, add_counter
from facets.games.match.play import ENDING
from facets.games.match.view import MatchView
from facets.ui import icons, theme
from facets.ui.scene import set_tile
from facets.ui.text import RIGHT

if False:  # for the type checker
    from typing import Any

    from facets.games.gems.goals import Goals
    from facets.games.gems.play import GemsPlay
    from facets.games.match.motion_view import Motion
    from facets.ui.text import Text

_FEW_MOVES = const(5)


class GemsView(MatchView):
    path = "sprites/gems/scene%d.raw"
    inks = (0x70D050, 0x40D0E0, 0xD060D8, 0xF09838, 0xB8D0F8)
    play: GemsPlay
    # On a journey, goals_view.py fills these in.
    lines: list[Text]  # one for each goal
    stars: Text
    text: Text  # the score

    def __init__(self, motion: Motion, best: int) -> None:
        super().__init__(motion)
        rules = self.play.rules
        self.number = 2  # with no scenery, the rims are magenta
        self.low = False
        self.score = -1
        self.meter: Any = None
        self.limit: Any = None
        if rules.goals:
            return
        from facets.games.match.score_view import ScoreBox

        self.scores = ScoreBox(self, best, rules.moves_left < 0 and rules.time_left < 0)
        if rules.time_left >= 0:
            self.limit = add_counter(self.panel, 62, b"Time")
            self.meter = Meter(self.panel, 83, theme.GREEN)
        elif rules.moves_left >= 0:
            self.limit = add_counter(self.panel, 66, b"Moves")

    def draw(self) -> None:
        MatchView.draw(self)
        rules = self.play.rules
        # The rest changes only with the score, but not in the frame that works a wave out.
        if rules.score != self.score and self.motion.jobs < 2:
            self.score = rules.score
            if rules.goals:
                self.show(rules.goals, rules.score)
            else:
                self.scores.show(rules.score)
        if not self.limit:
            if self.still:
                self.scores.rest()
            return
        if rules.time_left >= 0:
            left = rules.time_left
            self.limit.show_time((left + TICKS_PER_SECOND - 1) // TICKS_PER_SECOND)
            left = (left * METER_WIDTH + BLITZ_TICKS - 1) // BLITZ_TICKS
            self.meter.show(left if left < METER_WIDTH else METER_WIDTH)
            low = rules.time_left <= HURRY_TICKS
        else:
            self.limit.show_number(rules.moves_left)
            low = rules.moves_left <= _FEW_MOVES
        if low != self.low:
            self.low = low
            self.limit.recolour(theme.RED if low else theme.WHITE)
            if rules.time_left >= 0:
                self.meter.recolour(theme.RED if low else theme.GREEN)

    def show(self, goals: Goals, score: int) -> None:
        self.text.show_number(score)
        for line, goal in zip(self.lines, goals.asked):
            left = goals.left(goal, score)
            if left:
                line.show_number(left)
            else:
                line.recolour(theme.GREEN)
                line.show(icons.TICK, RIGHT)
        # The first star is for meeting the goals. The meter reaches the others at their scores.
        low = goals.two_stars
        top = goals.three_stars
        if score < low:
            self.meter.show(score * METER_WIDTH // 2 // low)
        elif score < top:
            self.meter.show((score + top - 2 * low) * METER_WIDTH // 2 // (top - low))
        else:
            self.meter.show(METER_WIDTH)
        for at, done in enumerate((goals.are_met(score), score >= low, score >= top)):
            set_tile(self.stars.grid, 2 * at, ord(icons.STAR if done else icons.NO_STAR))

    def choose(self) -> int:
        rules = self.play.rules
        if self.play.phase != ENDING:
            return self.play.praise + 3 if self.play.praise else -1
        return 2 if rules.result() == "won" else 3 if rules.time_left == 0 else 1
