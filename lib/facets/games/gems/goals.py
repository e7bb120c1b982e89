"""What a journey level still asks for, and the stars that it earns."""

from __future__ import annotations

from micropython import const

from facets.games.match.board import COLOURS, ICED

if False:  # for the type checker
    from facets.games.gems.level import Terms
    from facets.games.match.board import Board

# A goal is a colour, or one of these.
ICE = COLOURS
SCORE = COLOURS + 1
_POINTS_A_SPARE_MOVE = const(50)
_ICE_MARK = const(42)  # "*"


class Goals:
    # All of the level that play needs, so that editing its file cannot spoil a saved game.
    SAVED = ("number", "asked", "collect", "score", "two_stars", "three_stars")

    def __init__(self, terms: Terms) -> None:
        self.number, _, self.colours, self.ice, collect, self.score, stars = terms
        self.two_stars, self.three_stars = stars
        self.collect = bytearray(collect)  # what is left of each colour, then of ice
        self.asked = bytearray([goal for goal in range(SCORE + 1) if self.left(goal, 0)])

    def prepare(self, board: Board) -> None:
        board.colour_count = self.colours
        for cell, mark in zip(board.cells, self.ice):
            if mark == _ICE_MARK:
                board.kinds[cell] = ICED

    def count(self, board: Board, wave: bytearray, size: int) -> None:
        collect = self.collect
        for index in range(size):
            colour = board.colours[wave[index]]
            if colour < COLOURS and collect[colour]:
                collect[colour] -= 1
            if board.kinds[wave[index]] == ICED:
                collect[ICE] -= 1

    def recount_ice(self, board: Board) -> None:
        """A deal that finds no room for a move melts some."""
        self.collect[ICE] = len([cell for cell in board.cells if board.kinds[cell] == ICED])

    def left(self, goal: int, score: int) -> int:
        return max(0, self.score - score) if goal == SCORE else self.collect[goal]

    def are_met(self, score: int) -> bool:
        return score >= self.score and not any(self.collect)

    def bonus(self, moves_left: int) -> int:
        return _POINTS_A_SPARE_MOVE * moves_left

    def stars(self, score: int) -> int:
        return 1 + (score >= self.two_stars) + (score >= self.three_stars)
