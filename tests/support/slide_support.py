"""Slide's rules from text boards: four rows, with a space between them."""

from facets.games.slide.quest import BREATH_MOVES, Quest
from facets.games.slide.rules import NEW_TILE, Rules
from facets.games.slide.upgrades import UPGRADES
from facets_host.games.slide.bot import KEYS

STEPS = {key: step for step, key in KEYS.items()}
LETTERS = ".12345D"


def classic(board, seed=0, **state):
    return _arranged(Rules(seed), board, state)


def quest(board, seed=0, upgrades=None, **state):
    levels = bytearray((upgrades or {}).get(upgrade, 0) for upgrade in range(UPGRADES))
    dragon = {"dragon_life": 9, "breath_in": BREATH_MOVES} if "D" in board else {}
    return _arranged(Quest(seed, levels), board, dragon | state)


def rows(rules):
    letters = "".join(LETTERS[kind] for kind in rules.cells)
    return " ".join(letters[at : at + 4] for at in range(0, 16, 4))


def slid(rules, key):
    """The board straight after the move."""
    rules.plan(STEPS[key])
    rules.slide()
    return rows(rules)


def played(rules, key):
    """The board after the move and after each of its events, but for the new tile."""
    boards = [slid(rules, key)]
    while rules.next_event() != NEW_TILE:
        rules.go_on()
        boards.append(rows(rules))
    return boards


def _arranged(rules, board, state):
    rules.cells[:] = bytes(map(LETTERS.index, board.replace(" ", "")))
    for name, value in state.items():
        assert hasattr(rules, name)
        setattr(rules, name, value)
    return rules
