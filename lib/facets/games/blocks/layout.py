"""Lays out the playing screen for a mode. Play has no more need of it."""

from __future__ import annotations

from micropython import const

from facets.core.keys import SELECT, UP, A, B
from facets.games.blocks import hud
from facets.games.blocks.handling import HARD_DROP, HOLD, TURN_LEFT, TURN_RIGHT
from facets.games.blocks.scenery import Scenery
from facets.games.blocks.view import RIGHT, View
from facets.ui import icons, theme, widgets
from facets.ui.sheets import Sheet
from facets.ui.text import CENTRE, CHAR_WIDTH, Text

if False:  # for the type checker
    from displayio import Group, TileGrid

    from facets.games.blocks.play import Play

_WIDTH = const(48)  # of a panel


def build(play: Play, group: Group) -> View:
    """All but what `View.begin` adds."""
    rules = play.rules
    mode = rules.mode
    buttons = play.handling.buttons
    # Up to this size there is room to draw it twice as large, in place of the left column.
    large = rules.well.width <= 8 and rules.well.height <= 9
    view = View(play, group, large)
    if not mode.modern:  # Backdrop under what hides it would only slow the repaint.
        x = 0 if large else RIGHT if rules.well.width > 8 and rules.well.height > 16 else _WIDTH
        sheet = Sheet("ui/backdrop", 16, theme.HEIGHT)
        group.append(sheet.grid(16, theme.HEIGHT, (theme.WIDTH - x) // 16, x=x))

    layers: list[TileGrid] = []
    add_panel(group, layers, b"Next", RIGHT, 2, 56 if mode.modern else 28)
    caption = b"Time" if view.is_timed else b"Score"
    view.main = add_counter(group, layers, caption, RIGHT if large else 0, 60 if large else 88)
    y = 60 if mode.modern else 88
    caption = b"Pieces" if view.is_timed else b"Time" if mode.is_race else b"Level"
    view.pace = add_counter(group, layers, caption, RIGHT, y)
    if not view.is_timed:
        view.meter = hud.Meter(group, RIGHT, y, theme.GOLD)
    if mode.modern:
        view.lines = add_counter(group, layers, b"To go" if view.is_timed else b"Lines", RIGHT, 88)
        if mode.line_goal:
            view.goal = hud.Meter(group, RIGHT, 88, theme.GREEN)
        first = buttons[HOLD] & -buttons[HOLD]  # the panel has room for one
        add_panel(group, layers, labelled(first, b"Hold"), 0, 2, 28)
    add_hints(group, buttons)

    x, y, count = (RIGHT, 31, 1) if large else (0, 31, 2) if mode.modern else (0, 2, 3)
    view.scenery = Scenery(group, x, y, count, widgets.sheet, layers)
    return view


def add_panel(
    group: Group, layers: list[TileGrid], caption: bytes, x: int, y: int, height: int
) -> None:
    layers.append(widgets.panel(x, y, _WIDTH, height))
    text = Text(x + (_WIDTH - len(caption) * CHAR_WIDTH) // 2, y + 2, len(caption), ink=theme.DIM)
    text.show(caption)
    group.append(layers[-1])
    group.append(text.grid)


def add_counter(group: Group, layers: list[TileGrid], caption: bytes, x: int, y: int) -> Text:
    add_panel(group, layers, caption, x, y, 28)
    label = Text(x + 3, y + 12, 7)
    group.append(label.grid)
    return label


def add_hints(group: Group, buttons: bytearray) -> None:
    """The well runs down through the hint bar, so one stands on each side of it."""
    turn = buttons[TURN_RIGHT] | buttons[TURN_LEFT]
    drop = buttons[HARD_DROP]
    for x, words in (
        (0, labelled(turn, b"Turn") if turn else b""),
        (RIGHT, labelled(drop, b"Drop") if drop else icons.DOWN.encode() + b" Drop"),
    ):
        line = Text(x, theme.HINTS_Y, 8, ink=theme.PALE, paper=theme.NIGHT)
        line.show(words, CENTRE)
        line.grid.x = x  # centring by half a character would reach the well
        group.append(line.grid)


def labelled(buttons: int, word: bytes) -> bytes:
    """The word, after the icons of as many of those keys as fit a panel's width."""
    text = b""
    for key, icon in ((A, icons.A), (B, icons.B), (UP, icons.UP), (SELECT, icons.SELECT)):
        if buttons & key and len(text) + len(icon) <= 4:
            text += icon.encode()
    return text + (b" " if 0 < len(text) < 3 else b"") + word
