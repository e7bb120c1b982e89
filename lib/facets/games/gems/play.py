"""What Gems adds to a move: the clock, praise, and the sounds of its specials."""

from __future__ import annotations

from micropython import const

from facets.core.clock import TICKS_PER_SECOND
from facets.games.gems.rules import PAIR
from facets.games.match.board import BLAST, PLAIN, PRISM
from facets.games.match.play import BURSTING, DEALING, READY, STUCK, MatchPlay

if False:  # for the type checker
    from facets.core.keys import Keys
    from facets.games.gems.rules import GemsRules

BLITZ_TICKS = 90 * TICKS_PER_SECOND
HURRY_TICKS = 10 * TICKS_PER_SECOND
_PRAISE = const((280, 550, 1000, 2000))  # the points of a move, for each of its degrees


class GemsPlay(MatchPlay):
    SAVED = MatchPlay.SAVED + ("_score_before",)
    rules: GemsRules

    def start(self) -> None:
        super().start()
        self.praise = self._praise_left = self._score_before = 0

    def tick(self, keys: Keys) -> None:
        changes = self.changes
        MatchPlay.tick(self, keys)
        if self._praise_left:
            self._praise_left -= 1
            if not self._praise_left or keys.pressed:
                self.praise = 0
        if self.rules.time_left > 0:
            if self.changes != changes and self.phase == BURSTING and self.rules.combo > 1:
                self.rules.time_left += 120  # ticks, for each wave after a move's first
            self._run_clock()

    def _run_clock(self) -> None:
        rules = self.rules
        if self.phase == DEALING or self.phase == STUCK:
            return
        rules.time_left -= 1
        if rules.time_left % TICKS_PER_SECOND:
            return
        self.set_tempo()
        if self.phase == READY and not rules.time_left:
            self.hand_over()
        elif self.phase == READY and rules.time_left <= HURRY_TICKS:
            self.cues.sound("gems/tick")

    def set_tempo(self) -> None:
        if 0 <= self.rules.time_left <= HURRY_TICKS:
            self.cues.music_tempo(125)
        else:
            MatchPlay.set_tempo(self)

    def wave_sound(self) -> str:
        strongest = self.rules.strongest
        if strongest == PLAIN:
            if self.rules.hit or not self.rules.board.matched_count:  # or a relic has come down
                return "gems/crate" if self.rules.hit else "gems/praise"
            return "gems/made" if self.rules.made_special else super().wave_sound()
        if strongest == PAIR:
            return "gems/pair"
        return (
            "match/colour"
            if strongest == PRISM
            else "gems/blast"
            if strongest == BLAST
            else "match/line"
        )

    def cascade_ended(self) -> None:
        rules = self.rules
        amount = rules.score - self._score_before
        self._score_before = rules.score
        if rules.goals and rules.result() == "won":
            rules.score += rules.goals.bonus(rules.moves_left)
        self.hand_over()
        if self.phase == READY and amount >= _PRAISE[0]:
            self.praise = 0
            for points in _PRAISE:
                self.praise += amount >= points
            self._praise_left = 40  # ticks
            self.cues.sound("gems/praise")
