"""The pictures of a board, in the panel's 16 bits, so that displayio and the canvas share them.

The sheet is six pictures wide. Its first row holds the prism and the effects below, the next the
plain gems, and then there is a row for each further kind. All of it would take 14 KB, so a special
gem or its effect is read from the drive when it appears, and dropped when it has gone.
A second sheet may have the obstacles, which are read in the same way.

The columns' TileGrids show an atlas, which has a blank and the plain gems. For a board with ice or
obstacles it has six more places, which special gems take as those go. Any other picture is a
Bitmap.
"""

from __future__ import annotations

import displayio
from micropython import const

from facets.games.match.board import COLOURLESS
from facets.games.match.rules import MATCHED, MERGING
from facets.modules import FROM_SOURCE
from facets.ui import canvas, theme
from facets.ui.bmp import load
from facets.ui.scene import make_palette

if False:  # for the type checker
    from typing import Any

    from facets.games.match.rules import MatchRules


# Where the board is on the screen
LEFT = const(46)
TOP = const(3)
SIZE = const(112)
_WIDTH = const(96)  # of a banner
_HEIGHT = const(20)

# Pictures are numbered as in the sheet: a prism, a star, a ring, two beams, fire, and the gems.
STAR = const(1)
RING = const(2)
NOTHING = const(36)
OBSTACLES = const(39)  # the first of four, as if they were further colours of ice
# A cell's picture at the four stages of its burst, by its cause.
BURSTS = (
    b"\1\1\1\1"  # a new special
    b"\1\1\2\2"  # MATCHED
    b"\3\3\3\2"  # BY_ROW
    b"\4\4\4\2"  # BY_COLUMN
    b"\5\5\5\2"  # BY_BLAST
    b"\0\1\1\2"  # BY_COLOUR
    b"\1\1\2\2"  # MERGING, if it does not glide
)


def small_sheet(name: str, width: int, height: int, strip: int | None = None) -> tuple[Any, Any]:
    """Its bitmap and palette. Plain source has no room for the Sheet class beside a board."""
    (bitmap,), colours = load(name, width, height, strip, 1)
    return bitmap, make_palette(colours, None)


class Art:
    """A view's pictures. Call `load` once the canvas has been made, as that needs a larger gap."""

    first = OBSTACLES  # the second sheet's first picture
    selectors: Any  # plain, and picked
    if not FROM_SOURCE:
        from facets.ui.widgets import sheet

        hand = small_sheet("match/hand", 11, 13)
        glint = small_sheet("match/glint", 21, 7)
        panel = sheet.bitmap, sheet.palette

    def __init__(self, sheets: tuple[Any, ...], size: int, rows: int) -> None:
        """Its pictures have that `size`, and its atlas has that many `rows` of one."""
        # From inventory.py: where to read the gems, obstacles, selectors, sparks and digits
        self.sheets = sheets
        self.size = size
        atlas: Any = displayio.Bitmap(size, rows * size, canvas.COLOURS)
        self.atlas = atlas
        atlas.fill(theme.panel_colour(theme.WELL))
        self.pixels: list[Any] = [None] * (OBSTACLES + 4)  # by picture
        self.pixels[NOTHING] = memoryview(atlas)[: size * size]
        self.tiles = bytearray(OBSTACLES + 4)  # by picture: its place in the atlas, or else 0
        self.spare = list(range(1, rows))  # the places that are free
        self.loaded = 0  # a bit for each picture that the board needs
        self.missing: list[int] = []  # needed, and not yet read
        if FROM_SOURCE:  # which needs their room under a page
            self.hand = small_sheet("match/hand", 11, 13)
            self.glint = small_sheet("match/glint", 21, 7)
            self.panel = small_sheet("ui/panel", 12, 24)

    def load(self, rules: MatchRules) -> None:
        self.rules = rules
        self.pictures = bytearray(len(rules.causes))  # by cell
        for picture in range(6, 12):
            if self.pixels[picture] is None:
                self.read(picture)
        self.selectors = self.picture(2, 0, 2 * self.size + 4, self.size + 2)

    def look(self) -> None:
        """Bring `pictures` up to date with the board, and drop those that it no longer needs."""
        board = self.rules.board
        colours = board.colours
        kinds = board.kinds
        causes = self.rules.causes
        pictures = self.pictures
        self.missing.clear()
        needed = 0
        for cell in board.cells:
            picture = colours[cell] + 6
            if kinds[cell] or causes[cell]:  # A spent prism is of no kind, but has a cause.
                picture = 0 if picture == COLOURLESS + 6 else picture + 6 * kinds[cell]
                if not 6 <= picture < 12:
                    needed |= self.need(picture)
                if MATCHED < causes[cell] < MERGING:
                    needed |= self.need(BURSTS[4 * causes[cell]])
            pictures[cell] = picture
        if any(causes):  # Every burst has these two, so they stay until all are unloaded.
            self.need(STAR)
            self.need(RING)
        self.missing.sort()  # The last is read first, and obstacles and ice cover the most cells.
        self.unload(self.loaded & ~needed)
        self.loaded = needed

    def unload(self, pictures: int = (1 << 24) - 1) -> None:
        """A bit for each, as from `need`. By default it is all but the ice."""
        for index in range(NOTHING - 6 if pictures else 0):  # The six plain gems have no bit.
            picture = index if index < 6 else index + 6
            if pictures >> index & 1:
                self.pixels[picture] = None
                if self.tiles[picture]:
                    self.spare.append(self.tiles[picture])
                    self.tiles[picture] = 0

    def need(self, picture: int) -> int:
        """Returns its bit. Plain gems and obstacles have none, which keeps a set a small int."""
        if self.pixels[picture] is None and picture not in self.missing:
            self.missing.append(picture)
            if picture == OBSTACLES + 3:  # A banded crate will be a plain one, which needs a place.
                self.need(picture - 1)
        return 1 << (picture if picture < 6 else picture - 6) if picture < NOTHING else 0

    def read(self, picture: int) -> None:
        size = self.size
        sheet, index = divmod(picture, self.first)
        if self.spare and picture != STAR and picture != RING:  # those two are sprites too
            tile = self.tiles[picture] = self.spare.pop()
            # A blit would have displayio repaint every column.
            pixels = memoryview(self.atlas)[tile * size * size : (tile + 1) * size * size]
            self.fill(sheet, index, pixels)
            self.pixels[picture] = pixels
        else:
            self.pixels[picture] = self.picture(sheet, index, size, size)

    def picture(self, sheet: int, index: int, width: int, height: int) -> displayio.Bitmap:
        bitmap: Any = displayio.Bitmap(width, height, canvas.COLOURS)
        self.fill(sheet, index, memoryview(bitmap))
        return bitmap  # type: ignore[no-any-return]

    def fill(self, sheet: int, index: int, pixels: Any) -> None:
        source = self.sheets[sheet]
        if isinstance(source, str):
            with open(source, "rb") as file:
                file.seek(8 + 2 * index * len(pixels))
                file.readinto(pixels)
        else:
            source(index, pixels)

    def banner(self, picture: int) -> displayio.TileGrid:
        """It takes 700 B, so it is read only when it shows."""
        self.unload(6)  # a burst's two pictures, as the board is at rest
        bitmap, palette = small_sheet("match/banners", _WIDTH, _HEIGHT, picture)
        return displayio.TileGrid(bitmap, pixel_shader=palette, x=LEFT + 8, y=49)
