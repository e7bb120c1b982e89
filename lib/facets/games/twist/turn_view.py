"""The turning board, drawn without displayio, which could manage only 16 frames a second.

A 16-bit picture of the board is rotated into one strip at a time, and each strip goes straight
to the panel. The board shrinks to stay in its square. The picture is at half size, since a larger
one would not fit the heap.
"""

from __future__ import annotations

import math

import bitmaptools
import displayio
from micropython import const

from facets.games.match.board import COLOURS
from facets.games.match.column_view import LEFT, SIZE, TOP
from facets.ui import theme
from facets.ui.sheets import CLEAR, Sheet

if False:  # for the type checker
    from facets.games.match.board import Board
    from facets.hardware.screen import Screen

_ORB = const(8)
_STRIP = const(8)
_RADIANS = math.pi / 1800  # in a tenth of a degree


def _panel_colour(colour: int) -> int:
    """RGB565, with its bytes swapped into the order that the panel wants."""
    value = theme.rgb565(colour)
    return (value & 0xFF) << 8 | value >> 8


class Turntable:
    def __init__(self, board: Board, screen: Screen) -> None:
        self.board = board
        self.screen = screen
        self._side = board.size * _ORB
        self._picture = displayio.Bitmap(self._side, self._side, 65536)
        self._strip = displayio.Bitmap(SIZE, _STRIP, 65536)
        self._orbs = displayio.Bitmap(COLOURS * _ORB, _ORB, 65536)
        self._ground = _panel_colour(theme.NIGHT)
        sheet = Sheet("twist/turning", COLOURS * _ORB, _ORB)
        colours = [_panel_colour(theme.WELL if c == CLEAR else c) for c in sheet.colours]
        for index in range(COLOURS * _ORB * _ORB):
            self._orbs[index] = colours[sheet.bitmap[index]]

    def take_picture(self) -> None:
        board = self.board
        for y in range(board.size):
            for x in range(board.size):
                left = board.colours[board.cell(x, y)] * _ORB
                bitmaptools.blit(
                    self._picture,
                    self._orbs,
                    x * _ORB,
                    y * _ORB,
                    x1=left,
                    y1=0,
                    x2=left + _ORB,
                    y2=_ORB,
                )

    def send(self, tenths_of_a_degree: int) -> None:
        angle = tenths_of_a_degree * _RADIANS
        scale = SIZE / self._side / (abs(math.cos(angle)) + abs(math.sin(angle)))
        middle = self._side // 2
        for top in range(0, SIZE, _STRIP):
            self._strip.fill(self._ground)
            bitmaptools.rotozoom(  # type: ignore[call-arg]  # the stub lacks the defaults
                self._strip,
                self._picture,
                ox=SIZE // 2,
                oy=SIZE // 2 - top,
                px=middle,
                py=middle,
                angle=angle,
                scale=scale,
            )
            self.screen.send(LEFT, TOP + top, SIZE, _STRIP, self._strip)  # type: ignore[arg-type]
