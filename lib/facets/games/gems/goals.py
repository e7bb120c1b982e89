"""What a journey level still asks for, and the stars that it earns."""

from __future__ import annotations

from micropython import const

from facets.games.match.board import COLOURS, CRATE, HOLE, ICED, RELIC, WALL
from facets.games.match.rules import MATCHED

if False:  # for the type checker
    from facets.games.gems.level import Terms
    from facets.games.match.board import Board
    from facets.games.match.rules import MatchRules

# A goal is a colour, or one of these.
_ICE = const(6)
_SCORE = const(7)
_RELICS = const(8)
_CRATES = const(9)
_POINTS_A_SPARE_MOVE = const(50)


class Goals:
    # All of the level that play needs, so that editing its file cannot spoil a saved game.
    SAVED = ("number", "asked", "collect", "score", "two_stars", "three_stars")

    def __init__(self, terms: Terms) -> None:
        self.number, _, self.colours, self.cells, collect, self.score, stars = terms
        self.two_stars, self.three_stars = stars
        self.collect = bytearray(collect)  # what is left of each goal but the score
        self.asked = bytearray([goal for goal in range(len(collect)) if self.left(goal, 0)])

    def prepare(self, board: Board) -> None:
        board.colour_count = self.colours
        for cell, mark in zip(board.cells, self.cells):
            if mark != 46:  # a full stop
                board.kinds[cell] = ICED
                board.colours[cell] = mark if mark <= CRATE + 1 else 0

    def count(self, rules: MatchRules) -> bool:
        """Count a wave, and see to the obstacles. Returns whether it has hit a crate."""
        collect = self.collect
        colours = rules.board.colours
        kinds = rules.board.kinds
        wave = rules.wave
        size = 0
        for index in range(rules.wave_size):
            cell = wave[index]
            colour = colours[cell]
            if colour > WALL:  # a special's reach passes over it
                rules.causes[cell] = 0
                continue
            wave[size] = cell
            size += 1
            if colour < COLOURS and collect[colour]:
                collect[colour] -= 1
            if kinds[cell] == ICED:
                collect[_ICE] -= 1
        rules.wave_size = size
        return any(collect[_RELICS:]) and self.hit(rules)

    def hit(self, rules: MatchRules) -> bool:
        """A crate takes one hit from a wave beside it. A relic leaves from its column's foot."""
        colours = rules.board.colours
        stride = rules.board.stride
        causes = bytes(rules.causes)  # as they were, so that one crate does not break the next
        found = False
        for cell in rules.board.cells:
            colour = colours[cell]
            if colour == RELIC:
                below = cell + stride
                while colours[below] == HOLE:
                    below += stride
                if colours[below] == WALL:
                    rules.mark(cell, MATCHED, 0)
                    self.collect[_RELICS] -= 1
            elif colour >= CRATE and (
                causes[cell - 1] | causes[cell + 1] | causes[cell - stride] | causes[cell + stride]
            ):
                found = True
                if colour > CRATE:
                    colours[cell] = CRATE
                else:
                    rules.mark(cell, MATCHED, 0)
                    self.collect[_CRATES] -= 1
        return found

    def recount(self, board: Board) -> None:
        """A deal that finds no room for a move takes something out of the way."""
        left = [board.colours[cell] for cell in board.cells if board.kinds[cell] == ICED]
        count = len([colour for colour in left if colour < WALL])
        self.collect[_ICE:] = bytes(
            (count, 0, left.count(RELIC), left.count(CRATE) + left.count(CRATE + 1))
        )

    def left(self, goal: int, score: int) -> int:
        return max(0, self.score - score) if goal == _SCORE else self.collect[goal]

    def are_met(self, score: int) -> bool:
        return score >= self.score and not any(self.collect)

    def bonus(self, moves_left: int) -> int:
        return _POINTS_A_SPARE_MOVE * moves_left

    def stars(self, score: int) -> int:
        return 1 + (score >= self.two_stars) + (score >= self.three_stars)
