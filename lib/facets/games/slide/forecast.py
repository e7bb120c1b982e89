"""What a quest's move would do, found by making it on a copy."""

from __future__ import annotations

from facets.games.slide.quest import CURSED, VICTORY, Quest
from facets.games.slide.rules import NEW_TILE


def forecast(rules: Quest, step: int) -> Quest | None:
    """None if nothing would move.

    Its `cells` and `lit` are as the tiles land, and its `flames` are all that blasts and fire
    then reach. The rest is as the turn ends. It gives away nothing that is left to chance.
    """
    trial = Quest(0, rules.levels)
    rng = trial.rng
    for name in Quest.SAVED:
        setattr(trial, name, getattr(rules, name))
    trial.rng = rng
    trial.cells = bytearray(rules.cells)
    if not trial.plan(step):
        return None
    trial.slide()
    if trial.news == CURSED:  # and which curse is not known
        trial.curse = 0
    cells = bytearray(trial.cells)
    lit = trial.lit
    flames = 0
    while trial.next_event() != NEW_TILE:
        if trial.go_on() != VICTORY:
            flames |= trial.flames
    trial.cells = cells
    trial.lit = lit
    trial.flames = flames
    return trial
