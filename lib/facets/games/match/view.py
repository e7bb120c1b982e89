"""The whole screen of a match-three game: the board, its counters, the banner and the points."""

from __future__ import annotations

import displayio
from micropython import const

from facets.games.match.board_view import BoardView
from facets.games.match.column_view import LEFT, SIZE, TOP
from facets.games.match.play import ENDING, STUCK
from facets.games.match.sprites_view import Pointers
from facets.ui import headings, icons, theme, widgets
from facets.ui.sheets import Sheet, set_visible
from facets.ui.text import Text

if False:  # for the type checker
    from facets.games.match.play import MatchPlay

PANEL_X = 1
PANEL_WIDTH = 40
_CENTRE = LEFT + SIZE // 2
_BANNER_TOP = const(49)
_DIGIT_WIDTH = const(6)  # outlined, and overlapping none
_DIGIT_HEIGHT = const(9)
_DIGITS = const(4)
_FLOAT_TICKS = const(36)
_OFF_SCREEN = const(-200)  # a layer that starts hidden on the screen is repainted once


class Art:
    """The sheets that every game on this engine has."""

    def __init__(self, pieces: Sheet, selectors: Sheet) -> None:
        self.pieces = pieces
        self.selectors = selectors  # the cursor, then picked
        self.hand = Sheet("match/hand", 11, 13)
        self.sparks = Sheet("match/sparks", 28, 8)  # big over small, in each colour and white
        self.digits = Sheet("match/digits", 11 * _DIGIT_WIDTH, _DIGIT_HEIGHT)


class MatchView:
    def __init__(self, play: MatchPlay, art: Art) -> None:
        self.play = play
        self.board_view = BoardView(play, art)
        self.pointers = Pointers(play, self.board_view.columns, art)
        self.points = FloatingPoints(art.digits)
        self.banner = displayio.Group()
        self.text = b""
        self.counters = displayio.Group()
        self._waves_seen = 0
        self.group = displayio.Group()
        for layer in (
            widgets.hints(f"{icons.A}+{icons.PAD}Swap {icons.SELECT}Hint {icons.START}Pause").grid,
            self.counters,
            widgets.frame(LEFT - 2, TOP - 2, SIZE + 4, SIZE + 4),
            self.board_view.group,
            self.pointers.group,
            self.points.grid,
            self.banner,
        ):
            self.group.append(layer)

    def reveal(self) -> None:
        """Draw all of the board. Only for a frame that repaints the whole screen anyway."""
        self._waves_seen = self.play.waves
        self.board_view.reveal()
        self.pointers.draw(glide=False)

    def draw(self) -> None:
        play = self.play
        self.board_view.draw()
        self.pointers.draw()
        if play.waves != self._waves_seen:
            self._waves_seen = play.waves
            self._float_points()
        if self.points.showing:
            self.points.draw(play.ticks)
        if play.phase == STUCK:
            text = b"RESHUFFLE"
        else:
            text = self.ending_text() if play.phase == ENDING else self.banner_text()
        if text != self.text:
            self._show_banner(text)
        elif text and len(self.banner) == 1:  # the words follow a frame later, to keep each short
            words = headings.Heading(text.decode(), _CENTRE, _BANNER_TOP + 5, theme.GOLD)
            self.banner.append(words)

    def _show_banner(self, text: bytes) -> None:
        """Words across the board. It takes 1.5 KB, so it exists only while it shows."""
        self.text = text
        while len(self.banner):
            self.banner.pop()
        if text:
            self.banner.append(widgets.panel(_CENTRE - 50, _BANNER_TOP, 100, 20))

    def _float_points(self) -> None:
        rules = self.play.rules
        columns = self.board_view.columns
        # In the middle of a run of three, or where specials were swapped.
        cell = rules.wave[1] if rules.board.matched_count else self.play.target
        centre = columns.left_of(cell) + columns.cell_size // 2
        self.points.launch(rules.wave_points(), centre, columns.top_of(cell), self.play.ticks)

    # What a game may change

    def ending_text(self) -> bytes:
        return b"MOVES USED"

    def banner_text(self) -> bytes:
        return b""


def add_counter(
    group: displayio.Group, y: int, height: int, caption: str, ink: int = theme.WHITE
) -> Text:
    group.append(widgets.panel(PANEL_X, y, PANEL_WIDTH, height))
    title = Text(PANEL_X + 3, y + height // 2 - 10, 5, ink=theme.DIM)
    title.show(caption)
    value = Text(PANEL_X + 2, y + height // 2, 6, ink=ink)
    group.append(title.grid)
    group.append(value.grid)
    return value


class FloatingPoints:
    """A wave's points, drifting up from where they were won."""

    def __init__(self, digits: Sheet) -> None:
        self.grid = digits.grid(_DIGIT_WIDTH, _DIGIT_HEIGHT, _DIGITS, y=_OFF_SCREEN)
        self.grid.hidden = True
        self.showing = False
        self._born = self.top = 0

    def launch(self, points: int, centre_x: int, top: int, now: int) -> None:
        points = min(points, 10**_DIGITS - 1)
        blanks = 0
        for at in range(_DIGITS - 1, -1, -1):
            self.grid[at] = points % 10 if points else 10
            blanks += 0 if points else 1
            points //= 10
        width = _DIGIT_WIDTH
        left = centre_x - (_DIGITS + blanks) * width // 2
        self.grid.x = max(LEFT - blanks * width, min(left, LEFT + SIZE - _DIGITS * width))
        self.top = max(top, TOP + _FLOAT_TICKS // 4)
        self._born = now
        self.showing = True
        set_visible(self.grid, True)

    def draw(self, now: int) -> None:
        age = (now - self._born) & 0xFFFF
        if age < _FLOAT_TICKS:
            self.grid.y = self.top - age // 4
        else:
            self.clear()

    def clear(self) -> None:
        self.showing = False
        set_visible(self.grid, False)
