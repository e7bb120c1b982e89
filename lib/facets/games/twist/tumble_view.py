"""A puzzle's screen: its moves against par, the orbs that are left, and the warning."""

from __future__ import annotations

from micropython import const

from facets.games.match.board import COLOURLESS, COLOURS, EMPTY
from facets.games.match.play import ENDING, READY
from facets.games.match.view import PANEL_X, MatchView, add_box, add_counter
from facets.games.twist.tumble_rules import BLOCK
from facets.ui import canvas, icons, sheets, theme
from facets.ui.text import CENTRE, RIGHT, Text

if False:  # for the type checker
    from typing import Any

_CELL = const(16)


class TumbleView(MatchView):
    play: Any

    def __init__(self, motion: Any, best: int) -> None:
        load(motion.art)
        super().__init__(motion)
        rules = self.play.rules
        self.hints = Text(2, theme.HINTS_Y, 26, ink=theme.PALE, paper=theme.NIGHT)
        self.group[0] = self.hints.grid
        add_box(self.panel, 1, 52)
        self.add_line(3, theme.WHITE).show(b"Lv %3d" % rules.number)
        self.moves = add_counter(self.panel, 12, b"Moves")
        self.add_line(31, theme.DIM).show(b"Par%3d" % rules.par)
        self.stars = Text(PANEL_X + 5, 41, 5, ink=theme.GOLD)
        self.panel.append(self.stars.grid)
        self.colours = bytes([at for at in range(COLOURS) if at in list(rules.first)])
        rows = len(self.colours)
        height = (10 * rows + 7) // 4 * 4
        add_box(self.panel, 117 - height, height)
        y = 117 - height // 2 - 5 * rows
        self.left = Text(PANEL_X + 14, y, 3, rows)
        grid = sheets.Sheet("twist/small", 7 * COLOURS, 10).grid(7, 10, 1, rows, PANEL_X + 6, y)
        for row in range(rows):
            grid[row] = self.colours[row]
        self.panel.append(self.left.grid)
        self.panel.append(grid)
        self.lost = -1
        self.show_lines()
        self.show_fault()

    def add_line(self, y: int, ink: int) -> Text:
        line = Text(PANEL_X + 2, y, 6, ink=ink)
        self.panel.append(line.grid)
        return line

    def draw(self) -> None:
        MatchView.draw(self)
        play = self.play
        # A frame after the board's own work, and only once it is at rest.
        if play.phases != self.phases and (play.phase == READY or play.phase == ENDING):
            self.due -= 1
            if self.due == 1:
                self.show_lines()
            elif not self.due:
                self.show_fault()

    def show_lines(self) -> None:
        rules = self.play.rules
        self.moves.show_number(rules.moves_made)
        # Those that the next move could still win.
        count = rules.rating(rules.moves_made + (not rules.result()))
        stars = [icons.STAR if at < count else icons.NO_STAR for at in range(3)]
        self.stars.show(" ".join(stars), CENTRE)
        left = rules.left()
        for row, colour in enumerate(self.colours):
            count = left[colour]
            line = b"%d" % count + b"!" * (count < 3) if count else icons.TICK.encode()
            self.left.show(line, RIGHT, row)

    def show_fault(self) -> None:
        """The hints give way to a warning while a colour cannot be cleared."""
        play = self.play
        self.phases = play.phases
        self.due = 3
        lost = play.rules.board.colours[play.lost]  # with no such cell, the rim's
        if lost == self.lost:
            return
        self.lost = lost
        if play.lost:
            name = b"red orange yellow green blue violet".split()[lost]
            self.hints.recolour(theme.NIGHT, theme.RED)
            self.hints.show(b"Too few " + name + b"s! " + icons.SELECT.encode() + b" Undo", CENTRE)
        else:
            self.hints.recolour(theme.PALE, theme.NIGHT)
            self.hints.show(f"{icons.A}+{icons.PAD}Swap {icons.B}Turn {icons.SELECT}Undo", CENTRE)

    def choose(self) -> int:
        return 2 if self.play.phase == ENDING else -1


def load(art: Any) -> None:
    """A stone, a gap and a wall take the spare places of the atlas, until `Art.unload`."""
    (sheet,), colours = sheets.load("twist/tumble", 3 * _CELL, _CELL, None, 1)
    colours = sheets.panel_colours(colours, theme.WELL)
    for at, colour in enumerate((COLOURLESS, EMPTY, BLOCK)):
        tile = art.tiles[COLOURS + colour] = art.spare.pop()
        pixels = canvas.convert(sheet, at * _CELL, colours, art.atlas, tile * _CELL)
        art.pixels[COLOURS + colour] = pixels
