"""Joins the rules, play and view of Blocks behind the interface that the app knows."""

from __future__ import annotations

import displayio
from micropython import const

from facets.core import packing
from facets.core.clock import TICKS_PER_SECOND
from facets.games.blocks.modes import MODES, Setup
from facets.games.blocks.play import FALLING, WIPING, Play
from facets.games.blocks.rules import TIME_UP, Rules
from facets.games.blocks.view import View
from facets.games.interface import TIPS, Game
from facets.modules import FROM_SOURCE, borrow, collect, forget

if False:  # for the type checker
    from facets.core.keys import Keys
    from facets.games.blocks.tips_view import Tips
    from facets.games.interface import Kit
    from facets.ui.scene import Scene

_RESULTS = (None, "lost", "won", "finished")  # by the rules' `ending`

# Lines of awards.txt
_LINES = const(1)
_QUADS = const(2)
_SPIN = const(3)
_PERFECT = const(4)
_QUICK_SPRINT = const(5)
_DIG = const(6)
_ENDLESS = const(7)

# Bits for the lines of tips.txt that classic uses, that the modern modes do, and that dig does
_MODE_TIPS = (0b1010111, 0b1111011, 0b11101011)
# Each fits beside a well of any size: under Next in classic, or else under the names of a clear.
_TIP_BOXES = ((112, 30, 8, 3), (0, 58, 8, 3))


def _load_tips() -> type[Tips]:
    tips: type[Tips] = borrow("facets.games.blocks.tips_view").Tips
    forget("facets.ui.pointer")
    return tips


def _collect() -> None:
    """What is made next lasts. Scattered among garbage, it would leave the save's slot no gap."""
    if not FROM_SOURCE:  # for which the program does so
        collect()


def _fact(caption: bytes, count: int, limit: int = 9999) -> str:
    """Half a row of the results."""
    return (b"%s %d" % (caption, min(count, limit))).decode()


class Blocks(Game):
    SAVE_AFTER_TICKS = 90 * TICKS_PER_SECOND  # a line can be long in coming
    PACKS_ALONE = True

    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
        self.group = displayio.Group()
        self.view: View | None = None
        self.tips: Tips | None = None
        # A change of screen has no time to load these. Plain source has the time, but not the heap.
        self.layout = None if FROM_SOURCE else borrow("facets.games.blocks.layout")
        self.art = None if FROM_SOURCE else borrow("facets.games.blocks.art_loading").load()
        if not FROM_SOURCE:
            __import__("facets.games.blocks.options")  # for its page
        needed = ~kit.figures[TIPS] & (_MODE_TIPS[0] | _MODE_TIPS[2])
        self._tips_class = _load_tips() if needed else None
        self.kept = kit.kept  # the choices of each mode's latest game, which a restart keeps

    @property
    def score(self) -> int:
        rules = self.play.rules
        return self.ms() if rules.mode.is_race and rules.mode.line_goal else rules.points

    @property
    def result(self) -> str | None:
        return _RESULTS[self.play.rules.ending]

    @property
    def busy(self) -> bool:
        return self.play.is_busy()

    def lobby(self, mode: str) -> type[Scene] | None:
        # In Facets 1.0 marathon had no choices, so its replays have no key for them.
        if MODES[mode].is_race or (mode == "marathon" and self.kit.options.first_pacing):
            return None
        if FROM_SOURCE:  # or the compiler would have only the gaps in the last page's garbage
            collect()
        name = "lobby" if mode == "classic" else "marathon_lobby"
        lobby: type[Scene] = borrow("facets.games.blocks." + name).Lobby
        return lobby

    def start(self, mode: str, seed: int) -> None:
        self.mode = mode
        self.seed = seed
        self.kit.cues.music("blocks/tune")
        self.deal(
            Setup() if MODES[mode].is_race else Setup.from_bytes(self.kept, mode != "classic")
        )

    def deal(self, setup: Setup) -> None:
        self.setup = setup
        self.own_top_ten = "endless" if setup.endless else ""
        cls = Rules
        if self.mode == "dig":
            from facets.games.blocks.dig import Dig

            cls = Dig
            if FROM_SOURCE:  # so that its code goes with this game
                forget("facets.games.blocks.dig")
        rules = cls(MODES[self.own_top_ten or self.mode], setup, self.seed)
        self.play = Play(rules, self.kit.options, self.kit.cues)

    def shown(self, resumed: bool) -> None:
        modern = self.play.rules.mode.modern
        self.TIP_BOX = _TIP_BOXES[modern]
        needed = ~self.kit.figures[TIPS] & _MODE_TIPS[2 if self.mode == "dig" else modern]
        tips = (self._tips_class or _load_tips()) if needed else None
        self.play.count_down()  # first, as it takes up the controls that the hints show
        view = (self.layout or borrow("facets.games.blocks.layout")).build(self.play, self.group)
        if FROM_SOURCE:
            forget("facets.ui.widgets")
            collect()  # so that the pictures take their place, and not the canvas's
        art = self.art or borrow("facets.games.blocks.art_loading").load()
        if FROM_SOURCE:
            collect()  # and so that the well's take that of their loader
        view.begin(art, self.kit.screen)
        self.view = view
        self.locks = self.play.rules.locks  # those that are in the lifetime figures
        if tips:
            self.tips = tips(self.play, self.kit, view.well, self.group)

    def hidden(self) -> None:
        self.view = self.tips = None
        while len(self.group):
            self.group.pop()
        _collect()

    def tick(self, keys: Keys) -> None:
        self.play.tick(keys)
        if self.play.rules.locks != self.locks:
            self.locked()
        if self.tips:
            self.tips.tick(keys)

    def locked(self) -> None:
        self.locks = self.play.rules.locks
        award = self.play.rules.award
        if award.lines:
            kit = self.kit
            kit.add(_LINES, award.lines)
            kit.add(_QUADS, int(award.lines == 4))
            kit.add(_SPIN, int(award.spin > 0))
            kit.add(_PERFECT, int(award.perfect))
            if self.setup.endless:
                kit.reach(_ENDLESS, self.play.rules.lines)

    def draw(self) -> None:
        assert self.view
        spare = self.view.draw()
        if self.tips:
            self.tips.draw(spare)

    def painted(self) -> None:
        assert self.view
        self.view.painted()

    def finish(self) -> None:
        self.play.rules.ending = TIME_UP

    def ended(self) -> None:
        self.tips = None  # the results need the room
        collect()
        if self.result == "won":
            self.kit.reach(_QUICK_SPRINT, int(self.mode == "sprint" and self.ms() < 120_000))
            self.kit.reach(_DIG, int(self.mode == "dig"))

    def table_variant(self) -> tuple[int, int]:
        setup = self.setup
        if self.mode == "classic":
            return setup.width, setup.height
        return setup.level if self.mode == "marathon" else 0, 0

    def result_percent(self) -> int:
        rules = self.play.rules
        goal = rules.mode.line_goal
        return 100 * (goal - rules.to_go()) // goal if goal else -1

    def may_save(self, overdue: bool) -> bool:
        """As a clear begins or, failing that, a piece comes on; but not in a lock's slow frame."""
        play = self.play
        if play.rules.ending or (play.phase == WIPING and play.age == 1):
            return True
        high = play.phase == FALLING and play.rules.piece.y <= 0
        return overdue and high and play.ticks != play.locked_at

    def suspend(self) -> bytes:
        """An endless game has a 0 in front, where any other has its well's width."""
        return bytes(self.setup.endless) + packing.pack(self.setup, self.play)

    def resume(self, data: bytes) -> None:
        setup = Setup(endless=int(data[0] == 0))
        data = data[setup.endless :]
        packing.unpack(data, setup)  # first, as it gives the well its size
        if not MODES[self.mode].is_race:
            self.kept = setup.to_bytes(self.kept, self.mode != "classic")
            if setup.__dict__ != self.setup.__dict__:
                self.deal(setup)
        packing.unpack(data, setup, self.play)
        self.play.update_speeds()

    def summary(self) -> list[tuple[str, str]]:
        rules = self.play.rules
        totals = rules.award.totals
        rate = rules.locks * TICKS_PER_SECOND * 100 // max(self.play.ticks, 1)
        if self.result == "won" and rules.mode.is_race:  # whose time is the headline
            pace = _fact(b"Pieces", rules.locks)
        else:
            seconds = self.play.ticks // TICKS_PER_SECOND
            pace = f"Time {seconds // 60}:{seconds % 60:02d}"
        spins = _fact(b"T-spins", totals.spins, 999) if rules.mode.modern else ""
        return [
            (_fact(b"Lines", rules.lines), pace),
            (_fact(b"Quads", totals.quads, 999), spins),
            ("Pieces a second", f"{rate // 100}.{rate % 100:02d}"),
        ]

    def ms(self) -> int:
        return self.play.ticks * 50 // 3


GAME = Blocks
