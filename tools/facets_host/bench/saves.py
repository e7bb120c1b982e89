"""The save that takes longest to read and write."""

import functools

from facets_host import paths
from facets_host.rig import tour
from facets_host.simulator import Simulator


@functools.cache
def fullest() -> bytes:
    """Every top ten is full, though easy to enter, and every mode is suspended. A game's last
    mode is its latest, and the first game is the one last played.
    """
    record, scores = (
        paths.pure_module("facets.core.record"),
        paths.pure_module("facets.core.scores"),
    )
    save = paths.pure_module("facets.core.save").Save()
    for entry in tour.games():
        for mode in entry.modes:
            score = scores.MAX_SCORE if mode.is_timed else 1
            for place in range(scores.PLACES):
                scores.insert(save, entry.name, mode.name, place, ("ABC", score, 99_999))
    image = bytes(record.seal(save)).ljust(record.IMAGE_SIZE, b"\xff")
    with Simulator(paint=False, save=image) as simulator:
        for entry in reversed(tour.games()):
            for mode in entry.modes:
                simulator.start(entry.name, mode.name, 99_999)
                simulator.keys("auto:1 start settle")
        return bytes(simulator.nvm)
