"""A row of characters to turn, like a combination lock: for initials and game numbers."""

from __future__ import annotations

from displayio import TileGrid
from micropython import const

from facets.core.keys import START, A, B
from facets.ui import headings, icons, theme
from facets.ui.bmp import load
from facets.ui.page import Page
from facets.ui.scene import make_palette
from facets.ui.text import Text

if False:  # for the type checker
    from facets.core.keys import Keys

HINTS = f"{icons.UP}{icons.DOWN} Turn  {icons.A} Next  {icons.B} Back"
_PITCH = const(28)
_TOP = const(54)


class DialPage(Page):
    def set_dials(self, alphabet: str, text: str) -> None:
        self.alphabet = alphabet
        # As places in the alphabet. Each one-letter string would be a name, and stay for good.
        self.digits = [max(0, alphabet.find(text[at : at + 1])) for at in range(len(text))]
        self.chosen = 0
        self.letters = []
        # Not by widgets.py, for which plain source has no room beside a game and a page.
        (bitmap,), colours = load("ui/panel", 12, 24, None, 1)
        palette = make_palette([self.shade(colour) for colour in colours], None)
        tiles = (9, 10, 10, 10, 10, 11) + (12, 13, 13, 13, 13, 14) * 5 + (15, 16, 16, 16, 16, 17)
        for index in range(len(text)):
            centre = self.centre(index)
            grid = TileGrid(
                bitmap, pixel_shader=palette, width=6, height=7, tile_width=4, tile_height=4
            )
            grid.x, grid.y = centre - 12, _TOP
            for at, tile in enumerate(tiles):
                grid[at] = tile
            self.group.append(grid)
            self.letters.append(headings.Heading(self.letter(index), centre, _TOP + 5, scale=2))
            self.group.append(self.letters[index])
        self.sprites = [Text(0, y, 1, 1, theme.GOLD, self.paper) for y in (_TOP - 10, _TOP + 29)]
        for label, code in zip(self.sprites, (icons.UP, icons.DOWN)):
            label.show(code)
            self.group.append(label.grid)
        self.choose(0)

    def tick(self, keys: Keys) -> None:
        chosen = self.chosen
        last = len(self.digits) - 1
        step = 1 if keys.pressed & A else -1 if keys.pressed & B else keys.dx
        if keys.pressed & START or (keys.pressed & A and chosen == last):
            self.entered("".join([self.letter(index) for index in range(last + 1)]))
        elif keys.pressed & B and chosen == 0:
            self.back()
        elif step and 0 <= chosen + step <= last:
            self.app.cues.sound("ui/move")
            self.choose(chosen + step)
        elif keys.dy:
            self.app.cues.sound("ui/move")
            self.digits[chosen] = (self.digits[chosen] - keys.dy) % len(self.alphabet)
            self.letters[chosen].show(self.letter(chosen), self.centre(chosen))

    def entered(self, text: str) -> None:
        raise NotImplementedError

    def back(self) -> None:
        raise NotImplementedError

    def choose(self, index: int) -> None:
        self.letters[self.chosen].recolour(theme.WHITE)
        self.letters[index].recolour(theme.GOLD)
        self.chosen = index
        for label in self.sprites:
            label.grid.x = self.centre(index) - 3

    def letter(self, index: int) -> str:
        return self.alphabet[self.digits[index] : self.digits[index] + 1]

    def centre(self, index: int) -> int:
        return theme.WIDTH // 2 + (2 * index + 1 - len(self.digits)) * _PITCH // 2
