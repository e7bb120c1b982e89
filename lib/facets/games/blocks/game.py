"""Joins the rules, play and view of Blocks behind the interface that the app knows."""

from __future__ import annotations

import displayio
from micropython import const

from facets.core import packing, scores
from facets.core.clock import TICKS_PER_SECOND
from facets.games.blocks.modes import MODES, Setup
from facets.games.blocks.play import FALLING, WIPING, Play
from facets.games.blocks.rules import Rules
from facets.games.blocks.view import Art, View
from facets.games.interface import TIPS, Game
from facets.modules import FROM_SOURCE, borrow, forget

if False:  # for the type checker
    from facets.core.keys import Keys
    from facets.games.blocks.modes import Mode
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

# Bits for the lines of tips.txt that classic uses, and that the modern modes do
_MODE_TIPS = (0b1010111, 0b1111011)
# Each fits beside a well of any size: under Next in classic, or else under the names of a clear.
_TIP_BOXES = ((112, 30, 8, 3), (0, 58, 8, 3))


def _load_tips() -> type[Tips]:
    tips: type[Tips] = borrow("facets.games.blocks.tips_view").Tips
    forget("facets.ui.pointer")
    return tips


class Blocks(Game):
    SAVE_AFTER_TICKS = 90 * TICKS_PER_SECOND  # a line can be long in coming

    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
        self.art = None if FROM_SOURCE else Art()  # a page needs that room to compile in
        self.group = displayio.Group()
        self.view: View | None = None
        self.tips: Tips | None = None
        # A change of screen has no time to load them. Plain source has the time, but not the heap.
        needed = ~kit.figures[TIPS] & (_MODE_TIPS[0] | _MODE_TIPS[1])
        self._tips_class = _load_tips() if needed and not FROM_SOURCE else None
        self.classic_setup = kit.kept  # the latest game's, which a restart keeps

    @property
    def score(self) -> int:
        rules = self.play.rules
        return self.ms() if rules.mode is MODES["sprint"] else rules.points

    @property
    def result(self) -> str | None:
        return _RESULTS[self.play.rules.ending]

    @property
    def busy(self) -> bool:
        return self.play.is_busy()

    def lobby(self, mode: str) -> type[Scene] | None:
        return None if MODES[mode].modern else borrow("facets.games.blocks.lobby").Lobby

    def start(self, mode: str, seed: int) -> None:
        self.seed = seed
        self.kit.cues.music("blocks/tune")
        setup = Setup() if MODES[mode].modern else Setup.from_bytes(self.classic_setup)
        self.deal(MODES[mode], setup)

    def deal(self, mode: Mode, setup: Setup) -> None:
        self.setup = setup
        self.play = Play(Rules(mode, setup, self.seed), self.kit.options, self.kit.cues)

    def shown(self, resumed: bool) -> None:
        modern = self.play.rules.mode.modern
        self.TIP_BOX = _TIP_BOXES[modern]
        needed = ~self.kit.figures[TIPS] & _MODE_TIPS[modern]
        tips = (self._tips_class or _load_tips()) if needed else None
        self.view = View(self.play, self.art or Art(), self.kit.screen, self.group)
        self.play.count_down()
        self.locks = self.play.rules.locks  # those that are in the lifetime figures
        if tips:
            self.tips = tips(self.play, self.kit, self.view.well, self.group)

    def hidden(self) -> None:
        self.view = self.tips = None
        while len(self.group):
            self.group.pop()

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

    def draw(self) -> None:
        assert self.view
        spare = self.view.draw()
        if self.tips:
            self.tips.draw(spare)

    def painted(self) -> None:
        assert self.view
        self.view.painted()

    def ended(self) -> None:
        self.tips = None  # the results need the room
        if self.play.rules.mode is MODES["sprint"] and self.result == "won":
            self.kit.reach(_QUICK_SPRINT, int(self.ms() < 120_000))

    def table_variant(self) -> tuple[int, int]:
        well = self.play.rules.well
        return (0, 0) if self.play.rules.mode.modern else (well.width, well.height)

    def result_percent(self) -> int:
        goal = self.play.rules.mode.line_goal
        return min(100, 100 * self.play.rules.lines // goal) if goal else -1

    def may_save(self, overdue: bool) -> bool:
        """As a clear begins or, failing that, a piece comes on; but not in a lock's slow frame."""
        play = self.play
        if play.rules.ending or (play.phase == WIPING and play.age == 1):
            return True
        high = play.phase == FALLING and play.rules.piece.y <= 0
        return overdue and high and play.ticks != play.locked_at

    def suspend(self) -> bytes:
        return packing.pack(self.setup, self.play)

    def resume(self, data: bytes) -> None:
        setup = Setup()
        packing.unpack(data, setup)  # first, as it gives the well its size
        if setup.to_bytes() != self.setup.to_bytes():
            self.deal(self.play.rules.mode, setup)
        packing.unpack(data, setup, self.play)
        if not self.play.rules.mode.modern:
            self.classic_setup = setup.to_bytes()
        self.play.update_speeds()

    def summary(self) -> list[tuple[str, str]]:
        play = self.play
        rate = play.rules.locks * TICKS_PER_SECOND * 100 // max(play.ticks, 1)
        facts = [
            ("Lines", str(play.rules.lines)),
            ("Pieces a second", f"{rate // 100}.{rate % 100:02d}"),
        ]
        if not (self.result == "won" and play.rules.mode.is_race):  # there it is the headline
            facts.insert(1, ("Time", scores.as_text(self.ms(), True)))
        return facts

    def ms(self) -> int:
        return self.play.ticks * 50 // 3


GAME = Blocks
