"""Ways round the menus, and saves to start from, for tests of what all the games share."""

import struct
from binascii import crc32

from facets.core import record
from facets.core.save import Save
from facets.games.catalogue import GAMES
from facets_host.simulator import Simulator

BACKUP = "saves/backup.bin"
BLANK = b"\xff" * record.IMAGE_SIZE
NAMES = [entry.name for entry in GAMES]
MODES = [(entry.name, mode.name) for entry in GAMES for mode in entry.modes]


def switch_on(board="pygamer", **settings):
    return Simulator(board, **{"paint": False} | settings)


def image_of(sections, version=1):
    """An nvm image as version 1 had it, put together without the code under test."""
    body = b"".join(
        struct.pack("<BH", len(name), len(data)) + name.encode() + data
        for name, data in sections.items()
    )
    checked = struct.pack("<HHI", version, 16 + len(body), 1) + body
    return (b"FCTS" + struct.pack("<I", crc32(checked)) + checked).ljust(len(BLANK), b"\xff")


def opened(image):
    save = Save()
    assert record.load(save, image) == "ok"
    return save


def sections_of(save):
    """Takes a Save or an image."""
    save = opened(save) if isinstance(save, bytes) else save
    return {name.decode(): data for name, data in record.sections(save).items()}


def screen(sim):
    return sim.app.screen.name


def captions(sim):
    return [row.caption for row in sim.app.screen.rows]


def point_at(sim, caption):
    steps = captions(sim).index(caption) - sim.app.screen.chosen
    sim.keys(("down " if steps > 0 else "up ") * abs(steps))


def choose(sim, *path):
    """Picks rows of one list after another, by their captions."""
    for caption in path:
        point_at(sim, caption)
        sim.keys("a settle")


def open_modes(sim, game):
    """From the main menu."""
    assert screen(sim) == "menu"
    while sim.app.entry.name != game:
        sim.keys("right")
    sim.keys("a settle")


def play(sim, game, row="Classic"):
    """From the main menu into a game, by the keys and through any lobby."""
    open_modes(sim, game)
    choose(sim, row)
    if screen(sim) == "confirm":
        choose(sim, "Start a new game")
    if screen(sim) != "play":
        sim.keys("a settle")
    assert screen(sim) == "play", sim.serial


def start_long_game(sim, game, mode, seed):
    """One that outlasts a few of the bot's moves, which tumble's first level would not."""
    sim.start(game, mode, seed, **({"level": 48} if mode == "tumble" else {}))


def know_the_tips(sim):
    for tip in range(30):
        sim.app.game.kit.learn(tip)


def quit_to_menu(sim):
    sim.keys("start settle up a settle")
    assert screen(sim) == "menu", sim.serial


def game_state(sim):
    """All that the probes tell of the game, but for their logs."""
    logs = ("sounds", "clears", "scores", "message")
    return {field: value for field, value in sim.state().items() if field not in logs}


def words_on(sim):
    """The small text on the screen, a row at a time."""
    font = sim.module("facets.ui.text").font
    rows = []
    for grid in _grids(sim.display.root_group):
        if grid.bitmap is font:
            for y in range(grid.height):
                rows.append("".join(chr(grid[x, y]) for x in range(grid.width)).strip())
    return " ".join(row for row in rows if row)


def _grids(group):
    for layer in group:
        if not layer.hidden:
            yield from [layer] if hasattr(layer, "bitmap") else _grids(layer)
