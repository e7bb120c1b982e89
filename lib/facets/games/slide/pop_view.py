"""The pop of a merge: the tile swells, and then sparkles."""

from __future__ import annotations

from micropython import const

from facets.games.slide.art_view import FACE_COST, NOTHING, place
from facets.games.slide.rules import CELLS, SIDE

if False:  # for the type checker
    from displayio import TileGrid

    from facets.games.slide.board_view import BoardView

_OFF_SCREEN = const(-200)
_LONGEST_POP = const(15)  # ticks
_COST = const(48)  # of the board's allowance, as sparkles
_SOLID_COST = const(35)  # as a swollen tile, or as it goes


class Pops:
    def __init__(self) -> None:
        self.sprites: list[TileGrid] = []  # added as they are needed, since each slows a repaint
        self.faces = bytearray([NOTHING] * SIDE)  # one merge a line

    def draw(self, board: BoardView) -> bool:
        """Returns whether all of it fitted the allowance."""
        play = board.play
        art = board.art
        popping = 0 if play.options.reduced_motion else play.popping
        # In tenths of a pop: the tile swells for four, then two sparkles take three each.
        stage = play.clock * 10 // max(min(play.length, _LONGEST_POP), 1)
        cell = 0
        for index in range(SIDE):
            while cell < CELLS and not popping >> cell & 1:
                cell += 1
            face = NOTHING
            if cell < CELLS and stage < 10:
                face = 1 + play.rules.cells[cell] if stage < 4 else int(stage > 6)
            if face != self.faces[index]:
                cost = _COST if face < 2 else _SOLID_COST
                if face != NOTHING and board.stale >> cell & 1:  # it would show through
                    if board.allowance < cost + FACE_COST:
                        return False
                    board.show(cell, board.faces[cell])
                if board.allowance < cost:
                    return False
                board.allowance -= cost
                self.faces[index] = face
                if index == len(self.sprites):
                    self.sprites.append(board.add_sprite(art.pops[0], art.pop_palette))
                if face == NOTHING:
                    self.sprites[index].y = _OFF_SCREEN
                else:
                    place(self.sprites[index], cell, art.pops[face])
            cell += 1
        return True
