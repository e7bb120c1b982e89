"""Chooses a newcomer's tip, and the mounds to mark. It is not loaded once all are known."""

from __future__ import annotations

from micropython import const

from facets.games.rainbow.field import (
    AROUND,
    BAD,
    BALLS,
    CELLS,
    CLUES,
    FLAG,
    MOUND,
    STRIDE,
    cell_at,
    count_around,
)
from facets.games.rainbow.play import PLACED, PLAYING
from facets.games.rainbow.rules import CLASSIC, count_bits

if False:  # for the type checker
    from facets.games.interface import Kit
    from facets.games.rainbow.play import Play

TELL, DIG, SWITCH, PICK, ORDER, COUNT, FLAGS, FIND_CLUES, USE_CLUES = range(9)  # as in tips.txt

_GUIDED_DIGS = const(5)
_ALL_BALLS = (2 << BALLS) - 2  # as bits of `found`


class Tips:
    def __init__(self, play: Play, kit: Kit) -> None:
        self.play = play
        self.kit = kit
        # In deduce: a number, and those of its mounds that the ground shows to be bad or safe.
        self.number = 0
        self.bad: list[int] = []
        self.safe: list[int] = []

    def learn(self) -> None:
        """From what the player has done by now."""
        play = self.play
        rules = play.rules
        kit = self.kit
        if rules.lost:
            return
        if rules.size == CLASSIC:
            if rules.found:
                kit.learn(DIG)
            if rules.found == _ALL_BALLS:
                kit.learn(TELL)
            if play.phase > PLAYING:
                kit.learn(ORDER)
        else:
            if rules.digs >= _GUIDED_DIGS:
                kit.learn(COUNT)
            if rules.digs >= _GUIDED_DIGS or rules.field.ground[play.dug] == FLAG:
                kit.learn(FLAGS)
            if self._has_clues():
                kit.learn(FIND_CLUES)
                if play.news == PLACED:
                    kit.learn(USE_CLUES)
        if play.picked or max(rules.slots):
            kit.learn(PICK)
        if play.in_sky and max(rules.bag):
            kit.learn(SWITCH)

    def choose(self) -> None:
        play = self.play
        if not (play.phase <= PLAYING and (self._in_sky() if play.in_sky else self._in_field())):
            self.kit.teach(-1)

    def _in_field(self) -> bool:
        play = self.play
        rules = play.rules
        kit = self.kit
        cell = cell_at(play.x, play.y)
        on_mound = rules.field.ground[cell] == MOUND
        if rules.size == CLASSIC:
            is_bad = rules.field.beneath[cell] == BAD
            if on_mound and not is_bad and kit.teach(DIG):
                return True
            if (is_bad or not rules.found) and kit.teach(TELL):
                return True
        elif (on_mound and cell in self.bad and kit.teach(FLAGS)) or kit.teach(COUNT):
            return True
        if rules.found & _ALL_BALLS != _ALL_BALLS:
            return False
        return kit.teach(SWITCH if self._has_clues() else FIND_CLUES)

    def _in_sky(self) -> bool:
        play = self.play
        kit = self.kit
        if not max(play.rules.bag):  # the hint bar says what to do about that
            return False
        if not self._has_clues():
            return kit.teach(FIND_CLUES)
        if not play.picked:
            return kit.teach(PICK)
        return kit.teach(ORDER if play.rules.size == CLASSIC else USE_CLUES)

    def _has_clues(self) -> bool:
        rules = self.play.rules
        return rules.size == CLASSIC or count_bits(rules.found >> BALLS + 1) == CLUES

    def prove(self) -> None:
        """Note the mounds that one number alone shows to be bad. This reads only the ground."""
        ground = self.play.rules.field.ground
        standing = self._standing = bytearray(CELLS)  # the mounds around each number
        proved = self._proved = bytearray(CELLS)
        for cell in range(CELLS):
            if ground[cell] < MOUND:
                for step in AROUND:
                    standing[cell] += MOUND <= ground[cell + step] <= FLAG
                if 0 < standing[cell] == ground[cell]:
                    for step in AROUND:
                        proved[cell + step] = MOUND <= ground[cell + step] <= FLAG

    def find_example(self) -> None:
        """After `prove`: the nearest number that shows both kinds of mound, or failing that one."""
        ground = self.play.rules.field.ground
        dug = self.play.dug
        best = number = 0
        for cell in range(CELLS):
            if self._standing[cell]:
                bad = count_around(self._proved, cell, 1)
                frees = bad == ground[cell] < self._standing[cell]
                far = abs(cell % STRIDE - dug % STRIDE) + abs(cell // STRIDE - dug // STRIDE)
                merit = (1 + 2 * frees + (bad > 0)) * CELLS - far
                if merit > best:
                    best, number = merit, cell
        self.number = number
        around = [number + step for step in AROUND] if number else []
        self.bad = [cell for cell in around if self._proved[cell]]
        self.safe = []
        if len(self.bad) == ground[number]:
            self.safe = [c for c in around if MOUND <= ground[c] <= FLAG and c not in self.bad]
