"""A map of a game's levels: a picture for each world of twelve, over the chosen level's card.

A game's lobby subclasses `LevelMap`, and fills in the card in `read`. The game counts its files with
`count_levels`, and plays its `level_number`. It also needs games/GAME/worlds.txt, and
sprites/GAME/map1.bmp and on, which docs/art-and-sound.md describes.

The picture needs the heap that the page toolkit has, so forget ui.page, ui.frame and ui.headings
before borrowing the lobby, and this module after. `joined: lobby +match.map_view` saves an import.
"""

from __future__ import annotations

import bitmaptools
import displayio
from micropython import const

from facets.core.keys import A, B
from facets.ui import scene, sheets, text, theme

if False:  # for the type checker
    from collections.abc import Iterator
    from typing import Any

    from facets.core.keys import Keys

_COUNT = const(12)  # of stops on a page
_TOP = const(11)
# The picture comes in bands, which fit the gaps of a full heap. One more holds the stamps.
_HEIGHT = const(16)
_SIZE = const(5)  # in bands


class LevelMap(scene.Scene):
    """The card is `title` and, at y=105, `line`. Each has 26 columns from x=2."""

    name = "map"

    def __init__(self, app: Any, chosen: int = 0) -> None:
        super().__init__(app)
        game = app.game
        self.last = min(max(game.furthest_level(), game.level_number), game.RANKED_LEVELS)
        self.chosen: int = chosen or min(game.level_number or self.last, self.last)
        self.first = self.chosen - (self.chosen - 1) % _COUNT  # on this page
        self.number = self.ticks = 0
        self.load(app.entry.name)
        self.title = self.add_line(94, theme.GOLD)
        self.line = self.add_line(105, theme.WHITE)
        self.hints = self.add_line(theme.HINTS_Y, theme.DIM)

    def add_line(self, y: int, ink: int) -> text.Text:
        line = text.Text(2, y, 26, 1, ink, 0)
        self.group.append(line.grid)
        return line

    def load(self, folder: str) -> None:
        """This page's picture, stops and name. After the last, the pictures come round again."""
        path = f"lib/facets/games/{folder}/worlds.txt"
        try:
            with open(path, "rb") as file:
                lines = file.read().strip(b"\xef\xbb\xbf \r\n").split(b"\n")
            index = self.first // _COUNT % len(lines)
            name, line = lines[index].split(b":")
            cells = self.cells = bytes([int(word) for word in line.replace(b",", b" ").split()])
            for at in range(0, 2 * _COUNT, 2):
                if not (9 <= cells[at] <= 150 and 16 <= cells[at + 1] <= 68):
                    raise ValueError
        except Exception:
            raise ValueError(path + " needs NAME: and 12 x,y from 9,16 to 150,68")
        bitmaps, colours = sheets.load(
            f"{folder}/map{index + 1}", 160, _HEIGHT * (_SIZE + 1), None, _SIZE + 1
        )
        clear = colours.index(sheets.CLEAR) if sheets.CLEAR in colours else None
        amount = 0
        for at in range(_COUNT):
            number = self.first + at
            x = cells[2 * at]
            y = cells[2 * at + 1]
            if number > self.last:
                stamp(bitmaps, clear, 110, 15, 11, x - 7, y - 5)
                continue
            stamp(bitmaps, clear, number % 10 * 5, 5, 7, x + 1 if number > 9 else x - 2, y - 3)
            if number > 9:
                stamp(bitmaps, clear, number // 10 * 5, 5, 7, x - 5, y - 3)
            count = self.app.game.stars(number)
            amount += count
            if count:
                stamp(bitmaps, clear, 31 + 19 * count, 19, 7, x - 9, y + 5)
        palette = sheets.make_palette(colours, None)
        for at in range(_SIZE):
            self.group.append(
                displayio.TileGrid(bitmaps[at], pixel_shader=palette, y=_TOP + at * _HEIGHT)
            )
        bitmap = displayio.Bitmap(11, 11, len(colours) + (clear is None))
        bitmaptools.blit(bitmap, bitmaps[_SIZE], 0, 0, x1=130, y2=11, x2=141)
        self.cursor = displayio.TileGrid(bitmap, pixel_shader=palette)
        self.group.append(self.cursor)
        self.add_line(0, theme.WHITE).show((name + b" " * 20)[:19] + b" \x16%2d/36" % amount)

    def read(self, number: int) -> Iterator[None]:
        """Show that level on the card. Yield between its parts: each has a frame to itself."""
        raise NotImplementedError

    def show(self, number: int) -> Iterator[None]:
        yield from self.read(number)
        yield
        data = self.app.save.get("/".join(("best", self.app.entry.name, self.app.mode.name)))
        best = int.from_bytes(data[3 * number - 3 : 3 * number], "little")
        self.hints.show(b"\x01\x02 Play \x03\x04 Back" + (b" Best %d" % best if best else b""))

    def tick(self, keys: Keys) -> None:
        """Left and Right go along the road, and Up and Down a world at a time."""
        app = self.app
        self.ticks += not app.options.reduced_motion
        if keys.pressed & A:
            app.cues.sound("ui/accept")
            app.game.level_number = self.chosen
            app.new_game()
        elif keys.pressed & B:
            app.cues.sound("ui/back")
            app.go("modes")
        elif keys.dx or keys.dy:
            number = min(self.chosen + (keys.dx or -keys.dy * _COUNT), self.last)
            if number < 1 or number == self.chosen:
                app.cues.sound("ui/refuse")
                return
            app.cues.sound("ui/move")
            self.chosen = number
            if not 0 <= number - self.first < _COUNT:
                app.go(type(self), number)

    def draw(self) -> None:
        at = 2 * (self.chosen - self.first)
        self.cursor.x = self.cells[at] - 5
        self.cursor.y = _TOP + self.cells[at + 1] - 15 - (self.ticks >> 4 & 1)
        before = self.number
        if before != self.chosen:
            self.number = self.chosen
            self.jobs: Any = self.show(self.chosen)
        for _ in self.jobs:
            if before:  # or else the whole screen is being painted
                return
        self.jobs = ()  # a spent generator still holds what it read


def stamp(
    bitmaps: Any, clear: int | None, left: int, width: int, height: int, x: int, y: int
) -> None:
    """Copy from the last band into those that it falls on. Sprites would take 3 KB."""
    top = 0
    while top < height:
        end = top + _HEIGHT - (y + top) % _HEIGHT
        bitmaptools.blit(
            bitmaps[(y + top) // _HEIGHT],
            bitmaps[_SIZE],
            x,
            (y + top) % _HEIGHT,
            x1=left,
            y1=top,
            x2=left + width,
            y2=end if end < height else height,
            skip_source_index=clear,
        )
        top = end
