"""Sets up and describes Lamps for a replay."""

from facets.games.lamps.rules import SIZE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SETUP_KEYS = ("cursor",)


def arrange(game: "Any", setup: "dict[str, Any]") -> None:
    cursor = setup["cursor"]
    if cursor not in [[x, y] for x in range(SIZE) for y in range(SIZE)]:
        raise ValueError("cursor must be [x, y], on the board")
    game.play.x, game.play.y = cursor


def describe(game: "Any") -> "dict[str, Any]":
    play = game.play
    lamps = "".join(".O"[lit] for lit in play.rules.lit)
    rows = [lamps[start : start + SIZE] for start in range(0, len(lamps), SIZE)]
    return {"board": rows, "cursor": [play.x, play.y]}
