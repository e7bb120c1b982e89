"""How screens write a score, initials and a result."""

from __future__ import annotations

if False:  # for the type checker
    from facets.core.save import Save
    from facets.games.interface import Game


def as_text(score: int, is_time: bool) -> str:
    """A time is a score in ms, shown as 1:07.25."""
    if is_time:
        return f"{score // 60000}:{score // 1000 % 60:02d}.{score // 10 % 100:02d}"
    return str(score)


def as_share(percent: int) -> bytes:
    """What stands for the time of a lost race: how far it got, if that is known."""
    return b"%d%%" % percent if percent >= 0 else b"-:--.--"


def initials(save: Save) -> str:
    """The last that were used."""
    return "".join([chr(code) for code in (save.get("initials") + b"AAA")[:3]])


def title(game: Game) -> str:
    """Of its result."""
    if game.result != "won":
        return "Game over" if game.result == "lost" else "Well played"
    return "The end. Bravo!" if 0 < game.level_in_play() == game.RANKED_LEVELS else "You win!"
