"""What screens show of the save: bests, stars and progress.

They load this in place of scores.py.
"""

from __future__ import annotations

from facets.core.wording import as_text

if False:  # for the type checker
    from facets.core.save import Save
    from facets.core.waiting import Facts
    from facets.games.listing import Mode

MAX_SCORE = 9_999_999


def best(save: Save, game: str, mode: str) -> int | None:
    """The score of the first row, which comes after its three initials."""
    data = save.get(section(game, mode))
    return int.from_bytes(data[3:7], "little") if len(data) >= 11 else None


def progress(mode: Mode, facts: Facts) -> str:
    """How far a waiting game has got; empty if the save does not say."""
    _, score, level, _ = facts
    if level:
        return f"level {level}"
    return "" if score < 0 else as_text(min(score, MAX_SCORE), mode.is_timed)


def stars(save: Save, game: str, mode: Mode) -> tuple[int, int]:
    """How many it has earned, and how many it could."""
    start, end = mode.stars or (0, 0)
    return sum([min(count, 3) for count in save.get("kept/" + game)[start:end]]), 3 * (end - start)


def section(game: str, mode: str) -> str:
    return f"top/{game}/{mode}"
