"""What the tests of each game's tips and figures share."""

import numpy as np

from facets.core import career
from facets.ui import icons, theme


def tip_after(sim, keys):
    sim.keys(keys + " settle wait:45")
    return sim.state()["tip"]


def figures(sim):
    """The game's own, from the games finished on."""
    return list(sim.app.game.kit.figures[:6])


def switch_off_and_continue(sim):
    game, mode = sim.app.entry.name, sim.app.mode.name
    sim.keys("start settle")
    sim.power_cycle()
    sim.resume(game, mode)


def has_arrow(sim, left, top, width, height):
    part = np.array(sim.image().convert("RGB"), int)[top : top + height, left : left + width]
    return (abs(part - list(theme.GREEN.to_bytes(3))).max(axis=2) <= 8).sum() > 12


def is_stale(sim):
    return sim.image().tobytes() != sim.repainted().tobytes()


def texts(game):
    """Its tips, and its awards as they are announced, with a mark for each column of an icon."""
    names = {name: "#" * len(getattr(icons, name)) for name in icons.NAMES}
    tips = [tip.decode().format(**names) for tip in career.tips(game)]
    return tips + ["# " + row[1].decode() for row in career.awards(game)]
