"""The whole screen of a match-three game: the board, the boxes beside it, and the banner."""

from __future__ import annotations

import bitmaptools
import displayio
from micropython import const

from facets.games.match.art_view import LEFT, SIZE, TOP
from facets.games.match.play import ENDING, READY, STUCK
from facets.ui import icons, theme
from facets.ui.text import Text

if False:  # for the type checker
    from facets.games.match.motion_view import Motion

PANEL_X = const(1)
METER_WIDTH = const(32)
_HEIGHT = const(5)  # of a meter


class MatchView:
    def __init__(self, motion: Motion) -> None:
        from facets.ui import widgets  # here, so that plain source can drop it during play

        self.play = motion.play
        self.motion = motion
        self.banner = displayio.Group()
        self.picture = -1  # the banner's
        self.panel = displayio.Group()
        self.group = displayio.Group()
        for layer in (
            widgets.hints(f"{icons.A}+{icons.PAD}Swap {icons.SELECT}Hint {icons.START}Pause").grid,
            self.panel,
            widgets.frame(LEFT - 2, TOP - 2, SIZE + 4, SIZE + 4),
            motion.still.group,
            self.banner,
        ):
            self.group.append(layer)

    def draw(self) -> None:
        phase = self.play.phase
        changed = self.motion.phases != self.play.phases
        self.motion.draw()
        self.motion.still.draw_hand()
        self.motion.still.draw_glint()
        picture = self.choose() if phase == READY or phase == ENDING else -1
        if phase == STUCK:
            picture = 0
        if picture != self.picture and (picture < 0 or not changed):
            self.picture = picture
            while len(self.banner):
                self.banner.pop()
            if picture >= 0:
                self.banner.append(self.motion.art.banner(picture))

    def choose(self) -> int:
        """The banner, as a strip of match/banners.bmp, or -1. A game may change it."""
        return 1 if self.play.phase == ENDING else -1


def add_box(group: displayio.Group, y: int, height: int) -> None:
    from facets.ui import widgets

    group.append(widgets.panel(PANEL_X, y, 40, height))


def add_counter(group: displayio.Group, y: int, caption: bytes, ink: int = theme.WHITE) -> Text:
    """It is 20 pixels tall."""
    title = Text(PANEL_X + 3, y, len(caption), ink=theme.DIM)
    title.show(caption)
    value = Text(PANEL_X + 2, y + 10, 6, ink=ink)
    group.append(title.grid)
    group.append(value.grid)
    return value


class Meter:
    """A bar that fills from the left. Only the pixels that change are repainted."""

    def __init__(self, group: displayio.Group, y: int, colour: int) -> None:
        self.bitmap = displayio.Bitmap(METER_WIDTH, _HEIGHT, 3)
        self.palette = displayio.Palette(3)
        self.palette[0] = theme.NIGHT
        self.recolour(colour)
        self.length = 0
        group.append(displayio.TileGrid(self.bitmap, pixel_shader=self.palette, x=PANEL_X + 4, y=y))

    def recolour(self, colour: int) -> None:
        self.palette[1] = colour
        self.palette[2] = (colour >> 1 & 0x7F7F7F) + (colour >> 3 & 0x1F1F1F)  # its shadow

    def show(self, length: int) -> None:
        before = self.length
        self.length = length
        if length < before:
            bitmaptools.fill_region(self.bitmap, length, 0, before, _HEIGHT, 0)
        elif length > before:
            bitmaptools.fill_region(self.bitmap, before, 0, length, _HEIGHT - 2, 1)
            bitmaptools.fill_region(self.bitmap, before, _HEIGHT - 2, length, _HEIGHT, 2)
