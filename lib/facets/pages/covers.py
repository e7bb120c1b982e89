"""The pictures that stay up while a program loads.

A reload would have displayio paint the console over anything of its own, so these go straight
to the panel.
"""

from __future__ import annotations

from array import array

import _stage
from micropython import const

from facets.ui import headings, theme
from facets.ui.sheets import load, panel_colour, panel_colours

if False:  # for the type checker
    from typing import Any

    from facets.hardware.screen import Screen

BYTES = const(12800)  # in a cover.raw: 80 tiles of 16x16, each with 16 colours of its own
_ICON = const(28)
_STRIP = const(4)  # a game's heap may have no gap for more rows


def show_name(screen: Screen) -> None:
    """The menu's own cover, or else its name."""
    if _send(screen, "ui"):
        return
    black = bytes(2 * theme.WIDTH * _STRIP)  # over the console, at power-on
    for y in range(0, theme.HEIGHT, _STRIP):
        screen.send(0, y, theme.WIDTH, _STRIP, black)
    _write(screen, "FACETS", 58)


def show_cover(screen: Screen, game: str) -> None:
    """A game's cover, or else its icon at twice the size and its name."""
    if _send(screen, game):
        return
    (icon,), colours = load(game + "/icon", _ICON, _ICON, None, 1)
    inks = panel_colours(colours, 0)
    pixels = array("H", bytes(8 * _ICON))  # two rows
    for row in range(_ICON):
        for x in range(_ICON):
            ink = inks[icon[row * _ICON + x]]
            x *= 2
            pixels[x] = pixels[x + 1] = pixels[x + 2 * _ICON] = pixels[x + 2 * _ICON + 1] = ink
        screen.send(theme.WIDTH // 2 - _ICON, 24 + 2 * row, 2 * _ICON, 2, pixels)
    _write(screen, game.upper(), 90)


def _send(screen: Screen, folder: str) -> bool:
    """Whether that folder has a cover to show. The menu program tells of a bad one."""
    data = memoryview(bytearray(2048))  # the only size that `_stage` takes
    layers = [_stage.Layer(1, 1, data, data[128:160], b"\0")]
    tile = data[:160]  # with its palette
    pixels = data[1024:1536]
    send: Any = _stage.render  # its stub is out of date
    display = screen.display
    try:
        with open(f"sprites/{folder}/cover.raw", "rb") as file:
            if file.seek(0, 2) != BYTES:
                return False
            file.seek(0)
            for y in range(0, theme.HEIGHT, 16):
                for x in range(0, 160, 16):
                    file.readinto(tile)
                    send(x, y, x + 16, y + 16, layers, pixels, display, 1, -x, -y)
    except OSError:
        return False
    return True


def _write(screen: Screen, words: str, top: int) -> None:
    """Capitals, on black."""
    cell = headings.CELL
    bitmap = headings.bitmap
    ink = panel_colour(theme.GOLD)
    x = max(0, (theme.WIDTH - headings.width(words)) // 2)
    for code in words.encode():
        tile = headings.tile_of(code)
        width = headings.advance(tile) - 1
        if x + width <= theme.WIDTH:
            pixels = array("H", bytes(2 * width * cell))
            for row in range(cell):
                start = (tile // 16 * cell + row) * bitmap.width + tile % 16 * cell
                for at in range(width):
                    pixels[row * width + at] = ink * bitmap[start + at]
            screen.send(x, top, width, cell, pixels)
        x += width + 1
