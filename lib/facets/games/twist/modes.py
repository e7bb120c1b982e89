"""Takes Twist from one mode's code to another's."""

from __future__ import annotations

import gc
import sys

from facets.games.twist.play import TwistPlay
from facets.modules import FROM_SOURCE, borrow, forget, forget_parts

if False:  # for the type checker
    from typing import Any


def lobby() -> Any:
    forget("facets.ui.page")  # the map needs the room
    if FROM_SOURCE:
        forget_parts("ui.frame ui.headings games.twist.turn_view games.twist.view")
    gc.collect()
    scene = borrow("facets.games.twist.lobby").Map
    if FROM_SOURCE:
        forget_parts("games.twist.level games.match.map_picture games.match.map_view")
    return scene


def switch(game: Any, mode: str) -> None:
    """Tumble and the other modes each have their own rules, play and view."""
    game.rules = game.play = game.tumble = None
    forget(*[name for name in sys.modules if "tumble" in name])
    if mode == "tumble":
        forget("facets.games.twist.rules")  # Compiled, that has the view and the motion too.
    if FROM_SOURCE:
        if mode == "tumble":
            forget_parts("games.match.effects_view games.match.motion_view games.match.still_view")
            forget_parts("games.twist.turn_orbs games.twist.turn_view games.twist.view")
        gc.collect()  # so that the new code takes the old one's place, and not the canvas's
    if mode == "tumble":
        from facets.games.twist import tumble

        game.tumble = tumble
        tumble.prepare(game)
    else:
        from facets.games.twist.rules import TwistRules

        game.rules = TwistRules()
        game.play = TwistPlay(game.rules, game.kit.cues, game.kit.options)
