"""Blocks in time: gravity, lock delay, the clock, and the waits between pieces."""

from __future__ import annotations

from facets.games.blocks.handling import Handling
from facets.games.blocks.modes import ROW
from facets.games.blocks.rules import ANTICLOCKWISE, CLOCKWISE, TIME_UP, Rules
from facets.games.blocks.scoring import HARD_DROP_POINTS, SOFT_DROP_POINTS
from facets.games.blocks.sounds import Sounds

if False:  # for the type checker
    from facets.core.cues import Cues
    from facets.core.keys import Keys
    from facets.core.options import Options

# Phases.
FALLING = 0
WIPING = 1  # a clear, while the well still has its full rows
SINKING = 2  # the rest of the clear
FINALE = 3
OVER = 4

LOCK_DELAY = 30
LOCK_RESETS = 15
DROP_PROTECTION = 8  # ticks after a piece locks by itself in which Up was meant for that one
BEAT = 30  # of the countdown

_PHASE_TICKS = (0, 12, 6, 90, 0)


class Play:
    SAVED = (
        "phase",
        "age",
        "length",
        "ticks",
        "rested",
        "_resets",
        "lowest",
        "_fallen",
        "_protected",
        "handling",
        "sounds",
        "rules",
    )

    def __init__(self, rules: Rules, options: Options, cues: Cues) -> None:
        self.rules = rules
        self.options = options
        self.handling = Handling(rules.mode.modern)
        self.handling.read(options)
        self.sounds = Sounds(cues)
        self.ticks = 0  # on the game's clock
        self.countdown = 0  # while it runs, all else stands still
        self._protected = 0
        # The piece that locked last, for the view: its shape and box, and how far it was dropped.
        self.locked_shape = self.locked_x = self.locked_y = self.dropped = 0
        self.locked_at = -1  # on the game's clock
        self.enter(FALLING)
        self.begin_piece()
        self.update_speeds()

    def is_busy(self) -> bool:  # a property would slow every store to this object
        return self.countdown > 0 or FALLING < self.phase < OVER

    def clear_ticks_left(self) -> int:
        if self.phase == WIPING:
            return self.length - self.age + self._length_of(SINKING)
        return self.length - self.age if self.phase == SINKING else 0

    def count_down(self) -> None:
        self.handling.read(self.options)
        if self.phase < FINALE:
            self.countdown = 3 * BEAT

    def begin_piece(self) -> None:
        self.rested = 0  # ticks of the lock delay used up
        self._resets = LOCK_RESETS
        self.lowest = self.rules.piece.y
        self._fallen = 0  # the part of a row that gravity has built up

    def update_speeds(self) -> None:
        """Suit gravity to the level, and the tune to the height of the stack."""
        self.speed = self.rules.mode.speed(self.rules.level)
        self.sounds.set_tempo(self.rules.well)

    def tick(self, keys: Keys) -> None:
        self.handling.charge(keys, self.options.das)
        self.sounds.tick()
        if self.countdown:
            if self.countdown % BEAT == 0:
                self.sounds.play_small("blocks/count")
            self.countdown -= 1
            if not self.countdown:
                self.sounds.play_small("blocks/go")
            return
        rules = self.rules
        if keys.pressed:
            self.handling.note(keys.pressed)
        if not rules.ending:
            self.ticks += 1
            if rules.mode.time_limit:
                self.sounds.time_left(rules.mode.time_limit - self.ticks)
        if FALLING < self.phase < OVER:
            self.age += 1
            if self.age >= self.length:
                self._next_phase()
        if self.phase == FALLING and not rules.ending:
            self._steer()
        if self.phase == FALLING and not rules.ending:  # a hold may have topped out
            self._descend(keys)
        if not rules.ending and self.ticks == rules.mode.time_limit:
            rules.ending = TIME_UP
        if rules.ending and self.phase == FALLING:
            self.enter(FINALE)

    def _steer(self) -> None:
        rules = self.rules
        handling = self.handling
        if handling.hold:
            handling.hold = False
            if rules.hold():
                self.sounds.play_small("blocks/hold")
                self.begin_piece()
                if rules.ending:
                    return
        if handling.taps:
            if rules.shift(handling.taps):
                self.moved()
                self.sounds.play_small("blocks/shift")
            handling.taps = 0
        elif handling.repeat():
            # A blocked repeat stays due, so that the piece slips into the first gap.
            arr = self.options.arr
            if rules.shift(handling.repeat() * (1 if arr else rules.well.width)):
                handling.side_wait = arr
                self.moved()
        while handling.turns:
            direction = CLOCKWISE if handling.turns > 0 else ANTICLOCKWISE
            handling.turns -= direction
            if rules.turn(direction):
                self.moved()
                self.sounds.play_small("blocks/wedge" if rules.spin() else "blocks/turn")

    def moved(self) -> None:
        if self.rested and self._resets:
            self.rested = 0
            self._resets -= 1

    def _descend(self, keys: Keys) -> None:
        rules = self.rules
        if self._protected:
            self._protected -= 1
        elif keys.pressed and self.handling.hard_drop(keys):
            rows = rules.fall(rules.landing - rules.piece.y)
            rules.points += rows * HARD_DROP_POINTS
            self.lock(rows, "blocks/drop")
            return
        way = self.handling.soft_drop(keys)
        self._fallen += self.speed
        if way:
            self._fallen = max(self._fallen, way * ROW)
        rows = self._fallen // ROW
        self._fallen %= ROW
        moved = rules.fall(rows) if rows else 0
        if not rules.mode.modern:
            if rows and not moved:
                self.handling.release_down()  # or it would hurry the next piece too
                self.lock(0, "blocks/lock")
            return
        if way:
            rules.points += moved * SOFT_DROP_POINTS
        y = rules.piece.y
        if y > self.lowest:
            self.lowest = y
            self._resets = LOCK_RESETS
            self.rested = 0
        if y == rules.landing:
            if not self.options.first_pacing:  # off a ledge, a piece has a whole row's time
                self._fallen = 0
            self.rested += 1
            if self.rested > LOCK_DELAY:
                self._protected = DROP_PROTECTION
                self.lock(0, "blocks/lock")

    def lock(self, dropped: int, sound: str) -> None:
        rules = self.rules
        self.locked_shape = rules.piece.shape
        self.locked_x = rules.piece.x
        self.locked_y = rules.piece.y
        self.dropped = dropped
        self.locked_at = self.ticks
        level = rules.level
        rules.lock()
        self.sounds.locked(sound, rules.award, rules.level > level)
        if rules.award.lines:
            self._protected = 0  # the clear itself outlasts it
            self.enter(WIPING)
        else:
            self._next_piece()

    def _next_piece(self) -> None:
        if not self.rules.ending:
            self.rules.spawn()
            self.begin_piece()
        self.update_speeds()

    def _next_phase(self) -> None:
        if self.phase == WIPING:
            self.rules.remove_full()
            self.enter(SINKING)
        elif self.phase == SINKING:
            self.enter(FALLING)
            self._next_piece()
        else:
            self.enter(OVER)

    def enter(self, phase: int) -> None:
        self.phase = phase
        self.age = 0
        self.length = self._length_of(phase)
        if phase == FINALE:
            self.sounds.ended()

    def _length_of(self, phase: int) -> int:
        if self.rules.mode.is_race:  # where the clock counts, it is the same for everyone
            return _PHASE_TICKS[phase]
        return self.options.paced(_PHASE_TICKS[phase])
