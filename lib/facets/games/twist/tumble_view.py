"""A puzzle's screen: its moves against par, the orbs that are left, and the warning."""

from __future__ import annotations

from micropython import const

from facets.games.match.board import COLOURS
from facets.games.match.play import ENDING, READY
from facets.games.match.view import PANEL_X, MatchView, add_box, add_counter
from facets.ui import canvas, icons, sheets, theme
from facets.ui.text import CENTRE, Text

if False:  # for the type checker
    from facets.games.match.art_view import Art
    from facets.games.twist.tumble_play import TumblePlay
    from facets.ui.canvas import Canvas

_CELL = const(16)


class TumbleView(MatchView):
    play: TumblePlay

    def __init__(self, motion: Motion, best: int) -> None:
        load(motion.art)
        super().__init__(motion)
        self.hints = Text(2, theme.HINTS_Y, 26, ink=theme.PALE, paper=theme.NIGHT)
        self.group[0] = self.hints.grid
        self.lost = -1

    def draw(self) -> None:
        MatchView.draw(self)

    def choose(self) -> int:
        return 2 if self.play.phase == ENDING else -1


def load(art: Art) -> None:
    """A stone, a gap and a wall take the last three places of the atlas."""
    (sheet,), colours = sheets.load("twist/tumble", _CELL, 3 * _CELL, None, 1)
    pixels = canvas.convert(sheet, 0, sheets.panel_colours(colours, theme.WELL), art.atlas, 7 * _CELL)
    art.spare.clear()
    for at, picture in enumerate((12, 13, 15)):
        art.tiles[picture] = 7 + at
        art.pixels[picture] = pixels[256 * at : 256 * at + 256]
