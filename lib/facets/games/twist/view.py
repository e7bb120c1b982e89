"""The Twist screen: the shared board, its boxes, and the orb that grows when it is picked."""

from __future__ import annotations

from displayio import TileGrid
from micropython import const

from facets.games.match.art_view import Art, small_sheet
from facets.games.match.play import READY
from facets.games.match.rules import UNLIMITED
from facets.games.match.score_view import ScoreBox
from facets.games.match.view import MatchView
from facets.games.twist.turn_view import SCENERY, TurningMotion
from facets.modules import FROM_SOURCE, forget_parts

if False:  # for the type checker
    from facets.games.match.motion_view import Motion
    from facets.games.twist.game import Twist
    from facets.ui.canvas import Canvas

_GROWN = const(20)
_OFF_SCREEN = const(-200)  # a layer that starts hidden on the screen is repainted once


def make_view(game: Twist, canvas: Canvas) -> TwistView:
    art = Art(game.sheets, 16, 7)
    art.load(game.rules)
    if FROM_SOURCE:  # so that their code goes with the view: a page needs the room
        forget_parts("games.match.meter games.twist.view")
    return TwistView(TurningMotion(game.play, art, canvas), game.kit.best)


class TwistView(MatchView):
    path, inks = SCENERY

    def __init__(self, motion: Motion, best: int) -> None:
        super().__init__(motion)
        bitmap, palette = small_sheet("twist/grown", 6 * _GROWN, _GROWN)
        self.grown = TileGrid(bitmap, pixel_shader=palette, tile_width=_GROWN, y=_OFF_SCREEN)
        self.grown_cell = 0
        group = motion.still.group
        group.insert(len(group) - 1, self.grown)  # under the hand
        self.score = -1
        endless = self.play.rules.moves_left == UNLIMITED
        self.number = 1  # of the scenery, unless that goes by the level
        self.scores = ScoreBox(self, best, b"" if endless else b"Moves")
        self.moves = self.scores.limit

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
        if self.moves:
            self.moves.show_number(rules.moves_left)
        elif self.still:
            self.scores.rest()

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
