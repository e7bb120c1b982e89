"""A screen with a title, a panel and button hints."""

from __future__ import annotations

from facets.ui import theme, widgets
from facets.ui.headings import Heading
from facets.ui.scene import Scene
from facets.ui.sheets import Sheet
from facets.ui.text import LEFT, Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


MARGIN = 8
COLUMNS = 24
TOP = 23  # PANEL runs from here to y=115
_EDGE = 8


class Page(Scene):
    def __init__(self, app: Any, title: str, hints: str) -> None:
        super().__init__(app)
        self.hints = widgets.hints(hints)
        across = theme.WIDTH // _EDGE
        frame = Sheet("ui/page", 3 * _EDGE, theme.HEIGHT).grid(_EDGE, theme.HEIGHT, across, tile=1)
        frame[0] = 0
        frame[across - 1] = 2
        self.group.append(frame)
        self.group.append(self.hints.grid)
        self.group.append(Heading(title, theme.WIDTH // 2, 4, theme.GOLD))

    def add_line(self, y: int, text: str, ink: int = theme.WHITE, align: int = LEFT) -> Text:
        line = Text(MARGIN, y, COLUMNS, ink=ink)
        line.show(text, align)
        self.group.append(line.grid)
        return line

    def add_paragraph(self, y: int, rows: int, text: str, ink: int = theme.WHITE) -> None:
        paragraph = Text(MARGIN, y, COLUMNS, rows, ink)
        paragraph.show_wrapped(text)
        self.group.append(paragraph.grid)

    def leave(self, sound: str, scene: str, *args: object) -> None:
        self.app.cues.sound(sound)
        self.app.go(scene, *args)
