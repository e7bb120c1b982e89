"""How to play: the pages of a game's help.txt, each under its picture.

A page is a line `# Title` and then text that wraps to five rows. {A} and the like are icons.
A longer one runs on in further parts, which pages/typed_help.py reads.
"""

from __future__ import annotations

from micropython import const

from facets.core.keys import START, A, B
from facets.modules import borrow
from facets.ui import icons, theme
from facets.ui.frame import Page
from facets.ui.pictures import large_picture
from facets.ui.png import exists, read
from facets.ui.text import Text, wrap

if False:  # for the type checker
    from displayio import Group

    from facets.core.keys import Keys
    from facets.program import Program

ROWS = const(5)
_COLUMNS = const(24)
MAX_BYTES = const(8192)  # bytes
_SIZE = const(160)  # a line of as many cannot be plain text that fits a page


def read_page(game: str, wanted: int) -> tuple[str, str, int]:
    """A page's title and text, and the number of pages. That is 0 if the file is not plain."""
    line = b""
    pages = 0
    try:
        with open(f"lib/facets/games/{game}/help.txt", "rb") as file:
            # In whole lines, but many at a time: `readline` is slow, and leaves much garbage.
            while data := file.read(2 * _SIZE) + file.readline(_SIZE):
                parts = (b"\n" + data).split(b"\n#")
                if 0 <= wanted + 1 - pages < len(parts):
                    line += parts[wanted + 1 - pages]
                pages += len(parts) - 1
                # A mark, a hard space or a lone carriage return may hide a title.
                if data.count(b"#") >= len(parts) or max(data) > 126 or len(line) > 2 * _SIZE:
                    raise OSError
                if (len(data) == 3 * _SIZE and data[-1] != 10) or file.tell() > MAX_BYTES:
                    raise OSError
            parts = [data.strip() for data in line.splitlines()] or [b""]
            line = b"\n".join([data for data in parts[1:] if data])
            if min(parts[0] + line + b" ") < 10:
                raise OSError
    except OSError:
        return "", "", 0
    for name in icons.NAMES if b"{" in line else ():  # in bytes, as a new str is slow to make
        line = line.replace(b"{" + name.encode() + b"}", getattr(icons, name).encode())
    return parts[0].decode(), line.decode(), pages


def picture(name: str, page: int, ground: int) -> Group:
    """From the page's own BMP, or else its strip of help.bmp, or else its own PNG."""
    path = f"{name}{page + 1}"
    if exists(f"sprites/{path}.bmp"):
        return large_picture(path, 16, 24, 0, ground)
    if exists(f"sprites/{name}.bmp"):
        try:
            return large_picture(name, 16, 24, page, ground)
        except ValueError as error:  # It may stop short.
            if not (" is 128x" in str(error) and exists(f"sprites/{path}.png")):
                raise
    return large_picture(path, 16, 24, 0, ground, read)


class Help(Page):
    name = "help"

    def __init__(self, app: Program, came_from: str, page: int = 0, part: int = 0) -> None:
        """A `part` of -1 is the page's last."""
        # The picture comes first, as unpacking it takes more room than it keeps.
        group = picture(app.entry.name + "/help", page, app.entry.shade(theme.PANEL))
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
        self.group.append(group)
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
