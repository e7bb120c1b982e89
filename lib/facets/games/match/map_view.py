"""A map of a game's levels: a picture for each world of twelve, over the chosen level's card.

A game's lobby subclasses `LevelMap`, and fills in the card in `read`, as gems/lobby.py does.
"""

from __future__ import annotations

from facets.core.keys import A, B
from facets.games.match.map_road import PLACES, Road
from facets.modules import collect
from facets.ui import scene, text, theme

if False:  # for the type checker
    from collections.abc import Iterator
    from typing import Any

    from facets.core.keys import Keys


class LevelMap(scene.Scene):
    """The card is `title` and, at y=105, `line`. Each has 26 columns from x=2."""

    name = "map"
    pixels: bytearray | None = None  # a game with few gaps makes these 2,048 before it loads this

    def __init__(self, app: Any, chosen: int = 0) -> None:
        super().__init__(app)
        game = app.game
        self.last = min(max(game.furthest_level(), game.level_number), game.RANKED_LEVELS)
        self.chosen: int = chosen or min(game.level_number or self.last, self.last)
        self.number = self.ticks = 0
        path = f"sprites/{app.entry.name}/map.raw"
        self.picture = Road(app.handheld.screen.display, path, self.pixels or bytearray(2048))
        self.label = self.add_line(0, theme.WHITE)
        self.title = self.add_line(94, theme.GOLD)
        self.line = self.add_line(105, theme.WHITE)
        self.hints = self.add_line(theme.HINTS_Y, theme.DIM)

    def add_line(self, y: int, ink: int) -> text.Text:
        line = text.Text(2, y, 26, 1, ink, 0)
        self.group.append(line.grid)
        return line

    def read(self, number: int) -> Iterator[None]:
        """Show that level on the card. Yield between its parts: each has a frame to itself."""
        raise NotImplementedError

    def show(self, number: int) -> Iterator[None]:
        first = number - (number - 1) % PLACES
        if first != self.picture.first:
            self.label.show(self.picture.open(first, self.last, self.app.game.stars))
        yield  # the marker moves
        if self.picture.top:  # A frame has time to read a level or to collect, but not both.
            collect()
            yield
        yield from self.read(number)
        yield
        data = self.app.save.get("/".join(("best", self.app.entry.name, self.app.mode.name)))
        best = int.from_bytes(data[3 * number - 3 : 3 * number], "little")
        line = b"Best %d" % best if best else b""
        hints = b"\x01\x02 Play \x03\x04 Back"[: 15 if len(line) < 10 else 7]
        self.hints.show(hints + b" " * (26 - len(hints) - len(line)) + line)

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
            number = max(1, min(self.chosen + (keys.dx or keys.dy * PLACES), self.last))
            app.cues.sound("ui/refuse" if number == self.chosen else "ui/move")
            self.chosen = number

    def draw(self) -> None:
        if self.number != self.chosen:
            self.number = self.chosen
            self.jobs: Any = self.show(self.chosen)
        elif self.picture.busy:
            return
        for _ in self.jobs:
            if self.picture.top:  # or else the whole screen is being painted
                return
        self.jobs = ()  # a spent generator still holds what it read

    def painted(self) -> None:
        self.picture.show(self.number, self.ticks >> 4 & 1, self.app.handheld.screen.notice_top)

    def leaving(self) -> None:
        self.picture.file.close()
