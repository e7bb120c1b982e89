"""The Twist screen: the shared board, its boxes, and the orb that grows when it is picked."""

from __future__ import annotations

from micropython import const

from facets.games.match.play import READY
from facets.games.match.rules import UNLIMITED
from facets.games.match.score_view import ScoreBox
from facets.games.match.view import MatchView, add_box, add_counter
from facets.ui import theme
from facets.ui.sheets import Sheet

if False:  # for the type checker
    from facets.games.match.motion_view import Motion

_GROWN = const(20)
_OFF_SCREEN = const(-200)  # a layer that starts hidden on the screen is repainted once


class TwistView(MatchView):
    def __init__(self, motion: Motion, best: int) -> None:
        super().__init__(motion)
        self.grown = Sheet("twist/grown", 6 * _GROWN, _GROWN).grid(_GROWN, _GROWN, y=_OFF_SCREEN)
        self.grown_cell = 0
        group = motion.still.group
        group.insert(len(group) - 1, self.grown)  # under the hand
        self.score = -1
        self.scores = ScoreBox(self.panel, best)
        add_box(self.panel, 59, 28)
        self.moves = add_counter(self.panel, 63, b"Moves")
        add_box(self.panel, 89, 28)
        self.combo = add_counter(self.panel, 93, b"Combo", theme.GREEN)

    def draw(self) -> None:
        MatchView.draw(self)
        play = self.play
        rules = play.rules
        cell = play.cursor if play.picked and play.phase == READY else 0
        if cell != self.grown_cell:
            self.grown_cell = cell
            self._draw_grown()
        if rules.score != self.score:
            self.score = rules.score
            self.scores.show(rules.score)
            self.combo.show_number(rules.combo)
        endless = rules.moves_left == UNLIMITED
        self.moves.show_number(rules.moves_made if endless else rules.moves_left)

    def _draw_grown(self) -> None:
        still = self.motion.still
        cell = self.grown_cell
        if not cell:
            self.grown.y = _OFF_SCREEN
            return
        overhang = (_GROWN - still.art.size) // 2
        self.grown.x = still.left_of(cell) - overhang
        self.grown.y = still.top_of(cell) - overhang
        self.grown[0] = self.play.rules.board.colours[cell]
