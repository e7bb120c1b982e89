"""Special gems: what makes them, and what they do alone, in chains and in pairs."""

from __future__ import annotations

from facets.games.match.board import (
    BLAST,
    COLOURLESS,
    COLOURS,
    COLUMN,
    CRATE,
    ICED,
    PLAIN,
    PRISM,
    ROW,
)
from facets.games.match.refill import RefillRules
from facets.games.match.rules import (
    BY_BLAST,
    BY_COLOUR,
    BY_COLUMN,
    BY_ROW,
    MATCHED,
    MERGING,
)

if False:  # for the type checker
    from facets.games.gems.goals import Goals

SIZE = 8
NO_CLOCK = -1
PAIR = PRISM + 1  # for `strongest`: two specials swapped together


class GemsRules(RefillRules):
    SAVED = RefillRules.SAVED + ("time_left",)

    def __init__(self) -> None:
        super().__init__(SIZE)
        self.goals: Goals | None = None  # only on a journey
        self.time_left = NO_CLOCK  # counted down by play
        # Of the last wave: the mightiest kind that went off, whether it left a special, and
        # whether it hit a crate.
        self.strongest = PLAIN
        self.made_special = self.hit = False
        self.tally = bytearray(CRATE + 2)

    def result(self) -> str | None:
        if self.goals:
            return "won" if self.goals.are_met(self.score) else None if self.moves_left else "lost"
        return "finished" if self.moves_left == 0 or self.time_left == 0 else None

    def prepare(self) -> None:
        self.board.colour_count = COLOURS
        if self.goals:
            self.goals.prepare(self.board)

    def deal(self) -> None:
        before = bytes(self.board.kinds)
        super().deal()
        if self.goals and self.board.kinds != before:
            self.goals.recount(self.board)

    def fuse(self, source: int, target: int) -> bool:
        first = self.board.kinds[source]
        other = self.board.kinds[target]
        return first == PRISM or other == PRISM or (first != PLAIN and other != PLAIN)

    def mark_wave(self, source: int, target: int) -> None:
        super().mark_wave(source, target)
        board = self.board
        self.strongest = PLAIN
        if source and self.fuse(source, target):
            self._mark_pair(source, target)
        index = 0
        while index < self.wave_size and self.wave_size < SIZE * SIZE:  # it grows as they chain
            if board.kinds[self.wave[index]]:
                self._set_off(self.wave[index])
            index += 1
        self.hit = self.goals is not None and self.goals.count(self)
        self.made_special = False
        if board.matched_count > 3:
            # Each shape leaves the best that it earns, on a swapped cell if it has one.
            for kind in (PRISM, BLAST, ROW):
                if source:
                    self._leave_special(target, kind)
                    self._leave_special(source, kind)
                for index in range(board.matched_count):
                    self._leave_special(board.matched[index], kind)

    def _set_off(self, cell: int) -> None:
        kind = self.board.kinds[cell]
        if kind == ICED:
            return
        self.strongest = max(self.strongest, kind)
        if kind == ROW:
            self.mark_box(cell, SIZE, 0, BY_ROW)
        elif kind == COLUMN:
            self.mark_box(cell, 0, SIZE, BY_COLUMN)
        elif kind == BLAST:
            self.mark_box(cell, 1, 1, BY_BLAST)
        else:
            self.mark_colour(self._commonest_colour(), cell)

    def _mark_pair(self, source: int, target: int) -> None:
        kinds = self.board.kinds
        stronger, weaker = (source, target) if kinds[source] > kinds[target] else (target, source)
        self.strongest = PAIR if kinds[weaker] else PRISM
        if kinds[weaker] == PRISM:
            self.mark_box(target, SIZE, SIZE, BY_COLOUR)
        elif kinds[stronger] == PRISM:
            kinds[stronger] = PLAIN  # spent, or the chain would set it off again
            self.mark(stronger, BY_COLOUR, 0)
            self.mark_colour(self.board.colours[weaker], stronger)
            if kinds[weaker]:
                self.spread(self.board.colours[weaker], kinds[weaker])
        elif kinds[weaker] == BLAST:
            self.mark_box(target, 2, 2, BY_BLAST)
        else:
            reach = 1 if kinds[stronger] == BLAST else 0
            self.mark_box(target, SIZE, reach, BY_ROW)
            self.mark_box(target, reach, SIZE, BY_COLUMN)

    def spread(self, colour: int, kind: int) -> None:
        """Make every plain gem of a colour special. Line gems take turns at row and column."""
        colours = self.board.colours
        kinds = self.board.kinds
        for cell in self.board.cells:
            if colours[cell] == colour and not kinds[cell]:
                kinds[cell] = kind
                if kind != BLAST:
                    kind = ROW + COLUMN - kind

    def _commonest_colour(self) -> int:
        """Among the gems that are not clearing already."""
        tally = self.tally
        for colour in range(len(tally)):
            tally[colour] = 0
        for cell in self.board.cells:
            if not self.causes[cell]:
                tally[self.board.colours[cell]] += 1
        best = 0
        for colour in range(COLOURS):
            if tally[colour] > tally[best]:
                best = colour
        return best

    def _leave_special(self, cell: int, kind: int) -> None:
        board = self.board
        across = board.across[cell]
        down = board.down[cell]
        if kind == BLAST:
            if not (across and down):
                return
        elif max(across, down) < (5 if kind == PRISM else 4):
            return
        if kind == ROW and down > across:
            kind = COLUMN
        if across:
            self._spend_run(cell, 1, board.across)
        if down:
            self._spend_run(cell, board.stride, board.down)
        board.kinds[cell] = kind
        if kind == PRISM:
            board.colours[cell] = COLOURLESS
        self.causes[cell] = 0
        self.made_special = True

    def _spend_run(self, special: int, step: int, lengths: bytearray) -> None:
        """So that one run earns one special, which its gems merge into."""
        colours = self.board.colours
        colour = colours[special]
        cell = special
        while colours[cell - step] == colour:
            cell -= step
        while colours[cell] == colour:
            lengths[cell] = 0
            if self.causes[cell] == MATCHED:
                self.causes[cell] = MERGING
                self.origins[cell] = special
            cell += step
