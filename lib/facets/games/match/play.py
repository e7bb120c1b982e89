"""The cursor, and the phases that a move goes through."""

from __future__ import annotations

from micropython import const

from facets.core.clock import TICKS_PER_SECOND
from facets.core.keys import DIRECTIONS, SELECT, A, B
from facets.core.options import HINTS_LATE, HINTS_OFF
from facets.games.match import timing
from facets.games.match.board import WALL

if False:  # for the type checker
    from facets.core.cues import Cues
    from facets.core.keys import Keys
    from facets.core.options import Options
    from facets.games.match.rules import MatchRules

# Phases. A game may add its own from LAST_PHASE + 1.
READY = 0
DEALING = 1
SWAPPING = 2
RETURNING = 3
BURSTING = 4
FALLING = 5
STUCK = 6
ENDING = 7
LAST_PHASE = ENDING

DEAL_COLUMN_TICKS = 2
DEAL_SPARKLE_TICKS = 4
_BURST_TICKS = const(9)
_SWAP_TICKS = const(10)
_STUCK_TICKS = const(50)
_ENDING_TICKS = const(70)
_NORMAL_PACE = const(12)
# How many cells may change at once. A burst gets fewer, since its sparks need drawing too.
_MAX_BURSTING = const(16)
_MAX_FALLING = const(24)

_CLEARS = const(("match/clear1", "match/clear2", "match/clear3"))
MATCH_SOUNDS = _CLEARS + ("match/pick", "match/swap", "match/line", "match/colour", "match/shuffle")
_GLOWS = const((0x2060FF, 0x20FF60, 0xFFE020, 0xFF7010, 0xFF20C0))


class MatchPlay:
    SAVED: tuple[str, ...] = (
        "phase",
        "clock",
        "length",
        "pace",
        "by_rows",
        "cursor",
        "picked",
        "source",
        "target",
        "hinting",
        "idle_ticks",
        "stagger",
    )
    HINT_SECONDS = (8, 20)  # of idling, with hints on and with hints later

    def __init__(self, rules: MatchRules, cues: Cues, options: Options) -> None:
        self.rules = rules
        self.cues = cues
        self.options = options
        self.stagger = timing.Stagger(rules.board.size)
        # These only count up, so that the view can tell what has happened since it last drew.
        self.ticks = self.phases = self.waves = 0

    def start(self) -> None:
        self.cursor = self.source = self.target = self.rules.board.cell(3, 3)
        self.picked = self.hinting = self.by_rows = self.given_up = False
        self.idle_ticks = 0
        self._begin_deal()

    def result(self) -> str | None:
        if self.phase == ENDING or self.given_up:
            return self.rules.result() or "finished"
        return None

    def age(self, x: int) -> int:
        """Ticks since column x began to burst or fall, as at normal speed."""
        return (self.clock - self.stagger.starts[x]) * _NORMAL_PACE // self.pace

    def hinted_move(self) -> int:
        """An index into `rules.moves`: not always the top left one, and using up no randomness."""
        return self.rules.moves_made % self.rules.moves.count

    def tick(self, keys: Keys) -> None:
        self.ticks = (self.ticks + 1) & 0xFFFF
        if self.clock < self.length:
            self.clock += 1
            if self.clock == self.length:
                self.end_phase()
        if keys.pressed:
            self.hinting = False
            self.idle_ticks = 0
        if self.phase == READY:
            self._choose(keys)
        elif keys.dx or keys.dy:
            self._move_cursor(keys)

    def _choose(self, keys: Keys) -> None:
        if keys.pressed & A:
            self.picked = not self.picked and self.rules.can_lift(self.cursor)
            stuck_fast = not self.rules.can_lift(self.cursor)
            self.cues.sound("ui/refuse" if stuck_fast else "match/pick", 100 if self.picked else 80)
        elif keys.pressed & B:
            self.picked = False
        if not (self.picked or keys.held & A):
            if keys.dx or keys.dy:
                self._move_cursor(keys)
        elif keys.pressed & DIRECTIONS:  # a fresh push: a repeat must never swap
            keys.stop_repeating()
            self._begin_swap(self.cursor + keys.dx + keys.dy * self.rules.board.stride)
            return
        if keys.pressed & SELECT:
            self.hinting = True
        elif not self.hinting and self.options.hints != HINTS_OFF:
            self.idle_ticks += 1
            seconds = self.HINT_SECONDS[self.options.hints == HINTS_LATE]
            self.hinting = self.idle_ticks >= seconds * TICKS_PER_SECOND

    def _move_cursor(self, keys: Keys) -> None:
        board = self.rules.board
        cell = self.cursor + keys.dx + keys.dy * board.stride
        if board.colours[cell] != WALL:
            self.cursor = cell

    def _begin_swap(self, target: int) -> None:
        if not (self.rules.can_lift(self.cursor) and self.rules.can_lift(target)):
            self.cues.sound("ui/refuse")
            return
        self.source = self.cursor
        self.cursor = self.target = target
        self.picked = False
        self.cues.sound("match/swap")
        self.begin(SWAPPING, self.options.paced(_SWAP_TICKS))

    def begin(self, phase: int, length: int) -> None:
        self.phase = phase
        self.phases += 1
        self.clock = 0
        self.length = length
        self.pace = self.options.paced(_NORMAL_PACE)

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
            self._begin_fall()
        elif phase == FALLING:
            if rules.next_wave():
                self._begin_burst()
            else:
                self.cascade_ended()
        elif phase == STUCK:
            rules.reshuffle()
            self._begin_deal()
        elif phase != ENDING:
            self.hand_over()

    def hand_over(self) -> None:
        """The board is at rest: end the game, reshuffle, or give the player the turn."""
        self.idle_ticks = 0
        if self.rules.result():
            self.picked = self.hinting = False
            self.begin(ENDING, _ENDING_TICKS)
        elif self.rules.moves.find():
            self.begin(READY, 0)
        else:
            self.cues.sound("match/shuffle")
            self.begin(STUCK, _STUCK_TICKS)

    def _begin_deal(self) -> None:
        self.begin(DEALING, self.rules.board.size * DEAL_COLUMN_TICKS + DEAL_SPARKLE_TICKS)

    def _begin_burst(self) -> None:
        rules = self.rules
        causes = rules.causes
        size = rules.board.size
        stride = rules.board.stride
        ticks = self.options.paced(_BURST_TICKS)
        self.stagger.clear(2)  # working out a long chain takes up a frame of its own
        for x in range(size):
            bottom = size
            while bottom and not causes[bottom * stride + x]:
                bottom -= 1
            top = 0
            while top < bottom and not causes[(top + 1) * stride + x]:
                top += 1
            self.stagger.add(x, top, bottom, ticks, _MAX_BURSTING)
        self.begin(BURSTING, self.stagger.length)
        self.waves += 1
        # About a whole tone higher and faster with each wave, up to an octave.
        self.cues.sound(self.wave_sound(), min(100 + 12 * (rules.combo - 1), 200))
        self.cues.glow(rules.combo, _GLOWS[min(rules.combo, len(_GLOWS)) - 1])

    def _begin_fall(self) -> None:
        board = self.rules.board
        self.stagger.clear(0)
        for x in range(board.size):
            bottom = self.stagger.bottoms[x]  # all above the lowest gem that burst
            ticks = timing.duration(board.drops[board.stride + x], self.by_rows)
            self.stagger.add(x, 0, bottom, self.options.paced(ticks), _MAX_FALLING)
        self.begin(FALLING, self.stagger.length)

    # What a game may change

    def wave_sound(self) -> str:
        return _CLEARS[min(self.rules.combo, len(_CLEARS)) - 1]

    def cascade_ended(self) -> None:
        self.hand_over()
