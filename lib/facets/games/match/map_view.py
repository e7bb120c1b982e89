"""A map of a game's levels: a picture for each world of twelve, over the chosen level's card.

A game's lobby subclasses `LevelMap`, and fills in the card in `read`. The game counts its files
with `inventory.count_levels`, plays its `level_number`, and has a sprites/GAME/map.raw. It forgets the page
toolkit before it borrows the lobby, and this module and map_picture after, as gems/journey.py does.
"""

from __future__ import annotations

import gc

from micropython import const

from facets.core.keys import A, B
from facets.games.match.map_picture import Picture
from facets.ui import scene, text, theme

if False:  # for the type checker
    from collections.abc import Iterator
    from typing import Any

    from facets.core.keys import Keys

_COUNT = const(12)  # of stops on a page
_TOP = const(11)
_HEIGHT = const(80)


class LevelMap(scene.Scene):
    """The card is `title` and, at y=105, `line`. Each has 26 columns from x=2."""

    name = "map"
    pixels: bytearray | None = None  # a game with few gaps makes these 2,048 before it loads this

    def __init__(self, app: Any, chosen: int = 0) -> None:
        super().__init__(app)
        game = app.game
        self.last = min(max(game.furthest_level(), game.level_number), game.RANKED_LEVELS)
        self.chosen: int = chosen or min(game.level_number or self.last, self.last)
        self.number = self.ticks = self.first = self.top = self.x = self.y = 0
        path = f"sprites/{app.entry.name}/map.raw"
        self.picture = Picture(app.handheld.screen.display, path, self.pixels or bytearray(2048))
        self.label = self.add_line(0, theme.WHITE)
        self.title = self.add_line(94, theme.GOLD)
        self.line = self.add_line(105, theme.WHITE)
        self.hints = self.add_line(theme.HINTS_Y, theme.DIM)

    def add_line(self, y: int, ink: int) -> text.Text:
        line = text.Text(2, y, 26, 1, ink, 0)
        self.group.append(line.grid)
        return line

    def load(self) -> None:
        name = self.picture.load(self.first // _COUNT)
        self.rows = amount = 0  # of the picture that are painted, and of stars
        for at in range(_COUNT):
            number = self.first + at
            count = self.app.game.stars(number)
            amount += count
            self.picture.mark(at, number if number <= self.last else 0, count)
        self.label.show(name + b"\x16%2d/36" % amount)

    def read(self, number: int) -> Iterator[None]:
        """Show that level on the card. Yield between its parts: each has a frame to itself."""
        raise NotImplementedError

    def show(self, number: int) -> Iterator[None]:
        first = number - (number - 1) % _COUNT
        if first != self.first:
            self.first = first
            self.load()
        yield  # the marker moves
        if self.top:  # A frame has time to read a level or to collect its garbage, but not both.
            gc.collect()
            yield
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
            number = max(1, min(self.chosen + (keys.dx or keys.dy * _COUNT), self.last))
            app.cues.sound("ui/refuse" if number == self.chosen else "ui/move")
            self.chosen = number

    def draw(self) -> None:
        if self.number != self.chosen:
            self.number = self.chosen
            self.jobs: Any = self.show(self.chosen)
        elif self.rows < _HEIGHT:
            return
        for _ in self.jobs:
            if self.top:  # or else the whole screen is being painted
                return
        self.jobs = ()  # a spent generator still holds what it read

    def painted(self) -> None:
        """At first all of the picture, and after that a row of tiles a frame, or the marker."""
        picture = self.picture
        step = 16 if self.top else _HEIGHT
        top = min(_HEIGHT, self.app.handheld.screen.notice_top - _TOP)
        if top > self.top:  # a notice has left a black patch
            self.rows = 0
        self.top = top
        if self.rows < _HEIGHT:
            picture.paint(0, self.rows, 160, min(top, self.rows + step), [])
            self.rows += step
            self.x = 0
        at = 2 * (self.number - self.first)
        x = picture.cells[at] - 5
        y = picture.cells[at + 1] - 15 - (self.ticks >> 4 & 1)
        if self.rows == _HEIGHT and (x != self.x or y != self.y):
            picture.cursor.move(x, y)
            for left, row in (self.x, self.y), (x, y):
                if left:
                    picture.paint(left, row, left + 11, min(top, row + 11), [picture.cursor])
            self.x = x
            self.y = y

    def leaving(self) -> None:
        self.picture.file.close()
