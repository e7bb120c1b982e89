"""Chooses a newcomer's tip, and the mounds to mark. It is not loaded once all are known."""

from __future__ import annotations

from micropython import const

from facets.games.rainbow.field import AROUND, BAD, BALLS, CLUES, FLAG, MOUND, STRIDE, cell_at
from facets.games.rainbow.play import PLACED, PLAYING
from facets.games.rainbow.rules import CLASSIC, count_bits

if False:  # for the type checker
    from facets.games.interface import Kit
    from facets.games.rainbow.play import Play

TELL, DIG, SWITCH, PICK, ORDER, COUNT, FLAGS, FIND_CLUES, USE_CLUES = range(9)  # as in tips.txt

_GUIDED_DIGS = const(5)
_ALL_BALLS = const((2 << BALLS) - 2)  # as bits of `found`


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
        learn = self.kit.learn
        if rules.lost:
            return
        if rules.size == CLASSIC:
            if rules.found:
                learn(DIG)
            if rules.found == _ALL_BALLS:
                learn(TELL)
            if play.phase > PLAYING:
                learn(ORDER)
        else:
            if rules.digs >= _GUIDED_DIGS:
                learn(COUNT)
            if rules.digs >= _GUIDED_DIGS or rules.field.ground[play.dug] == FLAG:
                learn(FLAGS)
            if self._has_clues():
                learn(FIND_CLUES)
                if play.news == PLACED:
                    learn(USE_CLUES)
        if play.picked:
            learn(PICK)
        if play.in_sky and max(rules.bag):
            learn(SWITCH)

    def choose(self) -> None:
        play = self.play
        if not (play.phase <= PLAYING and (self._in_sky() if play.in_sky else self._in_field())):
            self.kit.teach(-1)

    def _in_field(self) -> bool:
        play = self.play
        rules = play.rules
        teach = self.kit.teach
        cell = cell_at(play.x, play.y)
        on_mound = rules.field.ground[cell] == MOUND
        if rules.size == CLASSIC:
            is_bad = rules.field.beneath[cell] == BAD
            if on_mound and not is_bad and teach(DIG):
                return True
            if (is_bad or not rules.found) and teach(TELL):
                return True
        elif (on_mound and cell in self.bad and teach(FLAGS)) or teach(COUNT):
            return True
        if rules.found & _ALL_BALLS != _ALL_BALLS:
            return False
        return teach(SWITCH if self._has_clues() else FIND_CLUES)

    def _in_sky(self) -> bool:
        play = self.play
        teach = self.kit.teach
        if not max(play.rules.bag):  # the hint bar says what to do about that
            return False
        if not self._has_clues():
            return teach(FIND_CLUES)
        if not play.picked:
            return teach(PICK)
        return teach(ORDER if play.rules.size == CLASSIC else USE_CLUES)

    def _has_clues(self) -> bool:
        rules = self.play.rules
        return rules.size == CLASSIC or count_bits(rules.found >> BALLS + 1) == CLUES

    def find_example(self) -> None:
        """The nearest number that proves a mound safe, or else bad. It reads only the ground."""
        ground = self.play.rules.field.ground
        edge = {}  # each number that has mounds around it, and those
        proved = set()
        for cell, count in enumerate(ground):
            if count < MOUND:
                mounds = [cell + step for step in AROUND if MOUND <= ground[cell + step] <= FLAG]
                if mounds:
                    edge[cell] = mounds
                    if len(mounds) == count:
                        proved.update(mounds)
        best = None
        dug = self.play.dug
        for cell, mounds in edge.items():
            bad = [mound for mound in mounds if mound in proved]
            safe = [m for m in mounds if m not in proved] if len(bad) == ground[cell] else []
            far = abs(cell % STRIDE - dug % STRIDE) + abs(cell // STRIDE - dug // STRIDE)
            rank = (not safe, not bad, far, cell)
            if best is None or rank < best:
                best = rank
                self.number, self.bad, self.safe = cell, bad, safe
