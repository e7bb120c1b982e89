"""The cursor, and the phases that a move goes through."""

from __future__ import annotations

from micropython import const

from facets.core.clock import TICKS_PER_SECOND
from facets.core.keys import DIRECTIONS, SELECT, A, B
from facets.core.options import HINTS_LATE, HINTS_OFF
from facets.games.match import timing
from facets.games.match.board import HOLE, WALL

if False:  # for the type checker
    from facets.core.cues import Cues
    from facets.core.keys import Keys
    from facets.core.options import Options
    from facets.games.match.rules import MatchRules

# Phases. A game may add its own after ENDING.
READY = const(0)
DEALING = const(1)
SWAPPING = const(2)
RETURNING = const(3)
BURSTING = const(4)
FALLING = const(5)
STUCK = const(6)
ENDING = const(7)

_SWAP_TICKS = const(10)
_FEW_MOVES = const(3)

_SOUNDS = const(("match/clear1", "match/clear2", "match/clear3"))
_GLOWS = const((0x2060FF, 0x20FF60, 0xFFE020, 0xFF7010, 0xFF20C0))


class MatchPlay:
    # Older saves have a number under 256 for `kept`, and go on past the rules' last field.
    SAVED: tuple[str, ...] = (
        "phase",
        "clock",
        "length",
        "kept",
        "by_rows",
        "cursor",
        "picked",
        "source",
        "target",
        "hinting",
        "idle_ticks",
    )
    RESTS_AFTER_FALLING = True
    HINT_SECONDS = (8, 20)  # of idling, with hints on and with hints later

    def __init__(self, rules: MatchRules, cues: Cues, options: Options) -> None:
        self.rules = rules
        self.cues = cues
        self.options = options
        self.delays = bytearray(len(rules.causes))  # the age at which each cell bursts
        # These only count up, so that the view can tell what has happened since it last drew.
        self.ticks = self.phases = self.changes = 0  # the last are those of the board
        self.length = 0

    def start(self) -> None:
        self.cursor = self.source = self.target = self.rules.board.cell(3, 3)
        self.picked = self.hinting = self.by_rows = self.given_up = False
        self.idle_ticks = 0
        self.kept = 0  # a swap entered during an animation: its source * 256 + its target
        self.deal()

    def resume(self) -> None:
        """Work out what a save leaves out."""
        if self.kept < 256:
            self.kept = 0
        self.rules.moves.find()
        self.plan()
        self.set_tempo()

    def set_tempo(self) -> None:
        """The music hurries through the last moves."""
        self.cues.music_tempo(120 if 0 <= self.rules.moves_left <= _FEW_MOVES else 100)

    def result(self) -> str | None:
        if self.phase == ENDING or self.given_up:
            return self.rules.result() or "finished"
        return None

    def age(self) -> int:
        """How far the phase's motion has got, in ticks as at normal speed."""
        ticks = self.length - self.rest
        return self.clock * self.full_age // ticks if self.clock < ticks else self.full_age

    def hinted_move(self) -> int:
        """An index into `rules.moves`: not always the top left one, and using up no randomness."""
        return self.rules.moves_made % self.rules.moves.count

    def tick(self, keys: Keys) -> None:
        self.ticks = (self.ticks + 1) & 0xFFFF
        if self.clock < self.length:
            # Here, since a replay says how it is paced only once the first deal has begun.
            if self.phase == DEALING and not self.clock and self.options.first_pacing:
                self.length = 2 * self.rules.board.size + 4
            self.clock += 1
            if self.clock == self.length:
                self.end_phase()
        if keys.pressed:
            self.hinting = False
            self.idle_ticks = 0
        if self.kept:
            self._hold_swap()
        if self.picked and self.phase != READY and self.is_moving(self.cursor):
            self.picked = False
        if self.phase == READY or not (self.phase == ENDING or self.options.first_pacing):
            self.choose(keys)
        elif keys.dx or keys.dy:
            self.move(keys)

    def choose(self, keys: Keys) -> None:
        if keys.pressed & A:
            self.picked = not self.picked and self.rules.can_lift(self.cursor)
            locked = not self.rules.can_lift(self.cursor)
            self.cues.sound("ui/refuse" if locked else "match/pick", 100 if self.picked else 80)
        elif keys.pressed & B:
            self.picked = False
            self.kept = 0
        if not (self.picked or keys.held & A):
            if keys.dx or keys.dy:
                self.move(keys)
        elif keys.pressed & DIRECTIONS:  # a fresh push: a repeat must never swap
            keys.stop_repeating()
            self._enter_swap(self.cursor + keys.dx + keys.dy * self.rules.board.stride)
            return
        if self.phase != READY:
            return
        if keys.pressed & SELECT:
            self.hinting = True
        elif not self.hinting and self.options.hints != HINTS_OFF:
            self.idle_ticks += 1
            seconds = self.HINT_SECONDS[self.options.hints == HINTS_LATE]
            self.hinting = self.idle_ticks >= seconds * TICKS_PER_SECOND

    def move(self, keys: Keys) -> None:
        board = self.rules.board
        cell = self.cursor + keys.dx + keys.dy * board.stride
        if board.colours[cell] != WALL:
            self.cursor = cell

    def _enter_swap(self, target: int) -> None:
        if not (self.rules.can_lift(self.cursor) and self.rules.can_lift(target)):
            self.cues.sound("ui/refuse")
            return
        self.kept = self.cursor << 8 | target
        self.cursor = target
        self.picked = False
        self._hold_swap()

    def _hold_swap(self) -> None:
        """Play the kept swap if the board is at rest, or forget it if either gem is on the move."""
        source = self.kept >> 8
        target = self.kept & 255
        if self.phase == READY:
            self.kept = 0
            self.source = source
            self.target = target
            self.cues.sound("match/swap")
            self.begin(SWAPPING, self.options.paced(_SWAP_TICKS))
        elif self.is_moving(source) or self.is_moving(target):
            self.kept = 0

    def is_moving(self, cell: int) -> bool:
        """Whether its gem has yet to come to rest in this phase."""
        if self.phase == SWAPPING or self.phase == RETURNING:
            swapped = cell == self.source or cell == self.target
            return swapped and self.clock < self.length - self.rest
        if self.phase == BURSTING:
            return self.rules.causes[cell] != 0
        rows = self.rules.board.drops[cell] if self.phase == FALLING or self.phase == DEALING else 0
        return rows > 0 and self.age() < timing.landing_age(rows, self.by_rows)

    def begin(self, phase: int, length: int) -> None:
        self.phase = phase
        self.phases += 1
        self.clock = 0
        self.length = length
        self.plan()

    def plan(self) -> None:
        """Set `full_age`, at which the phase's motion ends, and `rest`, the ticks after it."""
        phase = self.phase
        board = self.rules.board
        self.full_age = _SWAP_TICKS
        self.rest = 0
        if phase == BURSTING:
            self.full_age = timing.spread(self.rules, self.delays, self.target)
        elif phase == FALLING or phase == DEALING:
            self.full_age = timing.fall_ticks(max(board.drops), self.by_rows)
            if phase == DEALING or (self.RESTS_AFTER_FALLING and not board.find_runs()):
                # Time for the view to hand the board back to displayio, two columns a frame.
                for x in range(board.size):
                    self.rest += (
                        board.drops[x] + board.drops[x + board.stride] > 0 or self.rules.combo > 1
                    )
                self.rest = 4 + (self.rest + 1) // 2
        elif phase == RETURNING:
            self.rest = 2
        elif phase != SWAPPING and not self.is_moving(self.cursor):
            self.rest = self.length

    def end_phase(self) -> None:
        phase = self.phase
        rules = self.rules
        if phase == SWAPPING:
            if rules.swap(self.source, self.target):
                self._begin_burst()
                return
            if self.cursor == self.target:
                self.cursor = self.source
            self.cues.sound("ui/refuse")
            self.begin(RETURNING, self.options.paced(_SWAP_TICKS))
        elif phase == BURSTING:
            rules.collapse()
            self._begin_wave(FALLING)
        elif phase == FALLING:
            if rules.next_wave():
                self._begin_burst()
            else:
                self.cascade_ended()
        elif phase == STUCK:
            rules.reshuffle()
            self.deal()
        elif phase != ENDING:
            self.hand_over()

    def hand_over(self) -> None:
        """The board is at rest: end the game, reshuffle, or give the player the turn."""
        self.idle_ticks = 0
        self.set_tempo()
        if self.rules.result():
            self.picked = self.hinting = False
            self.kept = 0
            self.begin(ENDING, 70)
        elif self.rules.moves.find():
            self.begin(READY, 0)
        else:
            self.cues.sound("match/shuffle")
            self.begin(STUCK, 50)

    def deal(self) -> None:
        board = self.rules.board
        drops = board.drops
        size = board.size
        for cell in board.cells:
            drops[cell] = size if board.colours[cell] < HOLE else 0
        drops[:size] = bytes((size,)) * size
        self._begin_wave(DEALING)

    def _begin_wave(self, phase: int) -> None:
        self.changes += 1
        self.begin(phase, 0)
        self.length = self.options.paced(self.full_age) + self.rest
        if self.options.first_pacing and phase != DEALING:
            from facets.games.match import first_pacing

            self.length = first_pacing.ticks(self, phase == BURSTING)

    def _begin_burst(self) -> None:
        self._begin_wave(BURSTING)
        # About a whole tone higher and faster with each wave, up to an octave.
        self.cues.sound(self.wave_sound(), min(100 + 12 * (self.rules.combo - 1), 200))
        self.cues.glow(self.rules.combo, _GLOWS[min(self.rules.combo, len(_GLOWS)) - 1])

    # What a game may change

    def wave_sound(self) -> str:
        return _SOUNDS[min(self.rules.combo, len(_SOUNDS)) - 1]

    def cascade_ended(self) -> None:
        self.hand_over()
