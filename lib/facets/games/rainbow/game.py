"""Rainbow, as the app sees it."""

from __future__ import annotations

import displayio
from micropython import const

from facets.core.clock import TICKS_PER_SECOND
from facets.core.packing import pack, unpack
from facets.games.interface import TIPS, Game
from facets.games.rainbow.art_view import Art
from facets.games.rainbow.field import BALLS, CLUES
from facets.games.rainbow.play import CRASH_AT, DEALT, FINALE, OPENING, PLAYING, Play
from facets.games.rainbow.rules import CLASSIC, Rules, count_bits
from facets.games.rainbow.view import View
from facets.modules import FROM_SOURCE, borrow, forget

if False:  # for the type checker
    from facets.core.keys import Keys
    from facets.games.interface import Kit
    from facets.games.rainbow.crash_view import CrashView
    from facets.games.rainbow.tips_view import TipsView
    from facets.ui.scene import Scene

_HERE = "facets.games.rainbow."

# Lines of awards.txt
_RAINBOWS = const(1)
_DIGS = const(2)
_QUICK_CLASSIC = const(3)
_FLAWLESS = const(4)
_QUICK_LARGE = const(5)
_QUICK_CLASSIC_TICKS = const(20 * 60)
_QUICK_LARGE_TICKS = const(180 * 60)
_LARGE = const(2)

# Bits for the lines of tips.txt that deduce uses, and that classic does
_MODE_TIPS = (0b111101100, 0b000011111)


def _load_tips() -> type[TipsView]:
    tips: type[TipsView] = borrow(_HERE + "tips_view").TipsView
    forget(_HERE + "marks_view", _HERE + "proof", _HERE + "tips", "facets.ui.pointer")
    return tips


class Rainbow(Game):
    SIZE_NAMES = ("Small", "Medium", "Large")

    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
        self.art = None if FROM_SOURCE else Art()  # a page needs that room to compile in
        self.group = displayio.Group()
        self.view: View | None = None
        self._crash: CrashView | None = None
        self.tips: TipsView | None = None
        self.digs = 0  # those of this game that are in the lifetime figures
        # A change of screen has no time to load them. Plain source has the time, but not the heap.
        needed = ~kit.figures[TIPS] & (_MODE_TIPS[0] | _MODE_TIPS[1])
        self._tips_class = _load_tips() if needed and not FROM_SOURCE else None
        self.deduce_size = self.chosen_size()  # the latest game's, which a restart keeps

    @property
    def score(self) -> int:
        play = self.play
        if play.rules.size == CLASSIC:
            return play.ticks * 1000 // TICKS_PER_SECOND
        return play.rules.points(play.ticks // TICKS_PER_SECOND)

    @property
    def result(self) -> str | None:
        if self.play.phase <= PLAYING:
            return None
        return "lost" if self.play.rules.lost else "won"

    @property
    def busy(self) -> bool:
        return self.play.phase == OPENING or self.play.phase == FINALE

    def tips_must_wait(self) -> bool:
        return self.busy or bool(self.view and self.view.changing())

    def chosen_size(self) -> int:
        return self.kit.kept[0] % CLASSIC if self.kit.kept else 0

    def lobby(self, mode: str) -> type[Scene] | None:
        return borrow(_HERE + "lobby").Lobby if mode == "deduce" else None

    def start(self, mode: str, seed: int) -> None:
        self.seed = seed
        self.deal(self.deduce_size if mode == "deduce" else CLASSIC)
        self.kit.cues.music("rainbow/tune")

    def deal(self, size: int) -> None:
        self.play = Play(Rules(size, self.seed), self.kit.cues, self.kit.options)
        if size != CLASSIC:
            self.play.dealing = self.play.rules.deal(borrow(_HERE + "dealer").Dealer)

    def shown(self, resumed: bool) -> None:
        needed = ~self.kit.figures[TIPS] & _MODE_TIPS[self.play.rules.size == CLASSIC]
        tips = (self._tips_class or _load_tips()) if needed else None
        art = self.art or Art()
        self.view = View(self.play, art, self.group)
        self.digs = self.play.rules.digs
        if tips:
            self.tips = tips(self.play, self.kit, art, self.view)

    def hidden(self) -> None:
        self.view = self._crash = self.tips = None
        while len(self.group):
            self.group.pop()

    def tick(self, keys: Keys) -> None:
        self.play.tick(keys)
        digs = self.play.rules.digs
        if digs != self.digs:
            self.kit.add(_DIGS, digs - self.digs)
            self.digs = digs
        elif self.tips:  # a dig may be a frame's work already
            self.tips.tick()

    def draw(self) -> None:
        if self._crash:
            self._crash.draw()
        elif self.play.rules.lost and self.play.clock >= CRASH_AT:
            self.kit.cues.speaker.hold()
            self.tips = self.view = None  # as source, there is no room to compile beside them
            self._crash = borrow(_HERE + "crash_view").CrashView(self.play, self.group)
        elif self.view:
            self.view.draw()
            if self.tips:
                self.tips.draw()

    def painted(self) -> None:
        if self.play.phase == OPENING:
            self.play.deal_on()

    def ended(self) -> None:
        rules = self.play.rules
        if self.tips:
            self.tips.tips.learn()
            self.tips = None  # the results need the room
        if rules.lost:
            return
        kit = self.kit
        ticks = self.play.ticks
        kit.add(_RAINBOWS)
        if rules.size == CLASSIC:
            kit.reach(_QUICK_CLASSIC, int(ticks < _QUICK_CLASSIC_TICKS))
        else:
            kit.reach(_FLAWLESS, int(not rules.misses))
            kit.reach(_QUICK_LARGE, int(rules.size == _LARGE and ticks < _QUICK_LARGE_TICKS))

    def table_variant(self) -> tuple[int, int]:
        rules = self.play.rules
        return (0, 0) if rules.size == CLASSIC else (rules.field.width, rules.field.height)

    def result_percent(self) -> int:
        """Most of it is for the finds, where the danger is, and the rest for the slots."""
        rules = self.play.rules
        count = BALLS if rules.size == CLASSIC else BALLS + CLUES
        return 80 * count_bits(rules.found) // count + 4 * (BALLS - rules.slots.count(b"\0"))

    def may_save(self, overdue: bool) -> bool:
        return not self.busy or self.result is not None

    def suspend(self) -> bytes:
        return bytes((self.play.rules.size,)) + pack(self.play)

    def resume(self, data: bytes) -> None:
        if data[0] != self.play.rules.size:
            self.deal(data[0])
        if data[0] != CLASSIC:
            self.deduce_size = data[0]
        unpack(data[1:], self.play)
        if self.play.phase != OPENING:  # or else the deal starts again, and comes out the same
            self.play.dealing = DEALT

    def take_up(self, mode: str, seed: int, data: bytes) -> None:
        """Without the dealer, which takes long to load, unless the mounds were still rising."""
        self.seed = seed
        self.play = Play(Rules(data[0], seed), self.kit.cues, self.kit.options)
        self.resume(data)
        if self.play.phase == OPENING:
            self.deal(data[0])
            self.resume(data)
        self.kit.cues.music("rainbow/tune")

    def summary(self) -> list[tuple[str, str]]:
        rules = self.play.rules
        facts = [("Wrong slots", str(rules.misses))]
        if rules.size != CLASSIC:
            seconds = self.play.ticks // TICKS_PER_SECOND
            caption = self.SIZE_NAMES[rules.size] + " field"
            facts.insert(0, (caption, f"{seconds // 60}:{seconds % 60:02d}"))
        return facts


GAME = Rainbow
