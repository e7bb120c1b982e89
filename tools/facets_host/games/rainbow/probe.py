"""Sets up and describes Rainbow for a replay."""

import gc

from facets.games.rainbow.field import BALLS, CLUES, FLAG, LETTERS, MOUND, cell_at
from facets.games.rainbow.play import CLEARED, ORDER, TELL
from facets.games.rainbow.rules import RUSH, place_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SETUP_KEYS = ("size", "board", "cursor", "held", "field", "shovels")

_COLOURS = (None, "red", "yellow", "green", "blue", "violet")
_SIZES = ("small", "medium", "large")
_SHOWING = {TELL: "tell", ORDER: "order", CLEARED: "cleared"}
_SEEN = "012345678#F.X"
_RELATIONS = {
    "~": "next to",
    "!": "not next to",
    "-": "just left of",
    "<": "left of",
    "E": "at an end",
    "I": "not at an end",
    "M": "in the middle",
}


def arrange(game: "Any", setup: "dict[str, Any]") -> None:
    game.hidden()  # as a lobby would, which leaves the dealer room to load
    gc.collect()
    if "size" in setup:
        if not game.play.rules.deduce:
            raise ValueError("size needs the mode deduce")
        if setup["size"] not in _SIZES:
            raise ValueError("size needs small, medium or large")
        game.kit.kept = bytes((_SIZES.index(setup["size"]),))
        game.deduce_size = game.chosen_size()
        game.deal(game.chosen_size())
        game.play.begin()
    play = game.play
    field = play.rules.field
    for key, most in (("field", 5), ("shovels", 3)):
        if key in setup and play.rules.size != RUSH:
            raise ValueError(f"{key} needs the mode rush")
        if str(setup.get(key, 1)) not in list("12345"[:most]):
            raise ValueError(f"{key} needs a number from 1 to {most}")
    if play.rules.size == RUSH:
        if "board" in setup:
            raise ValueError("board needs the mode classic or deduce")
        play.rules.shovels = int(setup.get("shovels", 3))
        play.rules.enter_level(int(setup.get("field", 1)) - 1)
        play.set_tempo()
    if "board" in setup:
        _lay(play.rules, setup["board"])
    if "cursor" in setup:
        play.x, play.y = setup["cursor"]
        if not (0 <= play.x < field.width and 0 <= play.y < field.height):
            raise ValueError(f"cursor is outside the {field.width}x{field.height} field")
    held = setup.get("held", [])
    if not isinstance(held, list) or any([ball not in _COLOURS[1:] for ball in held]):
        raise ValueError("held needs a list of any of " + ", ".join(map(str, _COLOURS[1:])))
    for ball in held:
        if held.count(ball) > 1:
            raise ValueError(f"held has {ball} twice")
        play.rules.dig(field.cell_of(_COLOURS.index(ball)))
    game.shown(True)


def describe(game: "Any") -> "dict[str, Any]":
    play = game.play
    rules = play.rules
    field = rules.field
    rows = [[cell_at(x, y) for x in range(field.width)] for y in range(field.height)]
    rush = rules.size == RUSH
    balls = {}
    for ball in range(1, 1 + BALLS):
        state = "held" if place_of(rules.bag, ball) >= 0 else "buried"
        balls[_COLOURS[ball]] = "placed" if place_of(rules.slots, ball) >= 0 else state
    return {
        "balls": balls,
        "view": "rainbow" if play.in_sky else "mounds",
        "cursor": [play.column, int(play.at_slots)] if play.in_sky else [play.x, play.y],
        "ground": ["".join([_SEEN[field.ground[cell]] for cell in row]) for row in rows],
        "mounds": ["".join([_mound(field, cell) for cell in row]) for row in rows],
        "bag": [_COLOURS[ball] for ball in rules.bag],
        "slots": [_COLOURS[ball] for ball in rules.slots],
        "picked": _COLOURS[play.picked],
        "misses": rules.misses,
        "size": _SIZES[rules.size] if rules.deduce else None,
        "field": rules.level + 1 if rush else None,
        "shovels": rules.shovels if rush else None,
        "showing": _SHOWING.get(play.phase),
        "order": [_COLOURS[ball] for ball in rules.order] if play.phase == ORDER else None,
        "clues": found_clues(rules),
    }


def found_clues(rules: "Any") -> "list[list[Any]]":
    """Each is a ball, a relation, and another ball or None."""
    clues = []
    for clue in range(CLUES):
        if rules.found >> BALLS + 1 + clue & 1:
            first, mark, second = rules.clues[3 * clue : 3 * clue + 3]
            other = None if second == first else _COLOURS[second]
            clues.append([_COLOURS[first], _RELATIONS[chr(mark)], other])
    return clues


def _mound(field: "Any", cell: int) -> str:
    return LETTERS[field.beneath[cell]] if field.ground[cell] in (MOUND, FLAG) else "."


def _lay(rules: "Any", rows: "Any") -> None:
    field = rules.field
    if len(rows) != field.height or any([len(row) != field.width for row in rows]):
        raise ValueError(f"board needs {field.height} rows of {field.width}")
    letters = "".join(rows)
    allowed = LETTERS if rules.deduce else ".-RYGBVX"
    for letter in letters:
        if letter not in allowed:
            raise ValueError(f"board has '{letter}', which is not one of {allowed}")
        if letter not in ".-X" and letters.count(letter) > 1:
            raise ValueError(f"board has more than one {letter}")
    if any([letter not in letters for letter in "RYGBV"]):
        raise ValueError("board needs each of RYGBV")
    field.lay(letters)
    rules.unflagged = field.count_bad()
