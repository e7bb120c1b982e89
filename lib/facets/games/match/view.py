"""The whole screen of a match-three game: the board, its banner, the boxes and the scenery."""

from __future__ import annotations

import displayio
from micropython import const

from facets.games.match.play import ENDING, READY, STUCK
from facets.ui import theme
from facets.ui.text import hint_bar

if False:  # for the type checker
    from typing import Any

    from facets.games.match.motion_view import Motion
    from facets.ui.canvas import Canvas

_WIDTH = const(44)  # of the column beside the board


class MatchView:
    """For scenery, set `number` and `rows`, and leave that many rows free from y=1."""

    path: str  # of the game's scenes, with %d for a number from 1
    inks: tuple[int, ...] = (theme.EDGE,)  # of the rims, for each scene

    def __init__(self, motion: Motion) -> None:
        from facets.games.match.boxes import frame  # here, so that plain source can drop it

        self.play = motion.play
        self.motion = motion
        self.picture = -1  # the banner's
        self.before = self.play.phases
        self.number = 0  # of the scene. After the last, they come round again
        self.rows = 0  # of it, by fours up to 60, while they have yet to be sent
        self.panel: Any = displayio.Group()
        self.group: Any = displayio.Group()
        # With ui/icons' A, PAD, SELECT and START. Formatting them in would take 0.5 ms.
        hints = hint_bar("\x01\x02+\x05\x06Swap \x0f\x10\x11Hint \x07\x08\x0ePause")
        for layer in (hints.grid, self.panel, frame(self), motion.still.group):
            self.group.append(layer)

    def draw(self) -> None:
        phase = self.play.phase
        changed = self.before != self.play.phases  # in this frame or the last, which have work
        self.before = self.motion.phases
        self.motion.draw()
        self.motion.still.draw_hand()
        self.motion.still.draw_glint()
        picture = self.choose() if phase == READY or phase == ENDING else -1
        if phase == STUCK and self.play.clock < self.play.length - 2:  # A shuffle fills its frame.
            picture = 0
        if self.motion.still.missing:  # The canvas would paint over it.
            picture = -1
        # Whether this frame has time for more.
        self.still = phase == READY and not changed and picture == self.picture
        if picture != self.picture and (picture < 0 or not changed):
            if self.picture >= 0:
                self.group.pop()
            self.picture = picture
            if picture >= 0:
                self.group.append(self.motion.art.banner(picture))

    def choose(self) -> int:
        """The banner, as a strip of match/banners.bmp, or -1. A game may change it."""
        return 1 if self.play.phase == ENDING else -1

    def recolour(self) -> None:
        """The rims take the scene's colour. All the boxes share the frame's palette."""
        colour = self.inks[self.number % len(self.inks)]
        layer = self.group[2][0]
        layer.pixel_shader[layer.bitmap[61]] = colour  # these are pixels of ui/panel's two rims
        layer.pixel_shader[layer.bitmap[70]] = (colour >> 3 & 0x1F1F1F) * 5

    def paint(self, canvas: Canvas) -> None:
        """The scenery goes straight to the panel. displayio has no layer there to repaint."""
        rows = self.rows // 4
        self.rows = 0
        pixels = memoryview(canvas.strip)[: _WIDTH * rows]
        try:
            with open(self.path % (self.number % len(self.inks) + 1), "rb") as file:
                file.seek(2 * _WIDTH * (60 - 4 * rows))  # the sky is what gives way
                for at in range(4):
                    file.readinto(pixels)
                    canvas.screen.send(0, 1 + at * rows, _WIDTH, rows, pixels)
        except OSError:
            pass  # like a cover, it is optional
        self.recolour()
