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

import bitmaptools
import displayio
from micropython import const

from facets.games.match.board import COLOURLESS
from facets.games.match.rules import MATCHED, MERGING
from facets.ui import canvas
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
# A cell's picture at the four stages of its burst, by its cause. A merging gem has none.
BURSTS = (
    b"\1\1\1\1"  # a new special
    b"\1\1\2\2"  # MATCHED
    b"\3\3\3\2"  # BY_ROW
    b"\4\4\4\2"  # BY_COLUMN
    b"\5\5\5\2"  # BY_BLAST
    b"\0\1\1\2"  # BY_COLOUR
)


class Art:
    """art_loading.py fills it in."""

    rules: MatchRules
    size: int  # of a picture
    atlas: Any
    selectors: displayio.Bitmap  # plain, and picked
    sparks: displayio.Bitmap  # big over small, by colour
    digits: list[displayio.Bitmap]  # five in each
    pixels: list[Any]  # by picture
    tiles: bytearray  # by picture: its place in the atlas, or else 0
    spare: list[int]  # the places that are free
    pictures: bytearray  # by cell
    loaded: int  # a bit for each picture that the board needs
    missing: list[int]  # needed, and not yet read
    # Of each sheet's file: its path, columns and rows of pictures, and then as in `header`
    sheets: list[tuple[str, int, int, int, int, bool, Any]]
    header: tuple[int, int, bool, list[int]]  # of the banners: start, bits, bottom up, colours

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
        """A bit for each, as from `need`. By default ice and obstacles stay; with -1, none."""
        for index in range(OBSTACLES - 2 if pictures < 0 else 30 if pictures else 0):
            picture = index if index < 6 else index + 6
            if (pictures < 0 or pictures >> index & 1) and picture != NOTHING:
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
        """It takes 4 ms. It goes a line at a time, since garbage would soon cost a collection."""
        size = self.size
        path, columns, rows, start, bits, bottom_up, colours = self.sheets[picture // OBSTACLES]
        left = picture % OBSTACLES % columns * size * bits
        offset = left % 8 // bits
        line: Any = displayio.Bitmap(offset + size, 1, 256)
        indices = memoryview(line)[offset : offset + size]
        if self.spare and picture != STAR and picture != RING:  # those two are sprites too
            tile = self.tiles[picture] = self.spare.pop()
            # A blit would have displayio repaint every column.
            into = pixels = memoryview(self.atlas)[tile * size * size : (tile + 1) * size * size]
        else:
            into = displayio.Bitmap(size, size, canvas.COLOURS)  # type: ignore[assignment]
            pixels = memoryview(into)
        self.pixels[picture] = into
        last = len(colours) - 1
        row = picture % OBSTACLES // columns
        if bottom_up:
            row = rows - 1 - row
        stride = (columns * size * bits + 31) // 32 * 4
        with open(path, "rb") as file:
            for y in range(size):
                file.seek(start + (row * size + y) * stride + left // 8)
                bitmaptools.readinto(line, file, bits, reverse_pixels_in_element=bits < 8)
                at = (size - 1 - y if bottom_up else y) * size
                for index in indices:
                    pixels[at] = colours[index if index < last else last]
                    at += 1

    def banner(self, picture: int) -> displayio.TileGrid:
        """It takes 700 B, so it is read only when it shows. The BMP reader may be gone by then."""
        start, bits, bottom_up, colours = self.header
        bitmap = displayio.Bitmap(_WIDTH, _HEIGHT, max(2, len(colours)))
        with open("sprites/match/banners.bmp", "rb") as file:
            file.seek(
                start + (7 - picture if bottom_up else picture) * _HEIGHT * bits * _WIDTH // 8
            )
            bitmaptools.readinto(bitmap, file, bits, 4, bits < 8, reverse_rows=bottom_up)
        palette = make_palette(colours, None)
        return displayio.TileGrid(bitmap, pixel_shader=palette, x=LEFT + 8, y=49)
