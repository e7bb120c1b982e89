"""The rainbow's screen: sky, clues, and five slots on a hill."""

from __future__ import annotations

import displayio
from micropython import const

from facets.core.easing import hop
from facets.games.rainbow.art_view import BALL, BLANK, SKY_HEIGHT, SLOT_Y, TOP, slot_x
from facets.games.rainbow.field import BALLS, CLUES
from facets.games.rainbow.hud import ClueLine
from facets.games.rainbow.play import ORDER

if False:  # for the type checker
    from facets.games.rainbow.art_view import Art
    from facets.games.rainbow.play import Play

_SLICE = const(4)  # the sheet is cut in six, and the right half of the screen is mirrored
_EMPTY_SKY = (b"03014502010302045010", b"20103020450103010203")
_OFF_SCREEN = const(-200)  # a layer that starts hidden on the screen is repainted once


class SkyView:
    def __init__(self, play: Play, art: Art) -> None:
        self.play = play
        self.art = art
        group = self.group = displayio.Group()
        for half, tiles in enumerate(_EMPTY_SKY):
            sky = art.sky.grid(_SLICE, SKY_HEIGHT, len(tiles), 1, 80 * half, TOP)
            hill = art.hill.picture(80 * half, TOP + SKY_HEIGHT)
            sky.flip_x = hill.flip_x = half == 1
            for at, tile in enumerate(tiles):
                sky[at] = tile - 48  # "0"
            group.append(sky)
            group.append(hill)
        self.slots = [
            art.balls.grid(BALL, BALL, x=slot_x(slot), y=_OFF_SCREEN, tile=BLANK)
            for slot in range(BALLS)
        ]
        for slot in self.slots:
            group.append(slot)
        self.lines: list[ClueLine] = []
        while play.in_sky and self.update_a_clue():
            pass
        self.draw(0)

    def draw(self, elsewhere: int) -> None:
        rules = self.play.rules
        balls = rules.order if self.play.phase == ORDER else rules.slots
        for slot in range(BALLS):
            sprite = self.slots[slot]
            if not balls[slot] or balls[slot] == elsewhere:
                sprite.y = _OFF_SCREEN
            elif sprite.y == _OFF_SCREEN:
                sprite[0] = balls[slot]
                sprite.y = SLOT_Y

    def update_a_clue(self) -> bool:
        """Make or update one line, which is a frame's work, and say whether any needed it."""
        rules = self.play.rules
        for line in range(CLUES * rules.deduce):
            if line == len(self.lines):
                self.lines.append(ClueLine(self.art, TOP + 2 + 17 * line))
                self.group.append(self.lines[line])
                return True
            clue = line if rules.found >> BALLS + 1 + line & 1 else -1
            if clue != self.lines[line].clue:
                self.lines[line].show(rules, clue)
                return True
        return False

    def celebrate(self) -> None:
        """The balls jump for joy, one after another."""
        for slot in range(BALLS):
            if self.slots[slot].y != _OFF_SCREEN:  # the last ball may be in the air
                self.slots[slot].y = SLOT_Y - hop(9, max(0, self.play.clock - 12 - 3 * slot), 18)
