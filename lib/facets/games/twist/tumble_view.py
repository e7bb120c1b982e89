"""A puzzle's screen: its moves against par, and the warning when a colour cannot be cleared."""

from __future__ import annotations

from micropython import const

from facets.games.match.boxes import add_box, add_counter
from facets.games.match.play import ENDING, READY
from facets.games.match.view import MatchView
from facets.ui import icons, theme
from facets.ui.text import Text

if False:  # for the type checker
    from typing import Any

_HEIGHT = const(60)  # of the scenery


class TumbleView(MatchView):
    path = "sprites/twist/scene%d.raw"
    inks = (0x38C0B0, 0xC888F8, 0xF8C050, 0x78C0F8)
    play: Any

    def __init__(self, motion: Any) -> None:
        super().__init__(motion)
        rules = self.play.rules
        self.number = (3, 1, 2, 0)[(rules.number - 1) // 12 % 4]  # the scene nearest its map
        self.rows = _HEIGHT
        add_box(self, 1 + _HEIGHT, 56)
        title = Text(4, 63, 6, 3, theme.DIM)
        for row, line in enumerate((b"Lv %3d" % rules.number, b"Par%3d" % rules.par, b"Moves")):
            title.show(line, 0, row)
        self.panel.append(title.grid)
        self.moves = add_counter(self.panel, 93, b"")
        self.stars = Text(7, 104, 5, ink=theme.GOLD)
        self.panel.append(self.stars.grid)
        self.hints = Text(2, theme.HINTS_Y, 26, 1, theme.PALE, theme.NIGHT)
        self.group[0] = self.hints.grid
        self.lost = -1  # the colour that the hints warn of
        self.show()

    def draw(self) -> None:
        motion = self.motion
        play = self.play
        still = motion.phases == play.phases  # or else the board has this frame
        motion.draw()
        if still and play.phases != self.phases and (play.phase == READY or play.phase == ENDING):
            self.show()
            if play.phase == ENDING:
                self.group.append(motion.art.banner(2))

    def show(self) -> None:
        play = self.play
        rules = play.rules
        self.phases = play.phases
        self.moves.show_number(rules.moves_made)
        count = rules.stars(rules.moves_made + (play.phase != ENDING))  # that may still be won
        self.stars.show(" ".join(icons.STAR * count + icons.NO_STAR * (3 - count)))
        lost = rules.board.colours[play.lost]  # with no such cell, the rim's
        if lost == self.lost:
            return
        self.lost = lost
        if play.lost:
            name = "red orange yellow green blue violet".split()[lost]
            self.hints.recolour(theme.NIGHT, theme.RED)
            line = f"Too few {name}s! {icons.SELECT} Undo"
        else:
            self.hints.recolour(theme.PALE, theme.NIGHT)
            line = f"{icons.A}+{icons.PAD}Swap {icons.B}Turn {icons.SELECT}Undo"
        self.hints.show(" " * (13 - len(line) // 2) + line)  # CENTRE would move its paper
