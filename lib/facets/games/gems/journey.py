"""What the journey does between games: opens its map, reads a level, and sums up a result."""

from __future__ import annotations

from facets.modules import FROM_SOURCE, borrow, collect, forget_parts, load

if False:  # for the type checker
    from typing import Any

    from facets.games.gems.game import Gems


def lobby() -> Any:
    if FROM_SOURCE:  # These two need the most room to compile.
        load("facets.games.match.map_view")
        load("facets.games.gems.level")
    scene = borrow("facets.games.gems.lobby").Journey
    if FROM_SOURCE:
        forget_parts("games.match.map_picture games.match.map_road games.match.map_view")
        forget_parts("games.gems.goal_icons games.gems.level")
        forget_parts("games.gems.level_layout games.gems.level_lines")
    return scene


def read(game: Gems) -> None:
    """Give the game the `terms` of its chosen level, unless the map has."""
    number = game.level_number = game.level_number or game.furthest_level()
    if game.terms[0] != number:
        borrow("facets.games.gems.level").load(number).fill(game.terms, number)
        collect()  # or the level's goals and music would be strewn among the parser's garbage
        forget_parts(
            "core.typed games.gems.level_layout games.gems.level_lines games.gems.level_typed"
        )


def summary(game: Gems) -> list[tuple[str, str]]:
    """What was missing: for the next star, or for a win. Nothing was, with three stars."""
    goals = game.rules.goals
    stars = game.result_stars()
    if not goals or stars == 3:
        return []
    if stars:
        return [("Next star at", str(goals.two_stars if stars == 1 else goals.three_stars))]
    rows = (
        ("Points short", goals.score - game.score),
        ("Gems to collect", sum(goals.collect[:6])),
        ("Ice to break", goals.collect[6]),
        ("Relics to bring down", sum(goals.collect[8:9])),
        ("Crates to break", sum(goals.collect[9:])),
    )
    return [(caption, str(left)) for caption, left in rows if left > 0]
