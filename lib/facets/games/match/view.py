"""The whole screen of a match-three game, but for its counters."""

from __future__ import annotations

import displayio

from facets.games.match.board_view import BoardView
from facets.games.match.column_view import LEFT, SIZE, TOP
from facets.games.match.hud_view import Banner, FloatingPoints
from facets.games.match.play import ENDING, STUCK
from facets.games.match.pointer_view import Pointers
from facets.ui import icons, widgets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from facets.games.match.play import MatchPlay
    from facets.ui.sheets import Sheet

_HINTS = f"{icons.A}+{icons.PAD}Swap {icons.SELECT}Hint {icons.START}Pause"


class MatchView:
    def __init__(self, play: MatchPlay, sheet: Sheet, selectors: str) -> None:
        self.play = play
        self.board_view = BoardView(play, sheet)
        self.pointers = Pointers(play, self.board_view.columns, selectors)
        self.points = FloatingPoints()
        self.banner = Banner()
        self.counters = displayio.Group()
        self._waves_seen = 0
        self.group = displayio.Group()
        for layer in (
            widgets.hints(_HINTS).grid,
            self.counters,
            widgets.frame(LEFT - 2, TOP - 2, SIZE + 4, SIZE + 4),
            self.board_view.group,
            self.pointers.group,
            self.points.grid,
            self.banner.group,
        ):
            self.group.append(layer)

    def reveal(self) -> None:
        """Draw all of the board. Only for a frame that repaints the whole screen anyway."""
        self._waves_seen = self.play.waves
        self.board_view.reveal()
        self.pointers.draw(glide=False)

    def draw(self) -> None:
        play = self.play
        self.board_view.draw()
        self.pointers.draw()
        if play.waves != self._waves_seen:
            self._waves_seen = play.waves
            self._float_points()
        if self.points.showing:
            self.points.draw(play.ticks)
        if play.phase == STUCK:
            self.banner.show(b"RESHUFFLE")
        else:
            self.banner.show(self.ending_text() if play.phase == ENDING else self.banner_text())

    def _float_points(self) -> None:
        rules = self.play.rules
        columns = self.board_view.columns
        # In the middle of a run of three, or where specials were swapped.
        cell = rules.wave[1] if rules.board.matched_count else self.play.target
        centre = columns.left_of(cell) + columns.cell_size // 2
        self.points.launch(rules.wave_points(), centre, columns.top_of(cell), self.play.ticks)

    # What a game may change

    def ending_text(self) -> bytes:
        return b"MOVES USED"

    def banner_text(self) -> bytes:
        return b""
