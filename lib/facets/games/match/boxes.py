"""Makes the board's layers and rim, and the boxes and counters beside it. Play needs none of this.

ui/widgets.py has the like, but plain source has no room for that beside a board.
"""

from __future__ import annotations

from displayio import ColorConverter, Colorspace, Group, TileGrid
from micropython import const

from facets.games.match.art_view import LEFT, SIZE, TOP
from facets.ui import theme
from facets.ui.text import Text

if False:  # for the type checker
    from facets.games.match.still_view import Still
    from facets.games.match.view import MatchView

_WIDTH = const(11)  # of a box, in tiles
_OFF_SCREEN = const(-200)  # a layer that starts hidden on the screen is repainted once


def lay_out(still: Still) -> None:
    art = still.art
    size = art.size
    count = still.play.rules.board.size
    still.group = Group(x=LEFT, y=TOP)
    plain = still.pixel_shader = ColorConverter(input_colorspace=Colorspace.RGB565_SWAPPED)
    clear = ColorConverter(input_colorspace=Colorspace.RGB565_SWAPPED)
    clear.make_transparent(theme.panel_colour(theme.WELL))
    still.columns = [
        TileGrid(art.atlas, pixel_shader=plain, height=count, tile_height=size, x=x, y=_OFF_SCREEN)
        for x in range(0, count * size, size)
    ]
    still.selector = TileGrid(art.selectors, pixel_shader=clear, tile_width=size + 2, y=_OFF_SCREEN)
    bitmap, palette = art.hand
    still.hand = TileGrid(bitmap, pixel_shader=palette, y=_OFF_SCREEN)
    bitmap, palette = art.glint
    still.glint = TileGrid(bitmap, pixel_shader=palette, tile_width=7, y=_OFF_SCREEN)
    for layer in still.columns + [still.glint, still.selector, still.hand]:
        still.group.append(layer)


def panel(view: MatchView, x: int, y: int, columns: int, rows: int, tile: int) -> TileGrid:
    """Of ui/panel, which has a raised box in three rows of three tiles, and then a sunken one."""
    bitmap, palette = view.motion.art.panel
    return TileGrid(
        bitmap,
        pixel_shader=palette,
        width=columns,
        height=rows,
        tile_width=4,
        tile_height=4,
        default_tile=tile,
        x=x,
        y=y,
    )


def frame(view: MatchView) -> Group:
    group = Group(x=LEFT - 2, y=TOP - 2)
    count = SIZE // 4
    for y, first in ((0, 9), (SIZE, 15)):
        grid = panel(view, 0, y, count + 1, 1, first + 1)
        grid[0] = first
        grid[count] = first + 2
        group.append(grid)
    group.append(panel(view, 0, 4, 1, count - 1, 12))
    group.append(panel(view, SIZE, 4, 1, count - 1, 14))
    return group


def add_box(view: MatchView, y: int, height: int) -> None:
    last = height // 4 - 1
    grid = panel(view, 0, y, _WIDTH, last + 1, 4)
    for row in range(last + 1):
        first = 0 if row == 0 else 6 if row == last else 3
        for x in (0, _WIDTH - 1) if first == 3 else range(_WIDTH):
            grid[row * _WIDTH + x] = first + (x > 0) + (x == _WIDTH - 1)
    view.panel.append(grid)


def add_counter(group: Group, y: int, caption: bytes, ink: int = theme.WHITE) -> Text:
    """It is 19 pixels tall, or 10 if the caption has no more than three letters."""
    start = len(caption)
    if start:
        title = Text(4, y, start, ink=theme.DIM)
        title.show(caption)
        group.append(title.grid)
    if start > 3:
        start = 0
        y += 9
    value = Text(4 + 6 * start, y, 6 - start, ink=ink)
    group.append(value.grid)
    return value
