"""Takes the rules through a turn, a phase at a time, and makes its sounds."""

from __future__ import annotations

from micropython import const

from facets.core.keys import DIRECTIONS, DOWN, LEFT, RIGHT
from facets.games.slide.hero import CHEER, FALL, STRIDE, Hero
from facets.games.slide.rules import CELLS, KINDS, NEW_TILE, SIDE, edge_cell

if False:  # for the type checker
    from facets.core.keys import Keys
    from facets.games.interface import Kit
    from facets.games.slide.rules import Rules

# The other phases are the rules' events, which count up from 0.
READY = -1
GLIDE = -2
LANDING = -3  # merges pop before an event; otherwise they pop as the new tile comes
ENDING = -4
ENDED = -5

GLIDE_TICKS = 7
_SETTLE_TICKS = const(10)
_ENDING_TICKS = const(110)
_ROOMY = const(4)  # free cells
_HURRY = const(6)  # percent, for each one fewer
_CROWD = const(7)  # in Facets 1.0, more tiles than this took longer
_TILES = const((b"\0", b"\1", b"\2", b"\3", b"\4", b"\5", b"\6"))  # ready made, to search for

# Lines of awards.txt, and of tips.txt
_MERGES = const(1)
_STREAK = const(2)
_PAIRS = const(3)
_FIRST_TIP = const(0)
_JAM_TIP = const(7)


class Play:
    SAVED = ("rules", "phase", "clock", "length", "waiting", "popping", "delays")
    peek: Rules | None = None  # in a quest, a move that is on show but has not been made

    def __init__(self, rules: Rules, kit: Kit) -> None:
        self.rules = rules
        self.kit = kit
        self.cues = kit.cues
        self.options = kit.options
        self.waiting = 0  # the step of a press made during an animation
        self.popping = 0  # cells
        self.delays = bytearray(SIDE)  # unused, but it has a place in every save
        self.hero = Hero()
        self.phases = 0  # begun so far. The rules change only as one begins.
        self.begin(NEW_TILE, _SETTLE_TICKS)

    def begin(self, phase: int, ticks: int) -> None:
        self.phases += 1
        self.phase = phase
        self.clock = 0
        self.length = self.options.paced(ticks)

    def tick(self, keys: Keys) -> None:
        self.hero.tick()
        pressed = keys.pressed & DIRECTIONS  # never repeated: a stray move is costly
        if pressed & (LEFT | RIGHT):
            self.press(1 if pressed & RIGHT else -1)
        elif pressed:
            self.press(SIDE if pressed & DOWN else -SIDE)
        if self.phase != READY and self.phase != ENDED:
            self.clock += 2 if self.waiting and self.phase == NEW_TILE else 1
            if self.clock >= self.length:
                self._next_phase()
        if self.waiting and self.phase == READY:
            self._push()

    def is_over(self) -> bool:
        return self.phase <= ENDING

    def rest(self) -> None:
        """The turn is done: wait for a press, unless that was the last."""
        if self.rules.is_over():
            self.begin(ENDING, _ENDING_TICKS)
            self.hero.begin(FALL)
            self.cues.music(None)
            self.cues.sound("slide/end")
            self.kit.teach(-1)
        else:
            self.begin(READY, 0)
            self.teach()

    def teach(self) -> None:
        """Choose the tip, and the kind of `tile` that it points at."""
        cells = self.rules.cells
        for kind in b"\6\1\4\5\2\3":  # a quest's most pressing first. One dragon is enough.
            self.tile = _TILES[kind]
            if cells.count(self.tile) + (kind > KINDS) > 1 and self.offer(kind):
                return
        self.tile = b"\7"  # none, as there is no pair to point at
        if not self.kit.teach(_FIRST_TIP):
            self.kit.teach(-1)

    def _push(self) -> None:
        rules = self.rules
        step = self.waiting
        self.waiting = 0
        if not rules.plan(step):
            self.cues.sound("ui/refuse")
        elif rules.moving:
            self.cues.sound("slide/glide")
            self.set_off()
            self.begin(GLIDE, GLIDE_TICKS)
            if self.options.first_pacing:
                self.length += self._first_delay()
        else:
            self.cues.sound("slide/bump")
            self.set_off()
            self._land()

    def _first_delay(self) -> int:
        """The ticks that Facets 1.0 added to a glide, as it set off a line at a time."""
        rules = self.rules
        tiles = ahead = 0  # all that move, and those before the last line that does
        for line in range(SIDE):
            before = tiles
            edge = edge_cell(rules.step, line)
            for depth in range(1, SIDE):
                tiles += rules.moving >> edge - depth * rules.step & 1
            if tiles > before:
                ahead = before
        return self.options.paced(ahead * 2 // 3) if tiles > _CROWD else 0

    def _next_phase(self) -> None:
        self.popping = 0
        if self.phase == GLIDE:
            self._land()
        elif self.phase == NEW_TILE:
            self.rest()
        elif self.phase == ENDING:
            self.begin(ENDED, 0)
        else:
            self._go_on()

    def _land(self) -> None:
        rules = self.rules
        rules.slide()
        self.popping = rules.merged
        if rules.pairs:
            self.sound_merge()
            kit = self.kit
            kit.add(_MERGES, rules.pairs)
            kit.reach(_STREAK, rules.streak)
            kit.reach(_PAIRS, rules.pairs)
            for cell in range(CELLS):
                if rules.merged >> cell & 1 and kit.tip in (_JAM_TIP, rules.cells[cell]):
                    kit.learn(kit.tip)
            kit.learn(_FIRST_TIP)
        if rules.pairs and rules.next_event() != NEW_TILE:
            self.begin(LANDING, _SETTLE_TICKS)
        else:
            self._go_on()

    def _go_on(self) -> None:
        event = self.rules.go_on()
        self.set_tempo()
        self.begin(event, self.announce(event) or _SETTLE_TICKS)

    # What a quest changes

    def press(self, step: int) -> None:
        self.waiting = self.waiting or step

    def strides(self) -> int:
        """Those that the hero has taken, or is taking."""
        return self.rules.moves + (self.phase == GLIDE)

    def set_off(self) -> None:
        self.hero.begin(STRIDE)

    def set_tempo(self) -> None:
        """The music hurries as the board fills."""
        self.cues.music_tempo(100 + _HURRY * max(0, _ROOMY - self.rules.room()))

    def offer(self, kind: int) -> bool:
        """Two of that kind could merge. Returns whether a tip says so."""
        kit = self.kit
        return kit.teach(_FIRST_TIP) or (self.rules.room() < _ROOMY and kit.teach(_JAM_TIP))

    def sound_merge(self) -> None:
        rules = self.rules
        self.hero.begin(CHEER)
        name = "slide/merge" if rules.pairs == 1 else "slide/many"
        self.cues.sound(name, 88 + 12 * rules.streak)
        self.cues.glow(rules.streak, 0xF8D048)

    def announce(self, event: int) -> int:
        """Returns the ticks that the event needs, if not the usual."""
        return 0
