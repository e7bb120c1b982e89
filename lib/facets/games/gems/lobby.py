"""The journey's map, whose card has the chosen level's name and what it asks."""

from __future__ import annotations

from displayio import Group

from facets.games.gems.goal_icons import goal_icon
from facets.games.gems.level_terms import read, release
from facets.games.match.map_view import LevelMap
from facets.modules import FROM_SOURCE, forget_parts

if False:  # for the type checker
    from collections.abc import Iterator
    from typing import Any

if FROM_SOURCE:  # so that they go when this module does
    forget_parts("games.gems.goal_icons games.gems.level_terms")
    forget_parts("games.match.map_picture games.match.map_road games.match.map_view")


class Journey(LevelMap):
    def __init__(self, app: Any, chosen: int = 0) -> None:
        super().__init__(app, chosen)
        self.icons = Group()
        self.group.append(self.icons)

    def leaving(self) -> None:
        super().leaving()
        release()

    def read(self, number: int) -> Iterator[None]:
        """It leaves the level's terms with the game, which then need not read them again."""
        game = self.app.game
        wanted = []  # how much of each goal, as goals.py numbers them
        name = b"Cannot be read"  # starting it shows why
        try:
            name = read(game, number)
            wanted = list(game.terms[4])
            wanted[7] = game.terms[5]
        except ValueError:
            pass
        yield
        self.title.show(b"%d " % number + name)
        yield
        line = b""  # bytes, as the firmware looks for every new str among all its names
        while len(self.icons):
            self.icons.pop()
        if wanted:
            for goal, count in enumerate(wanted):
                if count:
                    self.icons.append(goal_icon(goal, 3 + 6 * len(line), 105))
                    line += b"  %d " % count
            moves = b"in %d moves" % game.terms[1]
            if len(line) + len(moves) > 26:
                moves = moves[3:] if len(line) + len(moves) < 30 else moves[:-6]
            line += b" " * (26 - len(line) - len(moves)) + moves
        self.line.show(line)
