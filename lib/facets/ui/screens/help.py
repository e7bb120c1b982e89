"""How to play: the pages of a game's help.txt, each under its strip of help.bmp.

A page is a line `# Title` and then text that wraps to five rows. {A} and the like are icons.
"""

from __future__ import annotations

from facets.core.keys import START, A, B
from facets.ui import icons, theme
from facets.ui.page import Page
from facets.ui.pictures import large_picture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from facets.app import App
    from facets.core.keys import Keys

ROWS = 5


def read_page(game: str, wanted: int) -> tuple[str, str, int]:
    """A page's title and text, and the number of pages."""
    path = f"lib/facets/games/{game}/help.txt"
    title = ""
    lines = []
    pages = 0
    try:
        with open(path) as file:
            for raw in file:
                line = raw.strip().lstrip("\ufeff")
                if line.startswith("#"):
                    pages += 1
                    if pages == wanted + 1:
                        title = line[1:].strip()
                elif line and pages == wanted + 1:
                    lines.append(line)
    except OSError:
        raise ValueError(f"{path} is missing")
    if not pages:
        raise ValueError(f"{path} has no '# Title' line")
    text = "\n".join(lines)
    if "{" in text:
        for name in icons.NAMES:
            text = text.replace("{" + name + "}", getattr(icons, name))
    return title, text, pages


class Help(Page):
    name = "help"

    def __init__(self, app: App, came_from: str, page: int = 0) -> None:
        title, text, self._pages = read_page(app.entry.name, page)
        hints = f"{icons.LEFT} {page + 1}/{self._pages} {icons.RIGHT}   {icons.B} Back"
        super().__init__(app, title, hints)
        self._came_from = came_from
        self._page = page
        self.group.append(large_picture(app.entry.name + "/help", 16, 24, page, theme.PANEL))
        self.add_paragraph(63, ROWS, text)

    def tick(self, keys: Keys) -> None:
        page = self._page + (1 if keys.pressed & A else keys.dx)
        if keys.pressed & (B | START) or (keys.pressed & A and page == self._pages):
            self.leave("ui/back", self._came_from, "How to play")
        elif page != self._page:
            self.leave("ui/move", "help", self._came_from, page % self._pages)


SCENE = Help
