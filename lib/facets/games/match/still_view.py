"""What displayio draws: the board at rest, the selector, the hand and the glint."""

from __future__ import annotations

import displayio
from micropython import const

from facets.core.easing import ease_both
from facets.games.match.art_view import NOTHING, STAR, TOP
from facets.games.match.board import EMPTY, WALL
from facets.games.match.play import READY
from facets.ui import theme
from facets.ui.scene import set_tile

if False:  # for the type checker
    from facets.games.match.art_view import Art
    from facets.games.match.play import MatchPlay

_HAND_CYCLE = const(64)
_HAND_REST = const(14)
_HAND_PUSH = const(18)
_GLINT_CYCLE = const(128)
_GLINT = const(b"\x00\x01\x02\x02\x01\x00")  # its pictures, for four ticks each
_OFF_SCREEN = const(-200)


class Still:
    """A column is a TileGrid, so that changes far apart are repainted apart.

    They start off the screen, as the canvas paints a new screen's board in a quarter of the time.
    """

    # boxes.py makes the layers.
    group: displayio.Group
    pixel_shader: displayio.ColorConverter
    columns: list[displayio.TileGrid]
    selector: displayio.TileGrid
    hand: displayio.TileGrid
    glint: displayio.TileGrid

    def __init__(self, play: MatchPlay, art: Art) -> None:
        from facets.games.match.boxes import lay_out  # here, so that plain source can drop it

        self.play = play
        self.art = art
        self.missing = (1 << play.rules.board.size) - 1  # a bit for each column off the screen
        self.sprites: list[displayio.TileGrid] = []  # for the gems that are not in the atlas
        self.pictures = bytearray(bytes((NOTHING,)) * len(art.pictures))  # as displayio has them
        self.began = -1  # when the hand appeared
        self.cell = 0  # that a tip is about, or -1 if it is about the hinted move
        lay_out(self)

    def left_of(self, cell: int) -> int:
        return cell % self.play.rules.board.stride * self.art.size

    def top_of(self, cell: int) -> int:
        return (cell // self.play.rules.board.stride - 1) * self.art.size

    def catch_up(self, columns: int, at_once: bool) -> int:
        """Show what has changed in some of these columns, a bit each, and return the others.

        The cells round the cursor come first, since the selector makes displayio repaint them.
        """
        board = self.play.rules.board
        room = 16  # cells that displayio has time to repaint in a frame
        cursor = self.play.cursor
        for index in range(9):
            cell = cursor + (index // 3 - 1) * board.stride + index % 3 - 1
            if board.colours[cell] != WALL:
                room -= self.show(cell) and not self.missing
        first = max(0, cursor % board.stride - 1) if self.missing else 0
        for index in range(first, first + board.size):
            x = index % board.size
            if columns >> x & 1 and (room >= board.size or (at_once and not self.missing)):
                columns ^= 1 << x
                lowest = 0
                for y in range(1, board.stride):
                    if self.show(y * board.stride + x):
                        lowest = y
                if self.missing >> x & 1:
                    self.missing ^= 1 << x
                    self.columns[x].y = 0
                    lowest = board.size
                room -= lowest
        return columns

    def show(self, cell: int) -> bool:
        """Returns whether it had changed."""
        art = self.art
        picture = art.pictures[cell]
        before = self.pictures[cell]
        if picture == before:
            return False
        self.pictures[cell] = picture
        stride = self.play.rules.board.stride
        column = cell % stride
        row = cell // stride - 1
        x = column * art.size
        y = row * art.size
        spare = None
        for layer in self.sprites:
            if layer.y == y and layer.x == x:
                layer.y = _OFF_SCREEN
                layer.bitmap = art.pixels[STAR] or layer.bitmap  # or it would keep its last picture
            if layer.y < 0:
                spare = layer
        tile = art.tiles[picture]
        if tile or art.rules.board.colours[cell] == EMPTY:  # A puzzle's gap is the atlas's blank.
            self.columns[column][row] = tile
            return True
        if spare is None:
            spare = displayio.TileGrid(art.pixels[picture], pixel_shader=self.pixel_shader)
            self.sprites.append(spare)
            self.group.insert(len(self.columns), spare)
        spare.bitmap = art.pixels[picture]
        spare.x = x
        spare.y = y
        return True

    def forget(self, picture: int) -> None:
        """It is to be read again, perhaps into another place, so its cells must be shown anew."""
        for cell in self.play.rules.board.cells:
            if self.pictures[cell] == picture:
                self.pictures[cell] = NOTHING

    def point(self, x: int, y: int, picked: bool) -> None:
        """Put the selector on the cell that has this corner or, with a negative y, away."""
        self.selector.x = x - 1
        self.selector.y = y - 1 if y >= 0 else _OFF_SCREEN
        set_tile(self.selector, 0, int(picked))

    def draw_hand(self) -> None:
        play = self.play
        if not (play.hinting or self.cell) or play.phase != READY or self.missing:
            if self.began >= 0:
                self.began = -1
                self.hand.y = _OFF_SCREEN
            return
        if self.began < 0:
            self.began = play.ticks
        moves = play.rules.moves
        hinting = play.hinting or self.cell < 0
        move = hinting and play.hinted_move()
        cell = moves.sources[move] if hinting else self.cell
        x = self.left_of(cell)
        y = self.top_of(cell)
        age = ((play.ticks - self.began) & 0xFFFF) % _HAND_CYCLE
        age = min(age, _HAND_CYCLE - age) + _HAND_REST // 2  # there and back
        push = max(0, age - _HAND_REST)
        if hinting:
            x += ease_both(self.left_of(moves.targets[move]) - x, push, _HAND_PUSH)
            y += ease_both(self.top_of(moves.targets[move]) - y, push, _HAND_PUSH)
        else:
            y += push // 7
        self.hand.x = x + self.art.size // 2 - 3
        self.hand.y = min(y + self.art.size // 2, theme.HINTS_Y - TOP - 13)  # clear of the hints

    def draw_glint(self) -> None:
        """Now and then the light catches a gem, while the player thinks."""
        play = self.play
        stage = (_GLINT_CYCLE - 1 - play.ticks % _GLINT_CYCLE) // 4
        if (
            stage >= len(_GLINT)
            or play.phase != READY
            or play.options.reduced_motion
            or self.missing
        ):
            self.glint.y = _OFF_SCREEN
            return
        cells = self.play.rules.board.cells
        cell = cells[(play.ticks // _GLINT_CYCLE * 27 + 18) % len(cells)]
        self.glint.x = self.left_of(cell) + 1
        self.glint.y = self.top_of(cell) + 1
        set_tile(self.glint, 0, _GLINT[stage])
