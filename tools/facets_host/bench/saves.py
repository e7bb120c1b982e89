"""The saves that take longest to read and write."""

import functools
import struct
from binascii import crc32

from facets_host import games, paths
from facets_host.rig import tour
from facets_host.simulator import Simulator


@functools.cache
def fullest_of_version_1() -> bytes:
    """The fullest save's scores and latest games, as version 1 would have stored them.

    The first start of a game has to lay all of it out afresh.
    """
    save = paths.pure_module("facets.core.save")
    opened = save.Save()
    paths.pure_module("facets.core.record").load(opened, fullest())
    grow = paths.pure_module("facets.core.packing").grow
    body = b""
    for entry in tour.games():
        for mode in entry.modes:
            name = f"top/{entry.name}/{mode.name}"
            body += save.labelled(name.encode(), opened.get(name))
        latest = entry.modes[-1].name
        state = grow(opened.get(f"game/{entry.name}/{latest}"))
        data = struct.pack("<BI", len(latest), 99_999) + latest.encode() + state
        body += save.labelled(f"game/{entry.name}".encode(), data)
    checked = struct.pack("<HHI", 1, save.HEADER_SIZE + len(body), 1) + body
    return (b"FCTS" + struct.pack("<I", crc32(checked)) + checked).ljust(len(fullest()), b"\xff")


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
        save.put("kept/" + entry.name, getattr(games.find(entry.name, "bench"), "KEPT", b""))
        for mode in entry.tables:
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
