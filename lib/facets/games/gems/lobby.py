"""The journey's map, whose card has the chosen level's name and what it asks."""

from __future__ import annotations

from displayio import Group

from facets.games.gems.goal_icons import goal_icon
from facets.games.gems.level import load
from facets.games.match.map_view import LevelMap
from facets.modules import forget

if False:  # for the type checker
    from collections.abc import Iterator
    from typing import Any


class Journey(LevelMap):
    def __init__(self, app: Any, chosen: int = 0) -> None:
        super().__init__(app, chosen)
        self.icons = Group()
        self.group.append(self.icons)

    def leaving(self) -> None:
        super().leaving()
        forget("facets.core.typed", "facets.games.gems.level_typed")  # if a level has needed them

    def read(self, number: int) -> Iterator[None]:
        """It leaves the level's terms with the game, which then need not read them again."""
        game = self.app.game
        wanted = []  # how much of each goal, as goals.py numbers them
        game.terms[0] = 0
        name = "Cannot be read"  # starting it shows why
        try:
            level = load(number)
            name = level.name
            level.fill(game.terms, number)
            wanted = list(game.terms[4])
            wanted[7] = level.score
        except ValueError:
            pass
        yield
        self.title.show(f"{number} {name}")
        yield
        line = b""  # bytes, as the firmware looks for every new str among all its names
        while len(self.icons):
            self.icons.pop()
        if wanted:
            for goal, count in enumerate(wanted):
                if count:
                    self.icons.append(goal_icon(goal, 3 + 6 * len(line), 105))
                    line += b"  %d " % count
            moves = b"in %d moves" % level.moves
            if len(line) + len(moves) > 26:
                moves = moves[3:] if len(line) + len(moves) < 30 else moves[:-6]
            line += b" " * (26 - len(line) - len(moves)) + moves
        self.line.show(line)
