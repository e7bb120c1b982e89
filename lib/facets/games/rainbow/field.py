"""The field of mounds: what the player sees of it, and what lies beneath."""

from __future__ import annotations

from micropython import const

# A cell is a flat index. Grass lies all round the widest field, so every cell has eight neighbours.
STRIDE = const(14)
CELLS = const(10 * STRIDE + 1)
AROUND = const((-STRIDE - 1, -STRIDE, -STRIDE + 1, -1, 1, STRIDE - 1, STRIDE, STRIDE + 1))

# On the ground. 0 to 8 is dug earth, and counts the bad mounds around it.
MOUND = const(9)
FLAG = const(10)
GRASS = const(11)
EXPOSED = const(12)  # a bad mound, once the game is lost

# Beneath it. 0 is nothing, 1 to 5 are the balls from red to violet, and the clues follow.
BALLS = const(5)
CLUES = const(4)
BAD = const(1 + BALLS + CLUES)

LETTERS = "-RYGBV1234X"  # a mound, by what it hides


def cell_at(x: int, y: int) -> int:
    return (y + 1) * STRIDE + x + 1


class Field:
    SAVED = ("ground", "beneath")

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.ground = bytearray(bytes((GRASS,)) * CELLS)
        self.beneath = bytearray(CELLS)
        self.queue = bytearray(CELLS)

    def lay(self, letters: str) -> None:
        """Row after row, with `.` for grass."""
        for index, letter in enumerate(letters):
            cell = cell_at(index % self.width, index // self.width)
            self.ground[cell] = GRASS if letter == "." else MOUND
            self.beneath[cell] = 0 if letter == "." else LETTERS.index(letter)

    def cell_of(self, thing: int) -> int:
        cell = 0
        while self.beneath[cell] != thing:
            cell += 1
        return cell

    def open(self, cell: int) -> int:
        """Dig a safe mound, and on from every 0. Returns how many went.

        The spreading leaves flags alone, and balls and clues for the player to dig.
        """
        ground = self.ground
        beneath = self.beneath
        queue = self.queue
        queue[0] = cell
        opened = 0
        queued = 1
        while opened < queued:
            cell = queue[opened]
            opened += 1
            count = 0
            for step in AROUND:  # as `count_around` would, but a large dig has no time for calls
                if beneath[cell + step] == BAD:
                    count += 1
            ground[cell] = count
            if not count:
                for step in AROUND:
                    near = cell + step
                    if ground[near] == MOUND and not beneath[near]:
                        ground[near] = 0
                        queue[queued] = near
                        queued += 1
        return opened

    def count_bad(self) -> int:
        count = 0
        for thing in self.beneath:
            count += thing == BAD
        return count

    def expose(self) -> None:
        for cell in range(CELLS):
            if self.beneath[cell] == BAD:
                self.ground[cell] = EXPOSED


def count_around(layer: bytearray, cell: int, value: int) -> int:
    count = 0
    for step in AROUND:
        if layer[cell + step] == value:
            count += 1
    return count
