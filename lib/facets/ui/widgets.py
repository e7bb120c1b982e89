"""The furniture that gives every screen the same look."""

from __future__ import annotations

import displayio

from facets.ui import theme
from facets.ui.sheets import Sheet
from facets.ui.text import hint_bar

sheet = Sheet("ui/panel", 12, 24)
hints = hint_bar


def backdrop() -> displayio.TileGrid:
    """The whole screen, opaque, with a bar along the bottom for `hints`."""
    return Sheet("ui/backdrop", 16, theme.HEIGHT).grid(16, theme.HEIGHT, theme.WIDTH // 16)


def panel(x: int, y: int, width: int, height: int, sunken: bool = False) -> displayio.TileGrid:
    """A box with a two-pixel rim, filled with PANEL or, if sunken, WELL. Sizes go by fours."""
    columns = width // 4
    rows = height // 4
    first = 9 if sunken else 0
    grid = sheet.grid(4, 4, columns, rows, x, y, first + 4)
    last = (rows - 1) * columns
    for column in range(columns):
        across = 0 if column == 0 else 2 if column == columns - 1 else 1
        grid[column] = first + across
        grid[last + column] = first + 6 + across
    for row in range(1, rows - 1):
        grid[row * columns] = first + 3
        grid[row * columns + columns - 1] = first + 5
    return grid


def frame(x: int, y: int, width: int, height: int) -> displayio.Group:
    """The rim of a sunken panel alone, for a board that covers all the rest. It paints faster."""
    group = displayio.Group(x=x, y=y)
    columns = width // 4
    for top, first in ((0, 9), (height - 4, 15)):
        grid = sheet.grid(4, 4, columns, 1, 0, top, first + 1)
        grid[0] = first
        grid[columns - 1] = first + 2
        group.append(grid)
    for left, tile in ((0, 12), (width - 4, 14)):
        group.append(sheet.grid(4, 4, 1, height // 4 - 2, left, 4, tile))
    return group


def block(x: int, y: int, width: int, height: int, colour: int) -> displayio.TileGrid:
    """A plain rectangle."""
    palette = displayio.Palette(1)
    palette[0] = colour
    return displayio.TileGrid(displayio.Bitmap(width, height, 1), pixel_shader=palette, x=x, y=y)


def banner(text: str, centre_x: int, top: int, colour: int = theme.GOLD) -> displayio.Group:
    """A heading on its own panel, 16 pixels tall, hidden until it is wanted."""
    from facets.ui import headings  # here, as most games have no use for it in play

    width = (headings.width(text) + 13) // 4 * 4
    group = displayio.Group()
    group.append(panel(centre_x - width // 2, top, width, 16))
    group.append(headings.Heading(text, centre_x, top + 4, colour))
    group.hidden = True
    return group
