"""A puzzle's screen: its moves against par, and the warning when a colour cannot be cleared."""

from __future__ import annotations

from facets.games.match.play import ENDING, READY
from facets.games.match.view import MatchView
from facets.ui import theme

if False:  # for the type checker
    from typing import Any


class TumbleView(MatchView):
    """tumble.py gives it its `moves`, `stars` and `hints`."""

    path = "sprites/twist/scene%d.raw"
    COLOURS = (0x38C0B0, 0xC888F8, 0xF8C050, 0x78C0F8)
    play: Any
    moves: Any
    stars: Any
    hints: Any
    lost = phases = -1  # the colour that it warns of, and the play's count when it last looked

    def draw(self) -> None:
        MatchView.draw(self)
        play = self.play
        if play.phases != self.phases and (self.still or play.phase == ENDING):
            self.show()

    def show(self) -> None:
        play = self.play
        rules = play.rules
        self.phases = play.phases
        self.moves.show_number(rules.moves_made)
        count = rules.stars(rules.moves_made + (play.phase != ENDING))  # that may still be won
        self.stars.show(bytes((22, 32, 22 + (count < 2), 32, 22 + (count < 3))))
        lost = rules.board.colours[play.lost]  # with no such cell, the rim's
        if lost == self.lost:
            return
        self.lost = lost
        if play.lost:
            name = b"red orange yellow green blue violet".split()[lost]
            self.hints.recolour(theme.NIGHT, theme.RED)
            line = b"Too few " + name + b"s! \x0f\x10\x11 Undo"
        else:
            self.hints.recolour(theme.PALE, theme.NIGHT)
            line = b"\x01\x02+\x05\x06Swap \x03\x04Turn \x0f\x10\x11Undo"
        self.hints.show(b" " * (13 - len(line) // 2) + line)

    def choose(self) -> int:
        return 2 if self.play.phase == ENDING else -1
