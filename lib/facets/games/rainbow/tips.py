"""Chooses a newcomer's tip. It is not loaded once all are known."""

from __future__ import annotations

from micropython import const

from facets.games.rainbow.field import BAD, BALLS, CLUES, FLAG, MOUND, cell_at
from facets.games.rainbow.play import OPENING, PLACED, PLAYING
from facets.games.rainbow.rules import CLASSIC, count_bits

if False:  # for the type checker
    from facets.games.interface import Kit
    from facets.games.rainbow.play import Play

# As in tips.txt
TELL, DIG, SWITCH, PICK, ORDER, COUNT, FLAGS, FIND_CLUES, USE_CLUES, LOOK, RECALL = range(11)

_GUIDED_DIGS = const(5)
_ALL_BALLS = (2 << BALLS) - 2  # as bits of `found`


class Tips:
    def __init__(self, play: Play, kit: Kit) -> None:
        self.play = play
        self.kit = kit
        self.bad: list[int] = []  # the mounds that deduce's example crosses out

    def learn(self) -> None:
        """From what the player has done by now."""
        play = self.play
        rules = play.rules
        kit = self.kit
        if rules.lost:
            return
        if not rules.deduce:
            classic = rules.size == CLASSIC
            if rules.found:
                kit.learn(DIG)
            if rules.found == _ALL_BALLS:
                kit.learn(TELL if classic else LOOK)
            if play.phase > PLAYING if classic else play.news == PLACED:
                kit.learn(ORDER if classic else RECALL)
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
        playing = OPENING <= play.phase <= PLAYING
        if not (playing and (self._sky() if play.in_sky else self._field())):
            self.kit.teach(-1)

    def _field(self) -> bool:
        play = self.play
        rules = play.rules
        kit = self.kit
        cell = cell_at(play.x, play.y)
        standing = rules.field.ground[cell] == MOUND
        if not rules.deduce:
            bad = rules.field.beneath[cell] == BAD
            if standing and not bad and kit.teach(DIG):
                return True
            if (bad or not rules.found) and kit.teach(TELL if rules.size == CLASSIC else LOOK):
                return True
        elif (standing and cell in self.bad and kit.teach(FLAGS)) or kit.teach(COUNT):
            return True
        if rules.found & _ALL_BALLS != _ALL_BALLS:
            return False
        return kit.teach(SWITCH if self._has_clues() else FIND_CLUES)

    def _sky(self) -> bool:
        play = self.play
        kit = self.kit
        if not max(play.rules.bag):  # the hint bar says what to do about that
            return False
        if not self._has_clues():
            return kit.teach(FIND_CLUES)
        if not play.picked:
            return kit.teach(PICK)
        if play.rules.deduce:
            return kit.teach(USE_CLUES)
        return kit.teach(ORDER if play.rules.size == CLASSIC else RECALL)

    def _has_clues(self) -> bool:
        rules = self.play.rules
        return not rules.deduce or count_bits(rules.found >> BALLS + 1) == CLUES
