"""What comes between the fields of rush, while the clock stands still."""

from __future__ import annotations

from micropython import const

from facets.core.keys import A
from facets.games.rainbow.play import CLEARED, OPENING, ORDER, TELL, Play
from facets.games.rainbow.rush import FIELDS, Rush

if False:  # for the type checker
    from facets.core.cues import Cues
    from facets.core.keys import Keys
    from facets.core.options import Options

ORDER_TICKS = const(120)
_CLEARED_TICKS = const(70)


class RushPlay(Play):
    rules: Rush

    def __init__(self, seed: int, cues: Cues, options: Options) -> None:
        super().__init__(Rush(seed), cues, options)
        self.enter(TELL)

    def enter(self, phase: int) -> None:
        self.phase = phase
        self.clock = 0
        self.in_sky = phase != OPENING
        self.changes += 1

    def set_tempo(self) -> None:
        self.cues.music_tempo(100 + 6 * self.rules.level + 20 * (self.rules.shovels == 1))

    def _wait(self, keys: Keys) -> None:
        if self.phase >= OPENING:
            super()._wait(keys)
        elif self.phase == TELL:
            if keys.pressed & A:
                self.cues.sound("rainbow/clue")
                self.enter(ORDER)
        else:
            self.clock += 1
            if self.phase == ORDER:
                if self.clock == ORDER_TICKS:
                    self.enter(OPENING)
            elif self.clock == _CLEARED_TICKS or keys.pressed & A:
                self.rules.enter_level(self.rules.level + 1)
                self.x = self.rules.field.width // 2
                self.y = self.rules.field.height // 2
                self._set_news(0, 0)
                self.set_tempo()
                self.enter(TELL)

    def _end(self, sound: str) -> None:
        if self.rules.lost or self.rules.level == FIELDS - 1:
            super()._end(sound)
        else:
            self.cues.sound("ui/win")
            self.enter(CLEARED)
