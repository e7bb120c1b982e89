"""A screen with a title, a panel and button hints, and a row for its list.

The lists are in page.py, which beside a game has no room to compile any more than it has.
"""

from __future__ import annotations

import displayio
from micropython import const

from facets.ui import headings, theme
from facets.ui.bmp import load
from facets.ui.scene import Scene, make_palette
from facets.ui.text import LEFT, Text, hint_bar

if False:  # for the type checker
    from collections.abc import Callable
    from typing import Any

MARGIN = 8
COLUMNS = 24
TOP = 23  # PANEL runs from here to y=115
_WIDTH = const(8)
# In two halves, as a game's heap may have no gap for the whole.
bitmaps, colours = load("ui/page", 3 * _WIDTH, theme.HEIGHT, None, 2)


class Row:
    """A does its `action`. The blurb, of up to 24 characters, shows while it is chosen."""

    def __init__(
        self, caption: str, action: Callable[[], object] | None, blurb: str = "", value: str = ""
    ) -> None:
        self.caption = caption
        self.action = action
        self.blurb: str | bytes = blurb.encode()  # so that showing it allocates nothing
        self.value = value

    def adjust(self, step: int, wrap: bool) -> bool:
        """Whether left or right changed anything."""
        return False


class Page(Scene):
    """It wears the colours of a game's `entry`, if given one. The panel's is then `paper`."""

    def __init__(self, app: Any, title: str, hints: str, entry: Any = None) -> None:
        super().__init__(app)
        self.shade = entry.shade if entry else lambda colour: colour
        self.paper = self.shade(theme.PANEL)
        palette = make_palette([self.shade(colour) for colour in colours], None)
        self.hints = hint_bar(hints)
        for at, bitmap in enumerate(bitmaps):
            frame = displayio.TileGrid(
                bitmap,
                pixel_shader=palette,
                width=theme.WIDTH // _WIDTH,
                tile_width=_WIDTH,
                default_tile=1,
                y=at * bitmap.height,
            )
            for column, tile in ((0, 0), (19, 2)):  # the ends
                frame[column] = tile
            self.group.append(frame)
        self.group.append(self.hints.grid)
        self.group.append(headings.Heading(title, theme.WIDTH // 2, 4, theme.GOLD))

    def add_line(
        self, y: int, text: str | bytes, ink: int = theme.WHITE, align: int = LEFT
    ) -> Text:
        line = Text(MARGIN, y, COLUMNS, 1, ink, self.paper)
        if text:
            line.show(text, align)
        self.group.append(line.grid)
        return line

    def add_paragraph(self, y: int, rows: int, text: str, ink: int = theme.WHITE) -> None:
        block = Text(MARGIN, y, COLUMNS, rows, ink, self.paper)
        block.show_wrapped(text)
        self.group.append(block.grid)

    def leave(self, sound: str, scene: str | type[Scene], *args: object) -> None:
        self.app.cues.sound(sound)
        self.app.go(scene, *args)
