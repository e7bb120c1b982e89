"""Reads and writes options in the save: the shared ones, and each game's own.

A game with options says so in the catalogue, and has an options.py with `FIELDS`, like those of
core/options.py, and `ROWS`, like those of pages/settings.py.
"""

from __future__ import annotations

from facets.core.options import FIELDS, usable
from facets.modules import borrow

if False:  # for the type checker
    from typing import Any

    from facets.core.options import Fields, Options
    from facets.core.save import Save


def read(options: Options, save: Save, own: Any) -> None:
    """`own` is the game's options.py."""
    fields, section, first = _place(own)
    options.read(save.get(section)[first:], fields)


def write(options: Options, save: Save, own: Any) -> None:
    """A game's or, with None, the shared ones. Unchanged options leave the save as it is."""
    fields, section, first = _place(own)
    saved = save.get(section)
    values = bytes([getattr(options, field[0]) for field in fields])
    if values != usable(fields, saved[first:]):
        before = (saved + b"\xff" * first)[:first]  # 255 stands for a default
        save.put(section, before + values + saved[first + len(values) :])


def find(options: Options, save: Save, name: str) -> Any:
    """Read an option of whichever game has it."""
    for game in borrow("facets.games.catalogue").GAMES:
        own = borrow(f"facets.games.{game.name}.options") if game.options else None
        if own and name in [field[0] for field in own.FIELDS]:
            read(options, save, own)
            return getattr(options, name)
    raise AttributeError(f"There is no option '{name}'")


def _place(own: Any) -> tuple[Fields, str, int]:
    """The fields, their section of the save, and where in that they start."""
    if own is None:
        return FIELDS, "options", 0
    game = own.__name__.split(".")[2]
    section, first = getattr(own, "SAVED_AT", ("options/" + game, 0))
    return own.FIELDS, section, first
