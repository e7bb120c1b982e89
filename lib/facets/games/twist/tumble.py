"""Sets Twist up for tumble: its rules and play, a level, and its screen."""

from __future__ import annotations

import gc

from displayio import Bitmap

from facets.games.match.art_view import LEFT, NOTHING, SIZE, TOP
from facets.games.twist.tumble_play import TumblePlay
from facets.games.twist.tumble_rules import TumbleRules
from facets.modules import FROM_SOURCE, borrow, forget_parts
from facets.ui import canvas, sheets, theme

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
    forget_parts("core.typed")  # if an untidy level has needed it
    game.level = None
    rules.load(number, par, bytes(cells))


def make_view(game: Any) -> Any:
    """With no places in its atlas, the art gives each picture a small bitmap of its own."""
    from facets.games.twist.tumble_motion import TumbleMotion
    from facets.games.twist.tumble_view import TumbleView

    if FROM_SOURCE:  # so that their code goes with the view: the map needs the room to compile
        forget_parts("games.twist.tumble_motion games.twist.tumble_turn games.twist.tumble_view")
        __import__("facets.ui.widgets")  # here, as the view is too deep in the stack to load it
    art = game.art
    loader: Any = art or borrow("facets.games.match.art_loading")
    board = canvas.Canvas(game.kit.screen, LEFT, TOP, 16, SIZE, theme.WELL)
    if not art:
        art = game.art = loader.load("twist/orbs", 2, game.rules, Bitmap(16, 16, canvas.COLOURS))
        loader = art.atlas = art.pixels[NOTHING] = art.digits = None  # a puzzle shows no points
        if FROM_SOURCE:  # which needs their gaps at once
            gc.collect()
        bitmaps, colours = sheets.load("twist/tumble", 16, 4 * 16, None, 4)
        colours = sheets.panel_colours(colours, theme.WELL)
        for at in range(4):  # in the row of the ice, which `Art.unload` spares
            art.pixels[30 + at] = Bitmap(16, 16, canvas.COLOURS)
            canvas.convert(bitmaps[at], 0, colours, art.pixels[30 + at])
    art.pixels[12:16] = art.pixels[30:34]  # a stone, a gap, the hand and a wall
    return TumbleView(TumbleMotion(game.play, art, board))
