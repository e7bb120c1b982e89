"""How to play: the pages of a game's help.txt, each under its strip of help.bmp.

A page is a line `# Title` and then text that wraps to five rows. {A} and the like are icons.
"""

from __future__ import annotations

from micropython import const

from facets.core.keys import START, A, B
from facets.ui import icons, theme
from facets.ui.page import Page
from facets.ui.pictures import large_picture

if False:  # for the type checker
    from facets.core.keys import Keys
    from facets.program import Program

ROWS = 5
MAX_BYTES = const(8192)


def read_page(game: str, wanted: int) -> tuple[str, str, int]:
    """A page's title and text, and the number of pages."""
    path = f"lib/facets/games/{game}/help.txt"
    title = ""
    lines = []
    pages = 0
    try:
        with open(path, "rb") as file:
            if file.seek(0, 2) > MAX_BYTES:
                raise ValueError(f"{path} is over {MAX_BYTES} bytes")
            file.seek(0)
            for raw in file:
                line = raw.lstrip(b"\x00\t \xef\xbb\xbf\xfe\xff")  # byte-order marks too
                if line.startswith(b"#"):
                    pages += 1
                    if pages == wanted + 1:
                        title = _squeeze(line[1:])
                elif pages == wanted + 1:
                    lines.append(_squeeze(line))
    except OSError:
        raise ValueError(f"{path} is missing")
    if not pages:
        raise ValueError(f"{path} has no '# Title' line")
    text = "\n".join([line for line in lines if line])
    if "{" in text:
        for name in icons.NAMES:
            text = text.replace("{" + name + "}", getattr(icons, name))
    return title, text, pages


def _squeeze(line: bytes) -> str:
    """As ASCII, whatever the editor's encoding. What the font lacks becomes a question mark."""
    line = line.replace(b"\x00", b"").strip()  # UTF-16's padding
    if line and max(line) > 126:
        line = line.replace(b"\xe2\x80\x99", b"'").replace(b"\x92", b"'")  # curly apostrophes
        # UTF-8 continues a character with bytes from 128 to 191.
        line = bytes([code if code < 127 else 63 for code in line if not 128 <= code < 192])
    return line.decode()


class Help(Page):
    name = "help"

    def __init__(self, app: Program, came_from: str, page: int = 0) -> None:
        title, text, self.pages = read_page(app.entry.name, page)
        hints = f"{icons.LEFT} {page + 1}/{self.pages} {icons.RIGHT}   {icons.B} Back"
        super().__init__(app, title, hints)
        self.came_from = came_from
        self.page = page
        name = app.entry.name + "/help"
        try:  # A page that came after its game's help.bmp has a file to itself.
            open(f"sprites/{name}{page + 1}.bmp", "rb").close()
            name, page = f"{name}{page + 1}", 0
        except OSError:
            pass
        self.group.append(large_picture(name, 16, 24, page, theme.PANEL))
        self.add_paragraph(63, ROWS, text)

    def tick(self, keys: Keys) -> None:
        page = self.page + (1 if keys.pressed & A else keys.dx)
        if keys.pressed & (B | START) or (keys.pressed & A and page == self.pages):
            self.leave("ui/back", self.came_from, "How to play")
        elif page != self.page:
            self.leave("ui/move", "help", self.came_from, page % self.pages)


SCENE = Help
