"""The Twist screen: the shared board, the growing orb, and the changeover to and from the turn."""

from __future__ import annotations

import gc

from micropython import const

from facets.games.match.rules import UNLIMITED
from facets.games.match.view import MatchView, add_counter
from facets.games.twist.play import LANDING, TURNING, WINDING
from facets.ui import theme

if False:  # for the type checker
    from facets.games.match.view import Art
    from facets.games.twist.play import TwistPlay
    from facets.games.twist.turn_view import Turntable
    from facets.ui.sheets import Sheet

_GROWN = const(20)
_COLUMNS_A_FRAME = const(3)
_OFF_SCREEN = const(-200)  # a layer that starts hidden on the screen is repainted once


class TwistView(MatchView):
    play: TwistPlay

    def __init__(self, play: TwistPlay, turntable: Turntable, art: Art, grown: Sheet) -> None:
        super().__init__(play, art)
        self._turntable = turntable
        self._grown = grown.grid(_GROWN, _GROWN, y=_OFF_SCREEN)
        self._grown.hidden = True
        self.pointers.group.insert(1, self._grown)
        self._turns_seen = play.turns
        self._has_picture = self._collected = False
        self._stale_columns = 0  # on the panel, they show pixels that displayio knows nothing of
        self.score = add_counter(self.counters, 1, 28, "Score", theme.GOLD)
        self.moves = add_counter(self.counters, 30, 28, "Moves")
        self.combo = add_counter(self.counters, 59, 28, "Combo", theme.GREEN)
        self._cleared = add_counter(self.counters, 88, 28, "Orbs", theme.PALE)

    def draw(self) -> None:
        play = self.play
        rules = play.rules
        turning = play.phase == WINDING or play.phase == TURNING
        if play.turns != self._turns_seen:
            self._turns_seen = play.turns
            self._has_picture = False
            self._stale_columns = rules.board.size
        if turning:
            self._prepare_turn()
        elif self._stale_columns:
            self._hand_back()
        MatchView.draw(self)
        self.pointers.group.y = _OFF_SCREEN if turning or play.phase == LANDING else 0
        if play.picked == self._grown.hidden:
            self._draw_grown()
        self.score.show_number(rules.score)
        self.moves.show_number(
            rules.moves_made if rules.moves_left == UNLIMITED else rules.moves_left
        )
        self.combo.show_number(rules.combo)
        self._cleared.show_number(rules.gems_cleared)

    def painted(self) -> None:
        if self.play.phase == TURNING:
            self._turntable.send(self.play.angle())

    def _prepare_turn(self) -> None:
        """Two slow jobs, a frame each."""
        if not self._has_picture:
            self._has_picture = True
            self._collected = False
            self._turntable.take_picture()
            self.points.clear()
        elif self.play.phase == WINDING and not self._collected:
            self._collected = True
            gc.collect()  # so that no collection falls in the turn, which has no time to spare

    def _hand_back(self) -> None:
        """Have displayio repaint the board, a few columns a frame: all at once takes 50 ms."""
        for _ in range(min(_COLUMNS_A_FRAME, self._stale_columns)):
            self._stale_columns -= 1
            self.board_view.columns.show_column(self._stale_columns)

    def _draw_grown(self) -> None:
        play = self.play
        columns = self.board_view.columns
        overhang = (_GROWN - columns.cell_size) // 2
        self._grown.x = columns.left_of(play.cursor) - overhang
        self._grown.y = columns.top_of(play.cursor) - overhang
        self._grown[0] = play.rules.board.colours[play.cursor]
        self._grown.hidden = not play.picked
