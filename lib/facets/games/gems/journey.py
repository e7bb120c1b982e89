"""Sums up the result of a journey level."""

from __future__ import annotations

if False:  # for the type checker
    from facets.games.gems.game import Gems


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
