"""The awards that a game has just won, at the foot of its fanfare."""

from __future__ import annotations

from displayio import Bitmap, Group, TileGrid
from micropython import const

from facets.ui import theme
from facets.ui.scene import make_palette
from facets.ui.sheets import Sheet
from facets.ui.text import Text

if False:  # for the type checker
    from collections.abc import Iterator

    from facets.games.interface import Kit

SHARED = const(16)  # among the figures
_TOP = const(98)
_SIZE = const(20)


def announce(group: Group, kit: Kit, game: str) -> Iterator[None]:
    """The next one, in a `group` of its own. It yields between its parts, one for each frame."""
    if len(group):  # Take away the words and picture of the one before.
        group.pop()
        group.pop()
    else:
        bitmap = Bitmap(theme.WIDTH, _SIZE + 2, 1)
        yield
        group.append(TileGrid(bitmap, pixel_shader=make_palette([theme.NIGHT], None), y=_TOP - 2))
    yield
    figure = kit.news.pop(0)
    kit.cues.sound("ui/award")
    name = kit.text.split(b"\n")[figure]
    columns = min(max(len(name), 9), 22)
    x = 68 - 3 * columns
    folder, first = (game, 0) if figure < SHARED else ("ui", SHARED)
    index = sum([goal > 0 for goal in kit.goals[first:figure]])
    try:
        sheet = Sheet(folder + "/awards", _SIZE, _SIZE, index)
    except ValueError:  # The gallery says why.
        sheet = Sheet("ui/medal", _SIZE, _SIZE)
    group.append(sheet.picture(x, _TOP))
    yield
    text = Text(x + 24, _TOP, columns, 2, theme.GOLD, theme.NIGHT)
    text.show(b"Award won")
    text.show(name, row=1)
    group.append(text.grid)
