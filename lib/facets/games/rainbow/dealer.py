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
_NOWHERE = const(-99)  # a cell that touches none


class Dealer:
    def __init__(self, field: Field, rng: Rng) -> None:
        self._field = field
        self._rng = rng
        self._unproved = bytearray(CELLS)
        self._safe = bytearray(CELLS)  # cells, in the order of their proof
        self._rim = bytearray(CELLS)  # those of them that may have unproved neighbours
        self._safe_count = self._rim_count = self._left = 0

    def deal(self, start: int, bad: int, pairs: bool) -> Iterator[None]:
        """Yields after each small piece of work. With `pairs`, a proof may take two numbers."""
        field = self._field
        unproved = self._unproved
        rim = self._rim
        while True:
            for cell in range(CELLS):
                field.beneath[cell] = 0
                unproved[cell] = field.ground[cell] == MOUND
            self._safe_count = self._rim_count = 0
            self._left = field.width * field.height
            self._prove(start)
            self._prove_around(start, _NOWHERE)
            for _ in range(bad):
                yield
                self._scatter()
            while self._rim_count:
                before = self._left
                at = 0
                while at < self._rim_count:
                    yield
                    if self._is_plain(rim[at]):
                        self._prove_around(rim[at], _NOWHERE)
                        self._rim_count -= 1
                        rim[at] = rim[self._rim_count]
                    else:
                        at += 1
                while pairs and at and self._left == before:
                    yield
                    at -= 1
                    self._try_pairs(rim[at])
                if self._rim_count and self._left == before:
                    self._mend(rim[self._rng.below(self._rim_count)])
            if self._left <= _WALLED_IN:
                break
            bad -= 1  # which bounds the tries, as a field with none cannot fail
        yield
        for cell in range(CELLS):
            if unproved[cell]:
                field.beneath[cell] = BAD
        yield
        self._bury()

    def _prove(self, cell: int) -> None:
        self._unproved[cell] = 0
        self._left -= 1
        if not self._field.beneath[cell]:
            self._safe[self._safe_count] = self._rim[self._rim_count] = cell
            self._safe_count += 1
            self._rim_count += 1

    def _prove_around(self, cell: int, but_around: int) -> None:
        unproved = self._unproved
        for step in AROUND:
            if unproved[cell + step] and cell + step - but_around not in AROUND:
                self._prove(cell + step)

    def _is_plain(self, cell: int) -> bool:
        """Whether its unproved neighbours are all safe or all bad, which its number then shows."""
        return not self._touches(cell, BAD, _NOWHERE) or not self._touches(cell, 0, _NOWHERE)

    def _touches(self, cell: int, thing: int, but_around: int) -> bool:
        unproved = self._unproved
        beneath = self._field.beneath
        for step in AROUND:
            near = cell + step
            if unproved[near] and beneath[near] == thing and near - but_around not in AROUND:
                return True
        return False

    def _try_pairs(self, low: int) -> None:
        """Two numbers' difference shows when one's own mounds are all safe and the other's bad."""
        for at in range(self._rim_count):
            high = self._rim[at]
            if (
                -2 * STRIDE - 2 <= high - low <= 2 * STRIDE + 2
                and not self._touches(low, BAD, high)
                and not self._touches(high, 0, low)
            ):
                self._prove_around(low, high)
                self._prove_around(high, low)

    def _mend(self, cell: int) -> None:
        """Move the unproved bad mounds away from a number."""
        beneath = self._field.beneath
        moved = 0
        for step in AROUND:
            if self._unproved[cell + step] and beneath[cell + step]:
                beneath[cell + step] = 0
                moved += 1
        self._prove_around(cell, _NOWHERE)
        for _ in range(moved):
            self._scatter()

    def _scatter(self) -> None:
        field = self._field
        for _ in range(_TRIES):
            cell = cell_at(self._rng.below(field.width), self._rng.below(field.height))
            if self._unproved[cell] and not field.beneath[cell]:
                field.beneath[cell] = BAD
                return

    def _bury(self) -> None:
        """Among the later proofs, with a ball under the very last, so that the field is solved."""
        safe = self._safe
        first = self._safe_count // 3
        last = self._safe_count - 1
        turn = self._rng.below(BALLS)
        for count in range(BALLS + CLUES):
            at = first + self._rng.below(last - first + 1) if count else last
            self._field.beneath[safe[at]] = (
                1 + (count + turn) % BALLS if count < BALLS else 1 + count
            )
            safe[at] = safe[last]
            last -= 1
