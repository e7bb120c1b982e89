"""The whole screen of a match-three game: the board, its banner, the boxes and the scenery."""

from __future__ import annotations

import _stage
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
        self.rows = 0  # of it, up to 60, while they have yet to be sent
        self.panel: Any = displayio.Group()
        self.group: Any = displayio.Group()
        # With ui/icons' A, PAD, SELECT and START. Formatting them in would take 0.5 ms.
        self.hints = hint_bar("\x01\x02+\x05\x06Swap \x0f\x10\x11Hint \x07\x08\x0ePause")
        for layer in (self.hints.grid, self.panel, frame(self), motion.still.group):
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
        top = self.rows - 63  # The sky is what gives way.
        self.rows = 0
        data = memoryview(canvas.strip)[:1024]  # the 2,048 bytes that `_stage` takes
        layers = [_stage.Layer(1, 1, data, data[64:80], b"\0")]
        try:
            with open(self.path % (self.number % len(self.inks) + 1), "rb") as file:
                for y in range(top, top + 64, 16):
                    for x in 0, 16, 32:
                        file.readinto(data[:80])  # a tile and its palette, as in a cover
                        if y > -15:
                            _stage.render(  # type: ignore[call-arg]  # its stub is out of date
                                x,
                                max(y, 1),
                                min(x + 16, _WIDTH),
                                y + 16,
                                layers,
                                data[768:],
                                canvas.screen.display,
                                1,
                                -x,
                                -y,
                            )
        except OSError:
            pass  # like a cover, it is optional
        self.recolour()
