"""Small text: a TileGrid over the font sheet, at a byte a character."""

from __future__ import annotations

import displayio
from micropython import const

from facets.ui import theme
from facets.ui.bmp import one_bit
from facets.ui.scene import set_tile

CHAR_WIDTH = 6
CHAR_HEIGHT = 10  # a blank row, seven for capitals, and two for tails

LEFT = 0
CENTRE = 1
RIGHT = 2

_SPACE = const(32)
_UNKNOWN = const(63)
_WORDS = const(-1)
_BLANK = const(-2)
font = one_bit("ui/font", 16 * CHAR_WIDTH, 8 * CHAR_HEIGHT)


class Text:
    """A box of characters; add its `grid` to a group. Only what changes is repainted.

    Give it the `paper` colour that it stands on where you can: None is see-through, and slower.
    """

    def __init__(
        self,
        x: int,
        y: int,
        columns: int,
        rows: int = 1,
        ink: int = theme.WHITE,
        paper: int | None = theme.PANEL,
    ) -> None:
        self.left = x
        self.columns = columns
        self.rows = rows
        self._number = _BLANK  # or the number on show, or _WORDS
        self.palette = displayio.Palette(2)
        if paper is None:
            self.palette.make_transparent(0)
        self.recolour(ink, paper)
        self.grid = displayio.TileGrid(
            font,
            pixel_shader=self.palette,
            width=columns,
            height=rows,
            tile_width=CHAR_WIDTH,
            tile_height=CHAR_HEIGHT,
            default_tile=_SPACE,
            x=x,
            y=y,
        )

    def recolour(self, ink: int, paper: int | None = None) -> None:
        self.palette[1] = ink
        if paper is not None:
            self.palette[0] = paper

    def show(self, text: str | bytes, align: int = LEFT, row: int = 0) -> None:
        """Fill a row, cutting off what does not fit. Bytes allocate nothing."""
        data = text.encode() if isinstance(text, str) else text
        grid = self.grid
        columns = self.columns
        length = min(len(data), columns)
        offset = (columns - length) * align // 2
        if self.rows == 1:  # true centring may need half a character
            grid.x = self.left + (columns - length) * align % 2 * CHAR_WIDTH // 2
        at = row * columns + offset
        end = at + length
        if self._number != _BLANK:  # Clear the margins.
            for first in range(at - offset, at - offset + columns - length):
                index = first if first < at else first + length
                if grid[index] != _SPACE:
                    grid[index] = _SPACE
        self._number = _WORDS
        for code in data:
            if at == end:
                return
            if code > 127:
                code = _UNKNOWN
            if grid[at] != code:
                grid[at] = code
            at += 1

    def show_wrapped(self, text: str, align: int = LEFT) -> None:
        lines = wrap(text, self.columns)
        for row in range(self.rows):
            self.show(lines[row] if row < len(lines) else "", align, row)

    def show_number(self, number: int) -> None:
        """Flush right. Allocates nothing, and costs next to nothing if it is unchanged.

        A number that is too long is shown as 25k or 12M or, failing that, as 9+.
        """
        if number == self._number:
            return
        self._number = number
        end = self.columns
        limit = 10 ** min(end, 9)
        if number >= limit:
            end -= 1
            limit //= 10
            if 0 < number // 1000 < limit:
                number, code = number // 1000, ord("k")
            elif 0 < number // 1_000_000 < limit:
                number, code = number // 1_000_000, ord("M")
            else:
                number, code = limit - 1, ord("+")
            set_tile(self.grid, end, code)
        self.digits(number, 0, end, 1)

    def show_time(self, seconds: int, hundredths: int = -1) -> None:
        """1:07 or 1:07.25, flush right, in the manner of `show_number`."""
        if seconds * 128 + hundredths + 1 == self._number:
            return
        self._number = seconds * 128 + hundredths + 1
        end = self.columns
        if hundredths >= 0:
            self.digits(hundredths, end - 2, end, 2)
            end -= 3
            set_tile(self.grid, end, ord("."))
        self.digits(seconds % 60, end - 2, end, 2)
        set_tile(self.grid, end - 3, ord(":"))
        self.digits(seconds // 60, 0, end - 3, 1)

    def digits(self, number: int, start: int, end: int, lowest: int) -> None:
        grid = self.grid
        for at in range(end - 1, start - 1, -1):
            code = 48 + number % 10 if number or at >= end - lowest else _SPACE  # 48 is "0"
            number //= 10
            if grid[at] != code:
                grid[at] = code


def hint_bar(text: str) -> Text:
    """What the buttons do, in up to 26 characters with `icons`. Update it with CENTRE."""
    line = Text(2, theme.HINTS_Y, 26, 1, theme.PALE, theme.NIGHT)
    line.show(text, CENTRE)
    return line


def wrap(text: str, columns: int) -> list[str]:
    """Break at spaces and newlines, and inside a word only if it is longer than a line."""
    lines = []
    for rest in text.split("\n"):
        while len(rest) > columns:
            split = rest.rfind(" ", 0, columns + 1)
            lines.append(rest[: split if split > 0 else columns])
            rest = rest[split + 1 if split > 0 else columns :]
        lines.append(rest)
    return lines


def spread(left: str, right: str, columns: int) -> str:
    """One at each end of a line."""
    return left + " " * (columns - len(left) - len(right)) + right


def capitalised(name: str) -> str:
    return name[:1].upper() + name[1:]
