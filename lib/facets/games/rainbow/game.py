"""Rainbow, as the app sees it."""

from __future__ import annotations

import displayio
from micropython import const

from facets.core.clock import TICKS_PER_SECOND
from facets.core.packing import pack, unpack
from facets.games.interface import TIPS, Game
from facets.games.rainbow.art_view import Art
from facets.games.rainbow.field import BALLS, CLUES
from facets.games.rainbow.play import CRASH_AT, DEALT, ENDED, OPENING, PLAYING, TELL, Play
from facets.games.rainbow.rules import CLASSIC, RUSH, Rules, count_bits
from facets.games.rainbow.view import View
from facets.modules import FROM_SOURCE, borrow, collect, forget

if False:  # for the type checker
    from typing import Any

    from facets.core.keys import Keys
    from facets.games.interface import Kit
    from facets.games.rainbow.tips_view import TipsView
    from facets.ui.scene import Scene

_HERE = "facets.games.rainbow."

# Lines of awards.txt
_RAINBOWS = const(1)
_DIGS = const(2)
_QUICK_CLASSIC = const(3)
_FLAWLESS = const(4)
_QUICK_LARGE = const(5)
_RUSHES = const(6)
_FLAWLESS_RUSH = const(7)
_QUICK_CLASSIC_TICKS = const(20 * 60)
_QUICK_LARGE_TICKS = const(180 * 60)
_LARGE = const(2)
_AT_REST = (TELL, PLAYING, ENDED)
_DAWN_AT = const(44)  # ticks from a win, in which the balls jump

# Bits for the lines of tips.txt of deduce, classic and rush
_MODE_TIPS = (0b00111101100, 0b00000011111, 0b11000001110)


def _load_tips() -> type[TipsView]:
    tips: type[TipsView] = borrow(_HERE + "tips_view").TipsView
    forget(_HERE + "marks_view", _HERE + "proof", _HERE + "tips", "facets.ui.pointer")
    return tips


class Rainbow(Game):
    SIZE_NAMES = ("Small", "Medium", "Large")

    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
        self.art = None if FROM_SOURCE else Art()  # a page needs that room to compile in
        if self.art:
            self.art.ground(0)  # A change to rush has time for its code alone.
        self.group = displayio.Group()
        self.view: View | None = None
        self.ending: Any = None  # the blue screen or the rainbow, in place of the view
        self.rush: Any = None  # its code, while it is the mode
        self.rush_view: Any = None
        self.tips: TipsView | None = None
        self.digs = 0  # those of this game that are in the lifetime figures
        # A change of screen has no time to load them.
        needed = ~kit.figures[TIPS] & 0b11111111111
        self._tips_class = _load_tips() if needed else None
        self.deduce_size = self.chosen_size()  # the latest game's, which a restart keeps

    @property
    def score(self) -> int:
        play = self.play
        if not play.rules.deduce:
            return play.ticks * 1000 // TICKS_PER_SECOND
        return play.rules.points(play.ticks // TICKS_PER_SECOND)

    @property
    def result(self) -> str | None:
        if self.play.phase <= PLAYING:
            return None
        return "lost" if self.play.rules.lost else "won"

    @property
    def busy(self) -> bool:
        return self.play.phase not in _AT_REST

    def tips_must_wait(self) -> bool:
        return self.busy or bool(self.view and self.view.changing())

    def chosen_size(self) -> int:
        return self.kit.kept[0] % CLASSIC if self.kit.kept else 0

    def lobby(self, mode: str) -> type[Scene] | None:
        return borrow(_HERE + "lobby").Lobby if mode == "deduce" else None

    def start(self, mode: str, seed: int) -> None:
        self.seed = seed
        self.deal(self.deduce_size if mode == "deduce" else RUSH if mode == "rush" else CLASSIC)
        self.kit.cues.music("rainbow/tune")

    def deal(self, size: int) -> None:
        self.build(size)
        if size < CLASSIC:
            self.play.dealing = self.play.rules.deal(borrow(_HERE + "dealer").Dealer)
        self.play.rules.restore()

    def build(self, size: int) -> None:
        kit = self.kit
        if size == RUSH:
            self.rush = self.rush or borrow(_HERE + "rush_view")
            if FROM_SOURCE:  # or else they are joined to it
                forget(_HERE + "rush", _HERE + "rush_play")
            self.play: Play = self.rush.RushPlay(self.seed, kit.cues, kit.options)
        else:
            self.rush = None
            self.play = Play(Rules(size, self.seed), kit.cues, kit.options)

    def shown(self, resumed: bool) -> None:
        needed = ~self.kit.figures[TIPS] & _MODE_TIPS[max(0, self.play.rules.size - _LARGE)]
        tips = (self._tips_class or _load_tips()) if needed else None
        art = self.art or Art()
        self.play.news = 0  # as after Continue, since it is not saved
        self.view = View(self.play, art, self.group)
        if self.rush:
            self.rush_view = self.rush.RushView(self.play, art, self.view)
        self.digs = self.play.rules.digs
        if tips:
            self.tips = tips(self.play, self.kit, art, self.view)
        self.view.hud.draw_hint()

    def hidden(self) -> None:
        self.view = self.rush_view = self.ending = self.tips = None
        if self.art:
            self.art.sheet = None  # the help needs its room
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
        play = self.play
        lost = play.rules.lost
        if self.ending:
            if lost:
                self.ending.draw()
        elif not self.view:
            self.kit.cues.speaker.hold()
            if FROM_SOURCE:  # There is no room to compile beside the hidden screen.
                self.group.pop(0 if lost else 1)
            if lost:
                self.ending = borrow(_HERE + "crash_view").CrashView(play, self.group)
            else:
                finale = borrow(_HERE + "finale_view").Finale
                self.ending = finale(self.kit.screen, play.options.reduced_motion)
        elif play.phase > PLAYING and play.clock >= (CRASH_AT if lost else _DAWN_AT):
            self.tips = self.rush_view = self.view = None
            collect()  # or the frame that loads the ending might have to do so twice
        else:
            if self.rush_view:
                self.rush_view.draw()
            self.view.draw()
            if self.tips:
                self.tips.draw()

    def painted(self) -> None:
        if self.play.phase == OPENING:
            self.play.deal_on()
        elif self.ending and not self.play.rules.lost:
            self.ending.paint()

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
        elif rules.size == RUSH:
            kit.add(_RUSHES)
            kit.reach(_FLAWLESS_RUSH, int(rules.digs == 25))  # a dig for each ball, and no more
        else:
            kit.reach(_FLAWLESS, int(not rules.misses))
            kit.reach(_QUICK_LARGE, int(rules.size == _LARGE and ticks < _QUICK_LARGE_TICKS))

    def table_variant(self) -> tuple[int, int]:
        rules = self.play.rules
        return (rules.field.width, rules.field.height) if rules.deduce else (0, 0)

    def result_percent(self) -> int:
        """Most of it is for the finds, where the danger is, and the rest for the slots."""
        rules = self.play.rules
        count = BALLS + CLUES if rules.deduce else BALLS
        percent = 80 * count_bits(rules.found) // count + 4 * (BALLS - rules.slots.count(b"\0"))
        return (100 * rules.level + percent) // 5 if self.rush else percent

    def may_save(self, overdue: bool) -> bool:
        return not self.busy or self.result is not None

    def suspend(self) -> bytes:
        return bytes((self.play.rules.size,)) + pack(self.play)

    def resume(self, data: bytes) -> None:
        if data[0] != self.play.rules.size:
            self.deal(data[0])
        if data[0] < CLASSIC:
            self.deduce_size = data[0]
        unpack(data[1:], self.play)
        self.play.rules.restore()
        self.play.set_tempo()
        if self.play.phase != OPENING:  # or else the deal starts again, and comes out the same
            self.play.dealing = DEALT

    def take_up(self, mode: str, seed: int, data: bytes) -> None:
        """Without the dealer, which takes long to load, unless the mounds were still rising."""
        self.seed = seed
        self.kit.cues.music("rainbow/tune")
        self.build(data[0])
        self.resume(data)
        if self.play.phase == OPENING and self.play.rules.deduce:
            self.deal(data[0])
            self.resume(data)

    def summary(self) -> list[tuple[str, str]]:
        rules: Any = self.play.rules
        facts = [("Wrong slots", str(rules.misses))]
        if self.rush:
            facts.insert(0, ("Fields cleared", f"{rules.level + (not rules.lost)} of 5"))
            facts.append(("Shovels left", str(rules.shovels)))
        elif rules.deduce:
            seconds = self.play.ticks // TICKS_PER_SECOND
            caption = self.SIZE_NAMES[rules.size] + " field"
            facts.insert(0, (caption, f"{seconds // 60}:{seconds % 60:02d}"))
        return facts


GAME = Rainbow
