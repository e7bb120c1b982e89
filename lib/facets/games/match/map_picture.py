"""The level map's picture. It would not fit the heap, and Python is too slow to convert it.

So the firmware's `_stage` sends it from the drive to the panel, a row of 16-pixel tiles at a time.
"""

from __future__ import annotations

import _stage
from micropython import const

if False:  # for the type checker
    from typing import Any

_TOP = const(11)
_SIZE = const(7244)  # of a page: palette 32, stamps 768, name 20, stops 24, five rows of 1,280


class Picture:
    def __init__(self, display: Any, path: str, pixels: bytearray) -> None:
        try:
            self.file = open(path, "rb")
        except OSError:
            raise ValueError(path + " is missing")
        self.count = self.file.seek(0, 2) // _SIZE
        if not self.count:
            raise ValueError(path + " is cut short")
        self.display = display
        self.pixels = memoryview(pixels)  # ten tiles of a row, six of stamps
        palette = self.palette = bytearray(32)
        self.strip = bytearray(320)
        self.cursor = _stage.Layer(1, 1, pixels, palette, b"\xf0")
        self.sheet = _stage.Layer(5, 1, pixels, palette, b"\xab\xcd\xe0")
        self.ground = _stage.Layer(10, 1, pixels, palette, b"\x01\x23\x45\x67\x89")

    def load(self, page: int) -> bytes:
        """Returns its name. After the last page, they come round again."""
        file = self.file
        file.seek(page % self.count * _SIZE)
        file.readinto(self.palette)
        file.readinto(self.pixels[1280:])
        name = file.read(20)
        self.cells = file.read(24)  # each stop's x and y
        self.start = page % self.count * _SIZE + 844
        self.marks = bytearray()  # each stamp's box, and its corner in the sheet
        return name

    def mark(self, at: int, number: int, stars: int) -> None:
        """Give a stop its number and stars or, with no number, a lock."""
        x = self.cells[2 * at]
        y = self.cells[2 * at + 1]
        marks = self.marks
        if not number:
            marks += bytes((x - 7, y - 5, 15, 11, 60, 0))
            return
        marks += bytes((x + 1 if number > 9 else x - 2, y - 3, 5, 7, number % 10 * 5, 0))
        if number > 9:
            marks += bytes((x - 5, y - 3, 5, 7, number // 10 * 5, 0))
        if stars:
            marks += bytes((x - 3 * stars, y + 5, 6 * stars + 1, 7, 0, 8))

    def paint(self, left: int, top: int, right: int, last: int, sprites: list[Any]) -> None:
        """That part of it, under those layers."""
        marks = self.marks
        group = sprites + [self.sheet, self.ground]
        while top < last:
            end = min(last, (top | 15) + 1)
            self.file.seek(self.start + top // 16 * 1280)
            self.file.readinto(self.pixels[:1280])
            self.ground.move(0, top // 16 * 16)
            self.send(left, top, right, end, sprites + [self.ground])
            for at in range(0, len(marks), 6):
                x, y = marks[at], marks[at + 1]
                if top - 11 < y < end and left - 19 < x < right:
                    width, height = marks[at + 2], marks[at + 3]
                    self.sheet.move(x - marks[at + 4], y - marks[at + 5])
                    self.send(
                        x if x > left else left,
                        y if y > top else top,
                        x + width if x + width < right else right,
                        y + height if y + height < end else end,
                        group,
                    )
            top = end

    def send(self, left: int, top: int, right: int, end: int, sprites: list[Any]) -> None:
        if left < right and top < end:
            _stage.render(  # type: ignore[call-arg]  # its stub is out of date
                left, _TOP + top, right, _TOP + end, sprites, self.strip, self.display, 1, 0, -_TOP
            )
