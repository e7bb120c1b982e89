"""The blue screen: a joke, which shares no colour or word with the screen for a real fault."""

from __future__ import annotations

from micropython import const

from facets.games.rainbow.play import CRASH_AT
from facets.ui import icons, theme
from facets.ui.sheets import Sheet, set_tile
from facets.ui.text import CENTRE, CHAR_HEIGHT, Text

if False:  # for the type checker
    from displayio import Group

    from facets.games.rainbow.play import Play

_BLUE = const(0x2050C0)
_ROWS = const(13)
_COLUMNS = const(27)  # one more than fits, so that the blue reaches both edges
_FACE = const(32)
_BAR_ROW = const(8)
_BAR_LENGTH = const(16)
_WINK_AT = const(190)
_EXCUSES = (b"MOLE_NOT_FOUND", b"OUT_OF_RAINBOWS", b"WORM_OVERFLOW", b"TOO_MUCH_DIRT")


class CrashView:
    def __init__(self, play: Play, group: Group) -> None:
        self.play = play
        self.group = group
        self.lines: list[Text] = []
        self.words = {
            4: b"You dug up a blue screen!",
            5: _EXCUSES[play.dug % len(_EXCUSES)],
            7: b"Rebooting your shovel",
            _BAR_ROW: icons.NO_BAR.encode() * _BAR_LENGTH,
            _ROWS - 1: (icons.A + " Skip").encode(),
        }
        self.bars = 0

    def draw(self) -> None:
        """It comes down like a blind, a row a frame."""
        lines = self.lines
        row = len(lines)
        age = self.play.clock - CRASH_AT
        if row < _ROWS:
            ink = theme.GOLD if row in (5, 10) else theme.WHITE
            lines.append(Text(-1, row * CHAR_HEIGHT - 2, _COLUMNS, 1, ink, _BLUE))
            lines[row].show(self.words.get(row, b""), CENTRE)
            lines[row].grid.x = -1
            self.group.append(lines[row].grid)
            if row == 3:  # not before, as the first frame has this module to load
                self.face = Sheet("rainbow/face", _FACE, 2 * _FACE).grid(_FACE, _FACE, x=64, y=4)
                self.group.append(self.face)
        elif self.bars < min(_BAR_LENGTH, age * _BAR_LENGTH // _WINK_AT):
            lines[_BAR_ROW].grid[(_COLUMNS - _BAR_LENGTH) // 2 + self.bars] = ord(icons.BAR)
            self.bars += 1
            if self.bars == _BAR_LENGTH:
                lines[10].show(b"Only joking. All is well!", CENTRE)
                set_tile(self.face, 0, 1)
