"""A screen with a title, a panel and button hints."""

from __future__ import annotations

import displayio
from micropython import const

from facets.ui import headings, sheets, theme, widgets
from facets.ui.scene import Scene
from facets.ui.text import LEFT, Text

if False:  # for the type checker
    from typing import Any

MARGIN = 8
COLUMNS = 24
TOP = 23  # PANEL runs from here to y=115
_WIDTH = const(8)
# In two halves, as a game's heap may have no gap for the whole.
bitmaps, colours = sheets.load("ui/page", 3 * _WIDTH, theme.HEIGHT, None, 2)
palette = sheets.make_palette(colours, None)


class Page(Scene):
    def __init__(self, app: Any, title: str, hints: str) -> None:
        super().__init__(app)
        self.hints = widgets.hints(hints)
        across = theme.WIDTH // _WIDTH
        for at, bitmap in enumerate(bitmaps):
            frame = displayio.TileGrid(
                bitmap,
                pixel_shader=palette,
                width=across,
                tile_width=_WIDTH,
                default_tile=1,
                y=at * bitmap.height,
            )
            frame[0] = 0
            frame[across - 1] = 2
            self.group.append(frame)
        self.group.append(self.hints.grid)
        self.group.append(headings.Heading(title, theme.WIDTH // 2, 4, theme.GOLD))

    def add_line(self, y: int, text: str, ink: int = theme.WHITE, align: int = LEFT) -> Text:
        line = Text(MARGIN, y, COLUMNS, ink=ink)
        if text:
            line.show(text, align)
        self.group.append(line.grid)
        return line

    def add_paragraph(self, y: int, rows: int, text: str, ink: int = theme.WHITE) -> None:
        block = Text(MARGIN, y, COLUMNS, rows, ink)
        block.show_wrapped(text)
        self.group.append(block.grid)

    def leave(self, sound: str, scene: str | type[Scene], *args: object) -> None:
        self.app.cues.sound(sound)
        self.app.go(scene, *args)
