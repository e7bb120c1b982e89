"""The suspended games in the save: one to a mode, and a list of them that the menus can read."""

from __future__ import annotations

from micropython import const

if False:  # for the type checker
    from facets.core.save import Save
    from facets.games.listing import Entry, Mode

    Facts = tuple[int, ...]  # a game's number, its score, its level or 0, and its flags

NO_SCORE = const(-1)  # that of a game which version 1 saved
PLAYED = const(1)  # the player has pressed a key in it
TYPED = const(2)  # its number was typed in
UNSHRUNK = const(4)  # its state is still as version 1 saved it


def read(save: Save, entry: Entry) -> list[tuple[Mode, Facts]]:
    """The latest first."""
    found = []
    for line in save.get("waiting/" + entry.name).splitlines():
        words = line.split(b" ", 4)
        for mode in entry.modes:
            if mode.name.encode() == words[4]:
                found.append((mode, tuple([int(word) for word in words[:4]])))
    return found


def put(save: Save, game: str, mode: str, facts: Facts | None, state: bytes = b"") -> None:
    """Make this the latest of a game's waiting games or, with no facts, drop the mode's."""
    name = mode.encode()
    lines = save.get("waiting/" + game).splitlines()
    lines = [line for line in lines if line.split(b" ", 4)[4] != name]
    if facts:
        lines.insert(0, b"%d %d %d %d " % facts + name)
    save.put("waiting/" + game, b"\n".join(lines))
    save.put(section(game, mode), state)


def section(game: str, mode: str) -> str:
    """The one that holds a waiting game's own bytes."""
    return "/".join(("game", game, mode))
