"""Sets Twist up for tumble: its rules and play, a level, and its screen."""

from __future__ import annotations

from facets.games.twist.tumble_play import TumblePlay
from facets.games.twist.tumble_rules import TumbleRules
from facets.modules import FROM_SOURCE, borrow, forget_parts

if False:  # for the type checker
    from typing import Any


def prepare(game: Any) -> None:
    game.rules = TumbleRules()
    game.play = TumblePlay(game.rules, game.kit.cues, game.kit.options)


def deal(game: Any) -> None:
    """Lay out the chosen level. The map has read it, and a restart has it already."""
    rules = game.rules
    number = game.level_number = game.level_number or game.furthest_level()
    if game.level and game.level[0] == number:
        _, par, cells = game.level
    elif number == rules.number:
        par, cells = rules.par, rules.first
    else:
        _, par, cells = borrow("facets.games.twist.level").load(number)
    game.level = None
    rules.load(number, par, bytes(cells))


def make_view(game: Any) -> Any:
    from facets.games.twist.tumble_motion import TumbleMotion
    from facets.games.twist.tumble_view import TumbleView

    if FROM_SOURCE:  # so that their code goes with the view: the map needs the room to compile
        forget_parts("games.twist.tumble_motion games.twist.tumble_turn games.twist.tumble_view")
    canvas = game.load_art()
    art = game.art
    for at in range(4):  # a stone, a gap, the hand and a wall
        art.pixels[12 + at] = art.picture(1, at, 16, 16)
    return TumbleView(TumbleMotion(game.play, art, canvas))
