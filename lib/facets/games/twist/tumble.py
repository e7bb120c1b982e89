"""Sets Twist up for tumble: its rules and play, a level, and its screen."""

from __future__ import annotations

from displayio import Bitmap

# The largest files come first. Compiled late, their code would be scattered over the free heap.
from facets.games.twist.tumble_motion import TumbleMotion

# isort: split
from facets.games.match.art_view import LEFT, SIZE, TOP
from facets.games.match.board import COLOURLESS, COLOURS, EMPTY
from facets.games.twist.tumble_play import TumblePlay
from facets.games.twist.tumble_rules import BLOCK, TumbleRules
from facets.games.twist.tumble_view import TumbleView
from facets.modules import borrow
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
    game.level = None
    rules.load(number, par, bytes(cells))


def make_view(game: Any) -> TumbleView:
    """What needs the largest gap is made first. The atlas has three more places than usual."""
    art = game.art
    loader: Any = art or borrow("facets.games.match.art_loading")
    atlas = art or Bitmap(16, 10 * 16, canvas.COLOURS)
    board = canvas.Canvas(game.kit.screen, LEFT, TOP, 16, SIZE, theme.WELL)
    if not art:
        art = game.art = loader.load("twist/orbs", 2, game.rules, atlas)
        art.digits = None  # a puzzle's waves show no points
        (sheet,), colours = sheets.load("twist/tumble", 16, 3 * 16, None, 1)
        canvas.convert(sheet, 0, sheets.panel_colours(colours, theme.WELL), atlas, 16)
    art.spare.clear()  # `Art.unload` lets go of those three, but leaves their pixels
    for tile, colour in enumerate((COLOURLESS, EMPTY, BLOCK), 1):
        art.tiles[COLOURS + colour] = tile
        art.pixels[COLOURS + colour] = memoryview(art.atlas)[256 * tile : 256 * tile + 256]
    return TumbleView(TumbleMotion(game.play, art, board))
