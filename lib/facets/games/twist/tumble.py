"""What tumble does between games: lays out a level, and sets up its screen.

As source it is dropped once it has served, and the view's code goes with the view.
"""

from __future__ import annotations

from micropython import const

from facets.games.match.board import COLOURLESS, COLOURS, EMPTY
from facets.games.twist.tumble_play import TumblePlay
from facets.games.twist.tumble_rules import BLOCK, TumbleRules
from facets.modules import FROM_SOURCE, borrow, forget_parts
from facets.ui import canvas, sheets, theme
from facets.ui.text import Text

if False:  # for the type checker
    from typing import Any

_CELL = const(16)
_ROWS = const(60)  # of scenery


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

    # isort: split
    from facets.games.match.view import add_box, add_counter
    from facets.games.twist.tumble_view import TumbleView

    loaded = game.art and game.art.rules is game.rules  # in which case no mode has come between
    board = game.load_art("twist/orbs", 2, True)
    load(game.art, loaded)
    view = TumbleView(TumbleMotion(game.play, game.art, board))
    if FROM_SOURCE:
        forget_parts(
            "games.twist.tumble games.twist.tumble_motion games.twist.tumble_turn "
            "games.twist.tumble_view"
        )
    game.art.digits = [None, None]  # a puzzle's waves show no points
    rules = game.rules
    add_box(view.panel, 1 + _ROWS, 56)
    view.number = (rules.number - 1) // 12
    view.rows = _ROWS
    view.stars = Text(7, 104, 5, ink=theme.GOLD)
    title = Text(4, 63, 6, 3, theme.DIM)
    for row, line in enumerate((b"Lv %3d" % rules.number, b"Par%3d" % rules.par, b"Moves")):
        title.show(line, 0, row)
    view.hints = Text(2, theme.HINTS_Y, 26, 1, theme.PALE, theme.NIGHT)
    view.group[0] = view.hints.grid
    view.panel.append(title.grid)
    view.panel.append(view.stars.grid)
    view.moves = add_counter(view.panel, 93, b"")
    view.show()
    return view


def load(art: Any, loaded: bool) -> None:
    """A stone, a gap and a wall take the spare places of the atlas. `Art.unload` frees them."""
    art.spare.sort()
    for at, colour in enumerate((COLOURLESS, EMPTY, BLOCK)):
        tile = art.tiles[COLOURS + colour] = art.spare.pop()
        art.pixels[COLOURS + colour] = memoryview(art.atlas)[256 * tile : 256 * tile + 256]
        if not loaded:
            if not at:
                (sheet,), colours = sheets.load("twist/tumble", 3 * _CELL, _CELL, None, 1)
                colours = sheets.panel_colours(colours, theme.WELL)
            canvas.convert(sheet, at * _CELL, colours, art.atlas, tile * _CELL)
