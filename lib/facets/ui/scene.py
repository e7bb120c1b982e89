"""What a program asks of every screen, and what any screen needs to keep its layers up to date.

Of the program, `app`, the toolkit uses `cues` and `go`.
"""

from __future__ import annotations

import displayio

from facets.ui.theme import CLEAR

if False:  # for the type checker
    from typing import Any

    from facets.core.keys import Keys


class Scene:
    name = "blank"
    message: str | None = None  # the fault or notice on show

    def __init__(self, app: Any) -> None:
        self.app = app
        self.group = displayio.Group()

    @property
    def busy(self) -> bool:
        """Whether an animation is keeping the player waiting."""
        return False

    def tick(self, keys: Keys) -> None:
        """Advance by 1/60 s."""

    def draw(self) -> None:
        """Bring `group` up to date, once a frame."""

    def painted(self) -> None:
        """The frame is on the panel."""

    def leaving(self) -> None:
        """Another screen is about to take its place."""

    def left_alone(self) -> None:
        """Nobody has pressed a key for minutes."""


def make_palette(colours: list[int], ground: int | None) -> displayio.Palette:
    palette = displayio.Palette(len(colours))
    for index, colour in enumerate(colours):
        if colour != CLEAR:
            palette[index] = colour
        elif ground is None:
            palette.make_transparent(index)
        else:
            palette[index] = ground
    return palette


def set_tile(grid: displayio.TileGrid, index: int, tile: int) -> None:
    """displayio repaints a tile that is set, even to what it was."""
    if grid[index] != tile:
        grid[index] = tile


def set_visible(layer: displayio.TileGrid | displayio.Group, visible: bool) -> None:
    """displayio repaints a grid that is unhidden, even if it was showing."""
    if layer.hidden == visible:
        layer.hidden = not visible
