"""What every mode's screen has in Gems. points_view.py and goals_view.py add the boxes."""

from __future__ import annotations

from micropython import const

from facets.games.match.play import ENDING
from facets.games.match.view import MatchView
from facets.ui import theme

if False:  # for the type checker
    from typing import Any

    from facets.games.gems.play import GemsPlay

_FEW_MOVES = const(5)


class GemsView(MatchView):
    path = "sprites/gems/scene%d.raw"
    inks = (0x70D050, 0x40D0E0, 0xD060D8, 0xF09838, 0xB8D0F8)
    play: GemsPlay
    limit: Any = None  # a Text of the moves or the time that is left, if either is
    low = False  # whether that is red
    score = -1  # on show

    def is_due(self) -> bool:
        """Whether the score has changed, unless this frame has a wave to work out."""
        if self.play.rules.score == self.score or self.motion.jobs == 2:
            return False
        self.score = self.play.rules.score
        return True

    def show_moves(self) -> None:
        self.limit.show_number(self.play.rules.moves_left)
        if self.play.rules.moves_left <= _FEW_MOVES and not self.low:
            self.low = True
            self.limit.recolour(theme.RED)

    def choose(self) -> int:
        rules = self.play.rules
        if self.play.phase != ENDING:
            return self.play.praise + 3 if self.play.praise else -1
        return 2 if rules.result() == "won" else 3 if rules.time_left == 0 else 1
