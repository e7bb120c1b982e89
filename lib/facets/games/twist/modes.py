"""Takes Twist from one mode's code to another's."""

from __future__ import annotations

import sys

from facets.games.twist.play import TwistPlay
from facets.modules import FROM_SOURCE, borrow, collect, forget, forget_parts, load

if False:  # for the type checker
    from typing import Any


def lobby() -> Any:
    if FROM_SOURCE:  # The map needs the room.
        forget_parts("ui.frame ui.headings ui.page ui.sheets")
        forget_parts("games.match.meter games.twist.turn_view games.twist.view")
    collect()
    scene = borrow("facets.games.twist.lobby").Map
    if FROM_SOURCE:
        forget_parts("games.match.map_picture games.match.map_road games.match.map_view")
        forget_parts("games.twist.level")
    return scene


def switch(game: Any, mode: str) -> None:
    """Tumble and the other modes each have their own rules, play and view."""
    game.rules = game.play = game.tumble = None
    forget(*[name for name in sys.modules if "tumble" in name])
    if mode == "tumble":
        forget("facets.games.twist.rules")  # Compiled, that has the view and the motion too.
    if FROM_SOURCE:
        if mode == "tumble":
            forget_parts("games.match.columns games.match.effects_view games.match.motion_view")
            forget_parts("games.match.meter games.match.sprites games.match.still_view")
            forget_parts("games.twist.turn_orbs games.twist.turn_view games.twist.view")
        collect()  # so that the new code takes the old one's place, and not the canvas's
    if mode == "tumble":
        game.tumble = load("facets.games.twist.tumble")
        game.tumble.prepare(game)
    else:
        if FROM_SOURCE:  # the largest first, while there is room for the compiler
            for name in "match.effects_view match.still_view twist.turn_view".split():
                load("facets.games." + name)
        game.rules = load("facets.games.twist.rules").TwistRules()
        game.play = TwistPlay(game.rules, game.kit.cues, game.kit.options)
