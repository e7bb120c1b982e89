"""The Gems screen: the shared board, with counters to suit the mode."""

from __future__ import annotations

from facets.core.clock import TICKS_PER_SECOND
from facets.games.gems.play import HURRY_TICKS
from facets.games.gems.rules import NO_CLOCK
from facets.games.match.rules import UNLIMITED
from facets.games.match.view import MatchView, add_counter
from facets.ui import theme

if False:  # for the type checker
    from facets.games.gems.goals_view import GoalsPanel
    from facets.games.gems.play import GemsPlay
    from facets.games.match.view import Art

_FEW_MOVES = 5


class GemsView(MatchView):
    play: GemsPlay

    def __init__(self, play: GemsPlay, art: Art) -> None:
        rules = play.rules
        self.goals: GoalsPanel | None = None
        if rules.goals:
            from facets.games.gems.goals_view import GoalsPanel

            self.goals = GoalsPanel(rules.goals)
        super().__init__(play, art)
        group = self.counters
        height, pitch = (24, 25) if rules.goals else (28, 29)
        caption = "Moves" if rules.time_left == NO_CLOCK else "Time"
        self.score = add_counter(group, 1, height, "Score", theme.GOLD)
        self.limit = add_counter(group, 1 + pitch, height, caption)
        self.combo = add_counter(group, 1 + 2 * pitch, height, "Combo", theme.GREEN)
        self.urgent = False
        self._score_shown = -1
        if self.goals:
            group.append(self.goals.group)
        else:
            self._cleared = add_counter(group, 1 + 3 * pitch, height, "Gems", theme.PALE)

    def draw(self) -> None:
        MatchView.draw(self)
        rules = self.play.rules
        if rules.score != self._score_shown:  # the rest changes only with it
            self._score_shown = rules.score
            self.score.show_number(rules.score)
            self.combo.show_number(rules.combo)
            if self.goals:
                self.goals.draw(rules.score)
            else:
                self._cleared.show_number(rules.gems_cleared)
        if rules.time_left != NO_CLOCK:
            self.limit.show_time((rules.time_left + TICKS_PER_SECOND - 1) // TICKS_PER_SECOND)
            urgent = rules.time_left <= HURRY_TICKS
        else:
            endless = rules.moves_left == UNLIMITED
            self.limit.show_number(rules.moves_made if endless else rules.moves_left)
            urgent = 0 <= rules.moves_left <= _FEW_MOVES
        if urgent != self.urgent:
            self.urgent = urgent
            self.limit.recolour(theme.RED if urgent else theme.WHITE)

    def ending_text(self) -> bytes:
        if self.play.rules.result() == "won":
            return b"LEVEL WON!"
        return b"TIME'S UP!" if self.play.rules.time_left == 0 else super().ending_text()

    def banner_text(self) -> bytes:
        return self.play.praise
