"""The rainbow's screen: the sky, the clues, and five slots on a hill."""

from __future__ import annotations

import displayio
from micropython import const

from facets.core.easing import ease_both, hop
from facets.games.rainbow.art_view import BALL, BLANK, SKY_HEIGHT, SLOT_Y, TOP, slot_x
from facets.games.rainbow.field import BALLS, CLUES
from facets.games.rainbow.hud import ClueLine
from facets.games.rainbow.rules import CLASSIC
from facets.ui.sheets import set_tile

if False:  # for the type checker
    from facets.games.rainbow.art_view import Art
    from facets.games.rainbow.play import Play

# The sheet is cut in slices: 20 of half a rainbow, then 6 of empty sky. The right half is mirrored.
_SLICE = const(4)
_SLICES = const(20)
_EMPTY_SKY = (b"03014502010302045010", b"20103020450103010203")
_DRAW_AFTER = const(24)
_DRAW_TICKS = const(70)
_HOP_TICKS = const(20)
_OFF_SCREEN = const(-200)  # a layer that starts hidden on the screen is repainted once


class SkyView:
    def __init__(self, play: Play, art: Art) -> None:
        self.play = play
        group = self.group = displayio.Group()
        self._halves = []
        for half in (0, 1):
            sky = art.sky.grid(_SLICE, SKY_HEIGHT, _SLICES, 1, 80 * half, TOP)
            hill = art.hill.picture(80 * half, TOP + SKY_HEIGHT)
            sky.flip_x = hill.flip_x = half == 1
            for at in range(_SLICES):
                sky[at] = _SLICES + _EMPTY_SKY[half][at] - ord("0")
            self._halves.append(sky)
            group.append(sky)
            group.append(hill)
        self.slots = [
            art.balls.grid(BALL, BALL, x=slot_x(slot), y=_OFF_SCREEN, tile=BLANK)
            for slot in range(BALLS)
        ]
        for slot in self.slots:
            group.append(slot)
        self._drawn = 0  # slices
        self.lines: list[ClueLine] = []
        if play.rules.size != CLASSIC:
            for clue in range(CLUES):
                self.lines.append(ClueLine(art, TOP + 2 + 17 * clue))
                group.append(self.lines[clue])
                self.update_a_clue()
        self.draw(0)

    def draw(self, elsewhere: int) -> None:
        rules = self.play.rules
        for slot in range(BALLS):
            ball = rules.slots[slot]
            if ball and ball != elsewhere and self.slots[slot].y == _OFF_SCREEN:
                self.slots[slot][0] = ball
                self.slots[slot].y = SLOT_Y

    def update_a_clue(self) -> bool:
        """Bring one line up to date, which is a frame's work, and say whether any needed it."""
        rules = self.play.rules
        for line in range(len(self.lines)):
            clue = line if rules.found >> BALLS + 1 + line & 1 else -1
            if clue != self.lines[line].clue:
                self.lines[line].show(rules, clue)
                return True
        return False

    def celebrate(self) -> int:
        """Draw the rainbow from left to right. Returns the x that it has reached."""
        play = self.play
        # Layers that go together are painted twice, so each line's words go before its panel.
        for clue in range(min(len(self.lines), (play.clock + 2) // 5)):
            self.lines[clue].face.y = _OFF_SCREEN
            if clue < play.clock // 5:
                self.lines[clue].panel.y = _OFF_SCREEN
        clock = play.clock - _DRAW_AFTER
        if clock < 0:
            return 0
        due = ease_both(2 * _SLICES, clock, play.options.paced(_DRAW_TICKS))
        while self._drawn < due:
            at = min(self._drawn, 2 * _SLICES - 1 - self._drawn)
            set_tile(self._halves[self._drawn // _SLICES], at, at)
            self._drawn += 1
        if not play.options.reduced_motion:
            for slot in range(BALLS):
                beat = max(0, clock - 6 * slot) % (2 * _HOP_TICKS)
                if self.slots[slot].y != _OFF_SCREEN:  # the last ball may be in the air
                    self.slots[slot].y = SLOT_Y - hop(9, beat, _HOP_TICKS)
        return due * _SLICE
