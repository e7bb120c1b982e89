"""A puzzle's keys and phases: a swap or B, the fall after the turn, and undo."""

from __future__ import annotations

from micropython import const

from facets.core.keys import SELECT, B
from facets.games.match.board import COLOURLESS
from facets.games.match.play import BURSTING, ENDING, FALLING, READY, MatchPlay
from facets.games.twist.play import LANDING, TURNING, WINDING, TwistPlay
from facets.games.twist.tumble_rules import BLOCK

if False:  # for the type checker
    from typing import Any

    from facets.core.keys import Keys
    from facets.games.twist.tumble_rules import TumbleRules

_ENDING_TICKS = const(70)


class TumblePlay(TwistPlay):
    SAVED = TwistPlay.SAVED + ("way", "waiting")
    rules: TumbleRules  # type: ignore[assignment]

    def start(self) -> None:
        self.way = 0  # the turn that is to come or under way: 1 in a move, and -1 in an undo
        self.waiting = bytearray()  # each B and Select that came while the board moved
        self.lost = 0  # at rest, the cell of an orb that can no longer be cleared
        super().start()
        self.set_tempo()

    def resume(self) -> None:
        self.plan()
        self.lost = self.rules.lost() if self.phase == READY else 0

    def deal(self) -> None:
        """There is nothing to deal, so the board only has to be shown."""
        self.changes += 1
        self.begin(LANDING, 1)

    def set_tempo(self) -> None:
        self.cues.music_tempo(80)  # slow enough to think by

    def tick(self, keys: Keys) -> None:
        if keys.pressed & SELECT and self.kept:
            self.kept = 0  # that was the last move
        elif keys.pressed & SELECT or (keys.pressed & B and not (self.picked or self.kept)):
            self.waiting = self.waiting[:15] + bytes((keys.pressed & SELECT or B,))
        if self.phase == WINDING and self.way < 0 and self.clock < self.rules.moves_made:
            self.rules.advance(self.clock)  # a move a tick, behind the old picture
        TwistPlay.tick(self, keys)
        self.hinting = False
        if self.waiting:
            self.hurried = True
            self.kept = 0  # its orbs are about to move
            while self.waiting and self.phase == READY:
                self.take_up()

    def take_up(self) -> None:
        """Act on the first key that is waiting."""
        rules = self.rules
        key = self.waiting[0]
        self.waiting = self.waiting[1:]
        self.picked = False
        if key == B:
            rules.moves_made += 1
            rules.combo = 0
            if rules.next_wave():  # only a replay's first board has runs, or orbs in the air
                self._begin_burst()
                return
            rules.collapse()
            if any(rules.board.drops):
                self._begin_wave(FALLING)
            else:
                self.cascade_ended()
        elif rules.moves_made:
            rules.back()
            self.way = -1
            self.hurried = False
            self.cues.sound("twist/rewind")
            self.begin(WINDING, max(3, rules.moves_made + 1))
        else:
            self.cues.sound("ui/refuse")

    def angle(self) -> int:
        return TwistPlay.angle(self) if self.way > 0 else 900 - TwistPlay.angle(self)

    def _begin_wave(self, phase: int) -> None:
        """At one pace in any replay, as the first release had no puzzles."""
        self.changes += 1
        self.by_rows = bool(self.options.fall_by_rows)
        self.begin(phase, 0)
        self.length = self.options.paced(self.full_age)

    def end_phase(self) -> None:
        if self.phase == WINDING and not self.options.reduced_motion:
            self.changes += self.way < 0
            TwistPlay.end_phase(self)
        elif not WINDING <= self.phase <= TURNING:
            MatchPlay.end_phase(self)
        elif self.way < 0:
            self.changes += 1
            self.land()
        else:
            self.way = self.target = 0
            self.turns += 1
            self.rules.turn()
            self._begin_wave(FALLING)

    wave_sound = MatchPlay.wave_sound

    def cascade_ended(self) -> None:
        if self.way and not self.rules.result():
            TwistPlay.cascade_ended(self)
        else:
            self.land()

    def hand_over(self) -> None:
        rules = self.rules
        before = self.lost
        self.lost = rules.lost()
        if self.lost and not before:
            self.cues.sound("twist/warning")
        self.way = 1
        if not rules.can_lift(self.cursor):
            self.picked = False
        if not (rules.can_lift(self.kept >> 8) and rules.can_lift(self.kept & 255)):
            self.kept = 0
        self.set_tempo()
        if rules.result():
            self.waiting = bytearray()
            rules.finish()
            self.changes += 1
            self.begin(ENDING, _ENDING_TICKS)
        else:
            self.begin(READY, 0)

    def look(self, kit: Any) -> int:
        """A phase has begun: count it, or teach. Returns the hand's cell, or -1 for a swap."""
        rules = self.rules
        if self.phase == BURSTING:
            kit.add(1, rules.wave_size)
            kit.reach(2, rules.combo)
            if rules.read(rules.moves_made - 1):
                kit.learn(0)
        elif self.phase == WINDING and self.way < 0:
            kit.learn(5)
        elif self.phase == WINDING:
            kit.add(3)
            if not rules.combo:
                kit.learn(4)
            if kit.tip > 5:
                kit.learn(kit.tip)
        elif self.phase == READY:
            if self.lost:
                kit.teach(-1)  # the warning has the tips' place
                return self.lost
            if rules.moves_made >= rules.par and kit.teach(5):
                return 0
            if not rules.find_swaps():
                if kit.teach(4):
                    return 0
            elif kit.teach(0):
                return -1
            for tip, colour in (6, BLOCK), (7, COLOURLESS):
                cell = bytes(rules.board.colours).find(bytes((colour,)))
                if cell > 0 and kit.teach(tip):
                    return cell
            if not kit.teach(3):
                kit.teach(-1)
        return 0
