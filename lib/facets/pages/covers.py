"""The pictures that stay up while a program loads.

A reload would have displayio paint the console over anything of its own, so these go straight
to the panel.
"""

from __future__ import annotations

from array import array

from micropython import const

from facets.hardware.handover import go_dark
from facets.ui import headings, theme
from facets.ui.sheets import CLEAR, load

if False:  # for the type checker
    from typing import Any

    from displayio import Bitmap

    from facets.hardware.screen import Screen

_ICON = const(28)
_STRIP = const(8)


def show_name(screen: Screen) -> None:
    """At power-on, where the logo would hold up the menu by a tenth of a second."""
    black = bytes(2 * theme.WIDTH * _STRIP)
    for y in range(0, theme.HEIGHT, _STRIP):
        screen.send(0, y, theme.WIDTH, _STRIP, black)
    _write(screen, "FACETS", 58)


def show_logo(screen: Screen) -> None:
    go_dark()
    for strip in range(12):  # a game's heap may have no room for more at once
        (band,), colours = load("ui/logo", 128, 3, strip, 1)
        inks = _inks(colours)
        for row in range(3):
            screen.send(16, 44 + 3 * strip + row, 128, 1, _pixels(band, inks, 0, row, 128, 1))


def show_cover(screen: Screen, game: str) -> None:
    """A game's icon at twice its size, and its name."""
    (icon,), colours = load(game + "/icon", _ICON, _ICON, None, 1)
    inks = _inks(colours)
    pixels = array("H", bytes(8 * _ICON))  # two rows
    go_dark()
    for row in range(_ICON):
        for x in range(_ICON):
            ink = inks[icon[row * _ICON + x]]
            x *= 2
            pixels[x] = pixels[x + 1] = pixels[x + 2 * _ICON] = pixels[x + 2 * _ICON + 1] = ink
        screen.send(theme.WIDTH // 2 - _ICON, 24 + 2 * row, 2 * _ICON, 2, pixels)
    _write(screen, game.upper(), 90)


def _write(screen: Screen, words: str, top: int) -> None:
    """Capitals, on black."""
    cell = headings.CELL
    inks = _inks([CLEAR, theme.GOLD])
    x = max(0, (theme.WIDTH - headings.width(words)) // 2)
    for code in words.encode():
        tile = headings.tile_of(code)
        width = headings.advance(tile) - 1
        if x + width <= theme.WIDTH:
            pixels = _pixels(
                headings.bitmap, inks, tile % 16 * cell, tile // 16 * cell, width, cell
            )
            screen.send(x, top, width, cell, pixels)
        x += width + 1


def _inks(colours: list[int]) -> list[int]:
    """Each colour with its bytes in the panel's order. What is see-through is black."""
    values = [theme.rgb565(0 if colour == CLEAR else colour) for colour in colours]
    return [(value & 0xFF) << 8 | value >> 8 for value in values]


def _pixels(bitmap: Bitmap, inks: list[int], x: int, y: int, width: int, height: int) -> Any:
    pixels = array("H", bytes(2 * width * height))
    for row in range(height):
        start = (y + row) * bitmap.width + x
        for at in range(width):
            pixels[row * width + at] = inks[bitmap[start + at]]
    return pixels
