"""How to play: the pages of a game's help.txt, each under its strip of help.bmp.

A page is a line `# Title` and then text that wraps to five rows. {A} and the like are icons.
A longer one runs on in further parts, which pages/typed_help.py reads.
"""

from __future__ import annotations

from micropython import const

from facets.core.keys import START, A, B
from facets.modules import borrow
from facets.ui import icons
from facets.ui.frame import Page
from facets.ui.pictures import large_picture
from facets.ui.text import Text, wrap

if False:  # for the type checker
    from facets.core.keys import Keys
    from facets.program import Program

ROWS = const(5)
_COLUMNS = const(24)
MAX_BYTES = const(8192)  # bytes
_SIZE = const(160)  # a line of as many cannot be plain text that fits a page


def read_page(game: str, wanted: int) -> tuple[str, str, int]:
    """A page's title and text, and the number of pages. That is 0 if the file is not plain."""
    title = b""
    lines: list[bytes] = []
    pages = 0
    try:
        with open(f"lib/facets/games/{game}/help.txt", "rb") as file:
            while data := file.readline(_SIZE):
                line = data.strip()
                if not line:
                    continue
                if line[0] == 35:  # "#"
                    pages += 1
                    if pages == wanted + 1:
                        title = line[1:].strip()
                elif pages == wanted + 1 and len(lines) <= ROWS:
                    lines.append(line)
                # A mark, a hard space or a lone carriage return may hide a title.
                if len(data) == _SIZE or not 0 < line[0] < 127 or b"\r" in line:
                    raise OSError
            line = b"\n".join(lines)
            data = title + line + b" "
            if max(data) > 126 or min(data) < 10 or file.tell() > MAX_BYTES:
                raise OSError
    except OSError:
        return "", "", 0
    text = line.decode()
    if "{" in text:
        for name in icons.NAMES:
            text = text.replace("{" + name + "}", getattr(icons, name))
    return title.decode(), text, pages


class Help(Page):
    name = "help"

    def __init__(self, app: Program, came_from: str, page: int = 0, part: int = 0) -> None:
        """A `part` of -1 is the page's last."""
        title, text, self.pages = read_page(app.entry.name, page)
        rows = wrap(text, _COLUMNS)
        self.parts = 1
        if not self.pages or len(rows) > ROWS:
            title, rows, self.pages, self.parts = borrow("facets.pages.typed_help").read_page(
                app.entry.name, page, part
            )
        self.part = part % self.parts
        text = f".{self.part + 1}" if self.parts > 1 else ""
        hints = f"{icons.LEFT} {page + 1}{text}/{self.pages} {icons.RIGHT}   {icons.B} Back"
        super().__init__(app, title, hints, app.entry)
        self.came_from = came_from
        self.page = page
        name = app.entry.name + "/help"
        try:  # A page that came after its game's help.bmp has a file to itself.
            open(f"sprites/{name}{page + 1}.bmp", "rb").close()
            name, page = f"{name}{page + 1}", 0
        except OSError:
            pass
        self.group.append(large_picture(name, 16, 24, page, self.paper))
        block = Text(8, 63, _COLUMNS, ROWS, paper=self.paper)
        for row in range(len(rows)):
            block.show(rows[row], row=row)
        self.group.append(block.grid)

    def tick(self, keys: Keys) -> None:
        step = 1 if keys.pressed & A else keys.dx
        page, part = self.page, self.part + step
        if not 0 <= part < self.parts:
            page, part = page + step, min(step, 0)
        if keys.pressed & (B | START) or (keys.pressed & A and page == self.pages):
            self.leave("ui/back", self.came_from, "How to play")
        elif step:
            self.leave("ui/move", Help, self.came_from, page % self.pages, part)


SCENE = Help
