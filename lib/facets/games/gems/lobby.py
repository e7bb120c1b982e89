"""The journey's map, whose card has the chosen level's name and what it asks."""

from __future__ import annotations

from facets.games.gems.goal_icons import goal_icons
from facets.games.gems.goals import Goals
from facets.games.gems.level import MAX_GOALS, load
from facets.games.match.map_view import LevelMap

if False:  # for the type checker
    from collections.abc import Iterator
    from typing import Any


class Journey(LevelMap):
    def __init__(self, app: Any, chosen: int = 0) -> None:
        super().__init__(app, chosen)
        self.icons = []
        for _ in range(MAX_GOALS):
            self.icons.append(goal_icons.grid(9, 9, y=105))
            self.group.append(self.icons[-1])

    def read(self, number: int) -> Iterator[None]:
        """It leaves the level's terms with the game, which then need not read them again."""
        game = self.app.game
        wanted = game.terms = None
        name = "Cannot be read"  # starting it shows why
        try:
            level = load(number)
            name = level.name
            game.terms = level.terms(number)
            wanted = Goals(game.terms)
        except ValueError:
            pass
        yield
        self.title.show(f"{number} {name}")
        yield
        line = b""  # bytes, as the firmware looks for every new str among all its names
        for at in range(MAX_GOALS):
            icon = self.icons[at]
            if wanted and at < len(wanted.asked):
                icon[0] = wanted.asked[at]
                icon.x = 3 + 6 * len(line)
                line += b"  %d " % wanted.left(wanted.asked[at], 0)
            else:
                icon.x = -9
        if wanted:
            moves = (b"in %d moves" if len(line) < 16 else b"in %d") % level.moves
            line += b" " * (26 - len(line) - len(moves)) + moves
        self.line.show(line)
