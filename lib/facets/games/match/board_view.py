"""Shows each phase of a move on the columns."""

from __future__ import annotations

import displayio
from micropython import const

from facets.games.match import column_view as pictures
from facets.games.match import play as phases
from facets.games.match import timing
from facets.games.match.column_view import NOTHING, RING, STAR, Columns
from facets.games.match.sprites_view import Sparks, Swap

if False:  # for the type checker
    from facets.games.match.play import MatchPlay
    from facets.games.match.view import Art

_STAGE_TICKS = const(3)
# By cause: a cell's picture at each stage of its burst.
_BURSTS = (
    (),
    (STAR, STAR, RING, NOTHING),
    (pictures.ROW_BEAM, pictures.ROW_BEAM, RING, NOTHING),
    (pictures.COLUMN_BEAM, pictures.COLUMN_BEAM, RING, NOTHING),
    (STAR, pictures.FIRE, pictures.FIRE, NOTHING),
    (pictures.PRISM_PICTURE, pictures.PRISM_PICTURE, STAR, NOTHING),
)
_LAST_STAGE = const(3)
_UNDRAWN = const(255)
_AT_REST = const(254)


class BoardView:
    def __init__(self, play: MatchPlay, art: Art) -> None:
        self.play = play
        self.board = play.rules.board
        self.columns = Columns(self.board, art.pieces)
        self.sparks = Sparks(art.sparks)
        self.swap = Swap(play, self.columns)
        self.group = displayio.Group()
        for layer in (self.columns.group, self.swap.group, self.sparks.group):
            self.group.append(layer)
        # What each column shows of the phase, so that it is drawn only when that changes.
        self._stages = bytearray(self.board.size)
        self.phase = phases.READY
        self._phases_seen = -1

    def reveal(self) -> None:
        play = self.play
        if play.phase == phases.FALLING:
            self._change_phase()
        for x in range(self.board.size):
            if play.phase == phases.FALLING:
                self._draw_falling(x, self.board.size)
            elif play.phase != phases.DEALING:
                self.columns.show_column(x)

    def draw(self) -> None:
        play = self.play
        if play.phases != self._phases_seen:
            self._change_phase()
        phase = play.phase
        if phase == phases.READY:
            pass
        elif phase == phases.FALLING:
            self._draw_fall()
        elif phase == phases.BURSTING:
            self._draw_burst()
        elif phase == phases.SWAPPING or phase == phases.RETURNING:
            self.swap.draw()
        elif phase == phases.DEALING:
            self._draw_deal()
        if self.sparks.flying:
            self.sparks.draw(play.ticks)

    def _change_phase(self) -> None:
        """Finish whatever a slow frame skipped of the old phase, and set up the new one."""
        play = self.play
        columns = self.columns
        unfinished = self.phase == phases.FALLING or self.phase == phases.DEALING
        for x in range(self.board.size):
            if unfinished and self._stages[x] != _AT_REST:
                columns.show_column(x)
            self._stages[x] = _UNDRAWN
        self.swap.change_phase()
        if play.phase == phases.BURSTING:
            self._show_new_specials()
        self.phase = play.phase
        self._phases_seen = play.phases

    def _show_new_specials(self) -> None:
        rules = self.play.rules
        for index in range(rules.board.matched_count):
            cell = rules.board.matched[index]
            if not rules.causes[cell]:
                self.columns.show_gem(cell)

    def _draw_deal(self) -> None:
        for x in range(self.board.size):
            age = self.play.clock - x * phases.DEAL_COLUMN_TICKS
            stage = _UNDRAWN if age < 0 else 0 if age < phases.DEAL_SPARKLE_TICKS else _AT_REST
            if stage != self._stages[x]:
                self._stages[x] = stage
                if stage == _AT_REST:
                    self.columns.show_column(x)
                else:
                    self.columns.fill_column(x, RING)

    def _draw_burst(self) -> None:
        play = self.play
        stagger = play.stagger
        causes = play.rules.causes
        stride = self.board.stride
        for x in range(self.board.size):
            if play.clock < stagger.starts[x] or not stagger.bottoms[x]:
                continue
            stage = min(play.age(x) // _STAGE_TICKS, _LAST_STAGE)
            before = self._stages[x]
            if stage == before:
                continue
            self._stages[x] = stage
            for y in range(stagger.tops[x], stagger.bottoms[x]):
                cell = (y + 1) * stride + x
                burst = _BURSTS[causes[cell]]
                if burst and (before == _UNDRAWN or burst[stage] != burst[before]):
                    self.columns.show(cell, burst[stage])
                    if stage == 0 and not play.options.reduced_motion:
                        self._throw_sparks(cell)

    def _throw_sparks(self, cell: int) -> None:
        columns = self.columns
        x = columns.left_of(cell) + columns.cell_size // 2
        y = columns.top_of(cell) + columns.cell_size // 2
        count = 3 if self.play.rules.wave_size < 4 else 2 if self.play.rules.wave_size < 7 else 1
        self.sparks.throw(x, y, self.board.colours[cell], count, self.play.ticks)

    def _draw_fall(self) -> None:
        play = self.play
        for x in range(self.board.size):
            rows = play.stagger.bottoms[x]
            if not rows:
                self._stages[x] = _AT_REST
            elif play.clock > play.stagger.starts[x] and self._stages[x] != _AT_REST:
                self._draw_falling(x, rows)

    def _draw_falling(self, x: int, rows: int) -> None:
        play = self.play
        columns = self.columns
        age = max(0, play.age(x))
        drop = self.board.drops[self.board.stride + x]
        fallen = min(columns.in_slices(timing.fallen(age, play.by_rows)), drop * columns.slices)
        hop = 0
        if drop and not play.options.reduced_motion:
            hop = columns.in_slices(timing.bounce(age, drop, play.by_rows))
        if fallen - hop != self._stages[x]:
            self._stages[x] = fallen - hop
            columns.show_falling(x, rows, fallen, hop)
        if age >= timing.duration(drop, play.by_rows):
            self._stages[x] = _AT_REST
