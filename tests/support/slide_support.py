"""Slide's rules from text boards: four rows, with a space between them. And its screen."""

import functools

import numpy as np
from PIL import Image

from facets.games.slide.quest import BREATH_MOVES, Quest
from facets.games.slide.rules import NEW_TILE, Rules
from facets.games.slide.upgrades import UPGRADES
from facets_host import paths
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


@functools.cache
def faces(mode):
    sheet = Image.open(paths.HANDHELD / f"sprites/slide/{mode}.bmp").convert("RGB")
    return np.array(sheet, int).reshape(-1, 22, 22, 3)


def face_at(screen, x, y, mode):
    """The letter of the tile whose picture is exactly there, `?` for a back, or else `.`."""
    part = np.array(screen.convert("RGB"), int)[y : y + 22, x : x + 22]
    for letter, face in zip("?" + LETTERS[1:] + "D", faces(mode), strict=False):
        solid = (face != (255, 0, 255)).any(axis=2)
        if abs(part - face)[solid].max() <= 8:  # what the panel's 16 bits lose
            return letter
    return "."


def board_on_screen(sim):
    screen, mode = sim.image(), sim.app.mode.name
    return [
        "".join(face_at(screen, x, y, mode) for x in range(61, 157, 24)) for y in range(20, 116, 24)
    ]


def is_whole(sim):
    """Whether the panel agrees with displayio, but for the stage and the trim, which it lacks."""
    panel, repainted = sim.display.panel.pixels, sim.display.repainted()
    streamed = repainted == 0
    streamed[:, 57:] = streamed[118:] = False
    return (panel == repainted)[~streamed].all()


def _arranged(rules, board, state):
    rules.cells[:] = bytes(map(LETTERS.index, board.replace(" ", "")))
    for name, value in state.items():
        assert hasattr(rules, name)
        setattr(rules, name, value)
    return rules
