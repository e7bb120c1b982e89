"""Deals a field that needs no guess, by solving it as a player would and mending it where stuck.

A number that has given a proof either has no unproved neighbours left, or shares them all with
the other number of that proof. So changing an unproved mound never spoils an earlier proof.
"""

from __future__ import annotations

from micropython import const

from facets.games.rainbow.field import AROUND, BAD, BALLS, CELLS, CLUES, MOUND, STRIDE, cell_at

if False:  # for the type checker
    from collections.abc import Iterator

    from facets.core.rng import Rng
    from facets.games.rainbow.field import Field

_WALLED_IN = const(3)  # so many mounds that no number touches may be made bad; more spoil the deal
_TRIES = const(12)  # at finding a place for a bad mound
_ALL_SIDES = const(255)  # a bit for each step of AROUND
_NEAR = 2 * STRIDE + 2  # cells further apart than this share no neighbour
_PAIRS_WORK = const(3)


class Dealer:
    def __init__(self, field: Field, rng: Rng) -> None:
        self.field = field
        self.rng = rng
        self.unproved = bytearray(CELLS)
        self.safe = bytearray(CELLS)  # cells, in the order of their proof
        self.rim = bytearray(CELLS)  # those of them that may have unproved neighbours
        self._bad_sides = bytearray(CELLS)
        self._safe_sides = bytearray(CELLS)
        # By the way to another cell, plus _NEAR: the sides of a cell that the other does not touch
        self.own_sides = bytearray([_ALL_SIDES] * (2 * _NEAR + 1))
        self._safe_count = self._rim_count = self.left = 0

    def deal(self, start: int, bad: int, pairs: bool) -> Iterator[int]:
        """Yields the size of each piece of work. With `pairs`, a proof may take two numbers."""
        field = self.field
        unproved = self.unproved
        rim = self.rim
        for side, step in enumerate(AROUND):
            yield 1
            for back in AROUND:
                self.own_sides[_NEAR + step + back] &= ~(1 << side)
        while True:
            yield 20
            for cell in range(CELLS):
                field.beneath[cell] = 0
                unproved[cell] = field.ground[cell] == MOUND
            self._safe_count = self._rim_count = 0
            self.left = field.width * field.height
            self._prove(start)
            self._prove_around(start)
            for _ in range(bad):
                yield 1
                self._scatter()
            while self._rim_count:
                before = self.left
                at = 0
                while at < self._rim_count:
                    yield 1
                    cell = rim[at]
                    self.survey(cell)
                    if self._bad_sides[cell] and self._safe_sides[cell]:
                        at += 1
                    else:  # they are all of a kind, which its number shows
                        self._prove_around(cell)
                        self._rim_count -= 1
                        rim[at] = rim[self._rim_count]
                while pairs and at and self.left == before:
                    yield _PAIRS_WORK
                    at -= 1
                    self._try_pairs(rim[at])
                if self._rim_count and self.left == before:
                    self._mend(rim[self.rng.below(self._rim_count)])
            if self.left <= _WALLED_IN:
                break
            bad -= 1  # which bounds the tries, as a field with none cannot fail
        yield 1
        for cell in range(CELLS):
            if unproved[cell]:
                field.beneath[cell] = BAD
        yield 1
        self._bury()

    def _prove(self, cell: int) -> None:
        self.unproved[cell] = 0
        self.left -= 1
        if not self.field.beneath[cell]:
            self.safe[self._safe_count] = self.rim[self._rim_count] = cell
            self._safe_count += 1
            self._rim_count += 1

    def _prove_around(self, cell: int, sides: int = _ALL_SIDES) -> None:
        unproved = self.unproved
        for step in AROUND:
            if sides & 1 and unproved[cell + step]:
                self._prove(cell + step)
            sides >>= 1

    def survey(self, cell: int) -> None:
        """Note on which sides its unproved neighbours lie, the bad and the safe."""
        unproved = self.unproved
        beneath = self.field.beneath
        bad = safe = 0
        side = 1
        for step in AROUND:
            if unproved[cell + step]:
                if beneath[cell + step]:
                    bad |= side
                else:
                    safe |= side
            side <<= 1
        self._bad_sides[cell] = bad
        self._safe_sides[cell] = safe

    def _try_pairs(self, low: int) -> None:
        """Two numbers' difference shows when one's own mounds are all safe and the other's bad."""
        rim = self.rim
        bad, safe, own_sides = self._bad_sides, self._safe_sides, self.own_sides
        first, last = low - _NEAR, low + _NEAR
        outdated = False  # whether a proof has come since the surveys
        for at in range(self._rim_count):
            high = rim[at]
            if first <= high <= last:
                if outdated:
                    self.survey(low)
                    self.survey(high)
                lows = own_sides[high - first]
                highs = own_sides[last - high]
                if bad[low] & lows or safe[high] & highs:
                    continue
                if safe[low] & lows or bad[high] & highs:
                    self._prove_around(low, lows)
                    self._prove_around(high, highs)
                    outdated = True

    def _mend(self, cell: int) -> None:
        """Move the unproved bad mounds away from a number."""
        beneath = self.field.beneath
        moved = 0
        for step in AROUND:
            if self.unproved[cell + step] and beneath[cell + step]:
                beneath[cell + step] = 0
                moved += 1
        self._prove_around(cell)
        for _ in range(moved):
            self._scatter()

    def _scatter(self) -> None:
        field = self.field
        for _ in range(_TRIES):
            cell = cell_at(self.rng.below(field.width), self.rng.below(field.height))
            if self.unproved[cell] and not field.beneath[cell]:
                field.beneath[cell] = BAD
                return

    def _bury(self) -> None:
        """Among the later proofs, with a ball under the very last, so that the field is solved."""
        safe = self.safe
        first = self._safe_count // 3
        last = self._safe_count - 1
        turn = self.rng.below(BALLS)
        for count in range(BALLS + CLUES):
            at = first + self.rng.below(last - first + 1) if count else last
            self.field.beneath[safe[at]] = (
                1 + (count + turn) % BALLS if count < BALLS else 1 + count
            )
            safe[at] = safe[last]
            last -= 1
