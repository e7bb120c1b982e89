"""One mode's pictures. Each is a bitmap of its own, which fits the gaps of a well-used heap."""

from __future__ import annotations

from micropython import const

from facets.ui.sheets import Sheet, load, make_palette

PITCH = 24
FACE = 22  # a tile, less the gap around it
POP = 26

_POPS = const(7)  # two stages of sparkle, then each kind swollen


class Art:
    def __init__(self, mode: str, faces: int) -> None:
        self.faces, self.colours = load("slide/" + mode, FACE, faces * FACE, None, faces)
        self.palette = make_palette(self.colours, None)
        self.pops, colours = load(f"slide/{mode}_pops", POP, _POPS * POP, None, _POPS)
        self.pop_palette = make_palette(colours, None)
        self.floor = Sheet("slide/floor", PITCH, PITCH)
