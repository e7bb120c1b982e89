"""Sets up and describes Slide for a replay."""

from facets.games.slide.rules import CELLS, SIDE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_QUEST_KEYS = (
    "upgrades",
    "floor",
    "progress",
    "health",
    "coins",
    "curse",
    "dragon_life",
    "fire_in",
)
SETUP_KEYS = ("board", "next") + _QUEST_KEYS

_LETTERS = ".12345D"
_CURSES = (None, "poison", "wither", "damp", "fog")
_UPGRADES = ("vigour", "herbs", "powder", "armour", "charm")


def arrange(game: "Any", setup: "dict[str, Any]") -> None:
    rules = game.play.rules
    for key in _QUEST_KEYS:
        if key in setup and not game.quest:
            raise ValueError(f"{key} needs the mode quest")
    if "board" in setup:
        _write_board(rules, setup["board"], _LETTERS if game.quest else _LETTERS[:-1])
    rules.next_kind = _number(setup, "next", 1, 5, rules.next_kind)
    if game.quest:
        _arrange_quest(rules, setup)
        game.quest.set_tempo()
    game.play.rest()
    game.view.draw(True)


def describe(game: "Any") -> "dict[str, Any]":
    rules = game.play.rules
    letters = "".join([_LETTERS[kind] for kind in rules.cells])
    state = {
        "board": [letters[at : at + SIDE] for at in range(0, CELLS, SIDE)],
        "next": rules.next_kind,
        "moves": rules.moves,
        "merges": rules.merges,
    }
    if not game.quest:
        state["streak"] = rules.streak
        return state
    from facets.games.slide.upgrades import Purse

    purse = Purse(game.kit.kept)
    for name in ("floor", "progress", "health", "coins", "dragon_life"):
        state[name] = getattr(rules, name)
    state["fire_in"] = rules.breath_in if rules.dragon_life else None
    state["curse"] = _CURSES[rules.curse]
    state["bank"] = purse.coins
    state["upgrades"] = dict(zip(_UPGRADES, rules.levels))
    return state


def _write_board(rules: "Any", rows: "Any", allowed: str) -> None:
    if len(rows) != SIDE or any([len(row) != SIDE for row in rows]):
        raise ValueError(f"board needs {SIDE} rows of {SIDE}")
    letters = "".join(rows)
    if letters.count("D") > 1:
        raise ValueError("board has more than one dragon")
    for cell, letter in enumerate(letters):
        if letter not in allowed:
            raise ValueError(f"board has '{letter}', which is not one of {allowed}")
        rules.cells[cell] = allowed.index(letter)
    rules.newest = -1


def _arrange_quest(rules: "Any", setup: "dict[str, Any]") -> None:
    from facets.games.slide.quest import BREATH_MOVES
    from facets.games.slide.upgrades import TOP_LEVEL

    upgrades = setup.get("upgrades", {})
    if not isinstance(upgrades, dict) or any([name not in _UPGRADES for name in upgrades]):
        raise ValueError("upgrades needs a table with any of " + ", ".join(_UPGRADES))
    for index, name in enumerate(_UPGRADES):
        rules.levels[index] = _number(upgrades, name, 0, TOP_LEVEL, rules.levels[index])
    rules.floor = _number(setup, "floor", 1, 99, 1)
    rules.progress = _number(setup, "progress", 0, rules.quota(), 0)
    rules.health = _number(setup, "health", 1, rules.full_health(), rules.full_health())
    rules.coins = _number(setup, "coins", 0, 9999, 0)
    if "curse" in setup:
        if setup["curse"] not in _CURSES:
            raise ValueError("curse needs poison, wither, damp or fog")
        rules.cast(_CURSES.index(setup["curse"]))
    if rules.dragon_cell() >= 0:
        full = rules.full_dragon_life()
        rules.dragon_life = _number(setup, "dragon_life", 1, full, full)
        rules.breath_in = _number(setup, "fire_in", 1, BREATH_MOVES, BREATH_MOVES)
    elif "dragon_life" in setup or "fire_in" in setup:
        raise ValueError("dragon_life and fire_in need a D on the board")


def _number(table: "dict[str, Any]", name: str, lowest: int, highest: int, default: int) -> int:
    value: int = table.get(name, default)
    if type(value) is not int or not lowest <= value <= highest:
        raise ValueError(f"{name} needs a whole number from {lowest} to {highest}")
    return value
