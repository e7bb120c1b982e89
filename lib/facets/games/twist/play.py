"""The turn that follows every cascade."""

from __future__ import annotations

from micropython import const

from facets.core.easing import ease_both, hop
from facets.core.keys import B
from facets.core.options import HINTS_ON
from facets.games.match.play import BURSTING, ENDING, RETURNING, MatchPlay

if False:  # for the type checker
    from facets.core.keys import Keys
    from facets.games.twist.rules import TwistRules

WINDING = ENDING + 1  # the view makes ready
TURNING = ENDING + 2
LANDING = ENDING + 3  # the view hands the board back to displayio

_QUARTER_TURN = const(900)  # angles are in tenths of a degree
_WINDING_TICKS = const((3, 4))  # today, and at the first release's pace
_TURN_TICKS = const((22, 34))
_SWING = const(3)  # quarters of it, before the bounce
_STOPPED_TICKS = const(2)  # at its end
_LANDING_TICKS = const(6)
_HURRIED_TICKS = const(3)  # for each real one
_BOUNCE = const(55)


class TwistPlay(MatchPlay):
    SAVED = MatchPlay.SAVED + ("hurried",)
    RESTS_AFTER_FALLING = False  # it turns
    HINT_SECONDS = (8, 8)  # with hints on, the hand also comes at once after each turn
    rules: TwistRules

    def start(self) -> None:
        super().start()
        self.hurried = False
        self.turns = 0

    def angle(self) -> int:
        """It swings round, strikes its stop, and bounces back off it."""
        ticks = self.length * _SWING // 4
        if self.clock < ticks:
            # Only the first five sixths of the curve, so that it arrives with some speed.
            whole = ticks * 6 // 5
            share = ease_both(1000, self.clock, whole)
            return _QUARTER_TURN * share // ease_both(1000, ticks, whole)
        rest = self.length - ticks - _STOPPED_TICKS
        return _QUARTER_TURN - hop(_BOUNCE, self.clock - ticks, rest)

    def tick(self, keys: Keys) -> None:
        if keys.pressed & B and self.phase > ENDING:
            self.hurried = True
        if self.phase == BURSTING:  # so that a fall keeps its manner, whatever a pause changes
            self.by_rows = bool(self.options.fall_by_rows)
        elif self.phase == TURNING:
            before = self.clock
            if self.hurried:
                self.clock = min(self.clock + _HURRIED_TICKS - 1, self.length - 1)
            if before < self.length * _SWING // 4 <= self.clock + 1:
                self.cues.sound("twist/land")
        MatchPlay.tick(self, keys)

    def is_moving(self, cell: int) -> bool:
        if self.phase > ENDING:
            return self.phase < LANDING  # of any two neighbours, the turn moves at least one
        return MatchPlay.is_moving(self, cell)

    def hand_over(self) -> None:
        back = self.phase == RETURNING
        super().hand_over()
        self.hinting = self.options.hints == HINTS_ON and not back

    def wave_sound(self) -> str:
        length = self.rules.longest_run
        return (
            "match/colour" if length > 4 else "match/line" if length == 4 else super().wave_sound()
        )

    def cascade_ended(self) -> None:
        self.hurried = False
        self.cues.sound("twist/turn")
        self.begin(WINDING, _WINDING_TICKS[self.options.first_pacing])

    def end_phase(self) -> None:
        if self.phase == WINDING and not self.options.reduced_motion:
            self.begin(TURNING, self.options.paced(_TURN_TICKS[self.options.first_pacing]))
        elif self.phase == WINDING or self.phase == TURNING:
            self.rules.turn()
            self.turns += 1
            self.changes += 1
            self.land()
        else:
            super().end_phase()

    def land(self) -> None:
        self.begin(LANDING, _LANDING_TICKS)
