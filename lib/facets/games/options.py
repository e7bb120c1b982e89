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
    from facets.games.listing import Entry


def module_of(game: Entry) -> Any:
    return borrow(f"facets.games.{game.name}.options")


def read(options: Options, save: Save, game: Entry) -> None:
    fields, section, first = _place(game)
    options.read(save.get(section)[first:], fields)


def write(options: Options, save: Save, game: Entry | None) -> None:
    """A game's or, with None, the shared ones. Unchanged options leave the save as it is."""
    fields, section, first = _place(game)
    saved = save.get(section)
    values = bytes([getattr(options, field[0]) for field in fields])
    if values != usable(fields, saved[first:]):
        before = (saved + b"\xff" * first)[:first]  # 255 stands for a default
        save.put(section, before + values + saved[first + len(values) :])


def find(options: Options, save: Save, name: str) -> Any:
    """Read an option of whichever game has it."""
    for game in borrow("facets.games.catalogue").GAMES:
        if game.options and name in [field[0] for field in module_of(game).FIELDS]:
            read(options, save, game)
            return getattr(options, name)
    raise AttributeError(f"There is no option '{name}'")


def _place(game: Entry | None) -> tuple[Fields, str, int]:
    """The fields, their section of the save, and where in that they start."""
    if game is None:
        return FIELDS, "options", 0
    own = module_of(game)
    section, first = getattr(own, "SAVED_AT", ("options/" + game.name, 0))
    return own.FIELDS, section, first
