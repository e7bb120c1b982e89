"""A puzzle's screen: its moves against par, and the warning when a colour cannot be cleared."""

from __future__ import annotations

from struct import pack_into

from micropython import const

from facets.games.match.art_view import NOTHING, Art
from facets.games.match.board import EMPTY
from facets.games.match.play import ENDING, FALLING
from facets.games.match.timing import bounce, fallen
from facets.games.match.view import MatchView
from facets.games.twist.play import WINDING
from facets.games.twist.turn_view import SCENERY, TurningMotion
from facets.ui import icons, theme
from facets.ui.text import Text

if False:  # for the type checker
    from typing import Any

_HEIGHT = const(60)  # of the scenery


def make_view(game: Any, canvas: Any) -> TumbleView:
    """The atlas has a gap for its blank, and only the kinds of cell that the level has."""
    kinds = set(game.rules.first) - {EMPTY}
    art = Art(game.sheets, 16, 1 + len(kinds))
    art.first = 12  # A picture's number is its colour's and 6, so twist/tumble starts there.
    art.fill(1, 1, art.pixels[NOTHING])
    art.pixels[6:16] = [art.pixels[NOTHING]] * 10  # so that `load` reads no orb
    art.load(game.rules)
    motion = TumbleMotion(game.play, art, canvas)
    motion.width = bytearray(16)
    for colour in kinds:
        art.read(colour + 6)
        motion.width[colour + 6] = 14 if colour > EMPTY else 10  # a wall fills its cell
    return TumbleView(motion)


class TumbleMotion(TurningMotion):
    walls = True

    def draw_column(self, x: int) -> None:
        """Nothing comes from above, and what falls passes over gaps."""
        play = self.play
        if play.phase != FALLING:
            TurningMotion.draw_column(self, x)
            return
        art = self.art
        strip = self.canvas.strip
        age = play.age()
        for cell in range(8 + x, 64, 8):
            pack_into("512s", strip, 64 * (cell - x), art.pixels[NOTHING])
        for cell in range(8 + x, 64, 8):
            rows = play.rules.board.drops[cell]
            lift = rows and 16 * rows - fallen(age, play.by_rows)
            if rows and lift <= 0:
                lift = not play.options.reduced_motion and bounce(age, rows, play.by_rows)
            if art.tiles[art.pictures[cell]]:
                pack_into(
                    "512s", strip, 64 * (cell - x) - 32 * lift, art.pixels[art.pictures[cell]]
                )


class TumbleView(MatchView):
    path, inks = SCENERY
    play: Any

    def __init__(self, motion: Any) -> None:
        from facets.games.match.boxes import add_box, add_counter  # here, so that source drops them

        super().__init__(motion)
        rules = self.play.rules
        self.number = (3, 1, 2, 0)[(rules.number - 1) // 12 % 4]  # the scene nearest its map
        self.rows = _HEIGHT
        add_box(self, 1 + _HEIGHT, 56)
        title = Text(4, 63, 6, 3, theme.DIM)
        for row, line in enumerate((b"Lv %3d" % rules.number, b"Par%3d" % rules.par, b"Moves")):
            title.show(line, 0, row)
        self.panel.append(title.grid)
        self.moves = add_counter(self.panel, 93, b"")
        self.stars = Text(7, 104, 5, ink=theme.GOLD)
        self.panel.append(self.stars.grid)
        self.lost = -1  # the colour that the hints warn of
        self.show()

    def draw(self) -> None:
        MatchView.draw(self)
        play = self.play
        if play.phase == FALLING:
            self.motion.columns = 127  # not just those of a wave
        elif play.phase == WINDING and not self.motion.still.missing:
            self.motion.dirty = 0  # An undo fills these frames.
        elif play.phases != self.phases and (self.still or self.picture > 0):
            self.show()

    def choose(self) -> int:
        return 2 if self.play.phase == ENDING else -1

    def show(self) -> None:
        play = self.play
        rules = play.rules
        self.phases = play.phases
        self.moves.show_number(rules.moves_made)
        count = rules.stars(rules.moves_made + (play.phase != ENDING))  # that may still be won
        self.stars.show(" ".join(icons.STAR * count + icons.NO_STAR * (3 - count)))
        lost = rules.board.colours[play.lost]  # with no such cell, the rim's
        if lost == self.lost:
            return
        self.lost = lost
        if play.lost:
            name = "red orange yellow green blue violet".split()[lost]
            self.hints.recolour(theme.NIGHT, theme.RED)
            line = f"Too few {name}s! {icons.SELECT} Undo"
        else:
            self.hints.recolour(theme.PALE, theme.NIGHT)
            line = f"{icons.A}+{icons.PAD}Swap {icons.B}Turn {icons.SELECT}Undo"
        self.hints.show(" " * (13 - len(line) // 2) + line)  # CENTRE would move its paper
