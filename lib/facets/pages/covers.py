"""The pictures that stay up while a program loads.

A reload would have displayio paint the console over anything of its own, so these go straight
to the panel.
"""

from __future__ import annotations

from facets.hardware.handover import go_dark
from facets.ui import headings, theme
from facets.ui.sheets import CLEAR, load

if False:  # for the type checker
    from displayio import Bitmap

    from facets.hardware.screen import Screen

_ICON = 28
_LOGO_BANDS = 6
_STRIP = 8


def show_name(screen: Screen) -> None:
    """At power-on, where the logo would hold up the menu by a tenth of a second."""
    black = bytes(2 * theme.WIDTH * _STRIP)
    for y in range(0, theme.HEIGHT, _STRIP):
        screen.send(0, y, theme.WIDTH, _STRIP, black)
    _write(screen, "FACETS", 58)


def show_logo(screen: Screen) -> None:
    bands, colours = load("ui/logo", 128, 36, None, _LOGO_BANDS)
    inks = _inks(colours)
    go_dark()
    y = 44
    for band in bands:
        for row in range(band.height):  # a game's heap may have no room for more at once
            screen.send(16, y, band.width, 1, _pixels(band, inks, 0, row, band.width, 1))
            y += 1


def show_cover(screen: Screen, game: str) -> None:
    """A game's icon at twice its size, and its name."""
    (icon,), colours = load(game + "/icon", _ICON, _ICON, None, 1)
    inks = [ink * 2 for ink in _inks(colours)]
    go_dark()
    for row in range(_ICON):
        pixels = _pixels(icon, inks, 0, row, _ICON, 1) * 2
        screen.send(theme.WIDTH // 2 - _ICON, 24 + 2 * row, 2 * _ICON, 2, pixels)
    _write(screen, game.upper(), 90)


def show_saving(screen: Screen) -> None:
    """Under a game's cover."""
    _write(screen, "SAVING", 112, theme.EDGE)


def _write(screen: Screen, words: str, top: int, ink: int = theme.GOLD) -> None:
    """Capitals, on black."""
    cell = headings.CELL
    inks = _inks([CLEAR, ink])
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


def _inks(colours: list[int]) -> list[bytes]:
    """Each colour as the panel wants it. What is see-through is black."""
    return [theme.rgb565(0 if colour == CLEAR else colour).to_bytes(2, "big") for colour in colours]


def _pixels(bitmap: Bitmap, inks: list[bytes], x: int, y: int, width: int, height: int) -> bytes:
    starts = range(y * bitmap.width + x, (y + height) * bitmap.width, bitmap.width)
    return b"".join([inks[bitmap[at]] for start in starts for at in range(start, start + width)])
