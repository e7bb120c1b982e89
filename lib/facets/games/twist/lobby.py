"""Tumble's map, whose card has the chosen level's name and par."""

from __future__ import annotations

from facets.games.match.board import COLOURS
from facets.games.match.map_view import LevelMap
from facets.games.twist.level import load
from facets.modules import FROM_SOURCE, forget_parts

if False:  # for the type checker
    from collections.abc import Iterator

if FROM_SOURCE:  # so that their code goes with the map
    forget_parts("games.match.map_picture games.match.map_road games.match.map_view")
    forget_parts("games.twist.level")


class Map(LevelMap):
    def read(self, number: int) -> Iterator[None]:
        """It leaves the level with the game, which then need not read it again."""
        game = self.app.game
        game.level = None
        name = b"Cannot be read"  # starting it shows why
        line = b""
        try:
            name, par, cells = load(number)
            game.level = number, par, cells
            count = len([colour for colour in cells if colour < COLOURS])
            line = b"%d orbs. Par is %d move" % (count, par) + b"s" * (par > 1)
        except ValueError:
            pass
        yield
        self.title.show(b"%d " % number + name)
        yield
        self.line.show(line)
