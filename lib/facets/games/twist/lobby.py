"""Tumble's map, whose card has the chosen level's name and par."""

from __future__ import annotations

from facets.games.match.map_view import LevelMap
from facets.games.twist.level import load

if False:  # for the type checker
    from facets.games.twist.game import Twist


class TumbleMap(LevelMap):
    game: Twist
    level: tuple[bytes, int, bytes] | None = None  # if it can be read

    def start(self) -> None:
        self.game.level = self.level
        super().start()

    def read(self, number: int) -> None:
        try:
            self.level = name, par, cells = load(number)
            count = len([colour for colour in cells if colour < 6])
            self.line.show(b"Clear %d orbs in %d move" % (count, par) + b"s" * (par > 1))
        except ValueError:  # starting it shows why
            self.level = None
            name = b"Cannot be read"
            self.line.show(b"")
        self.title.show(b"%d " % number + name)


SCENE = TumbleMap
