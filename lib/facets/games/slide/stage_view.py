"""The dungeon beside the board, with its hero, and the trim round the counters.

They never enter the heap. The firmware's `_stage` sends them from the drive to the panel, in
strips of 64x16, where displayio has no layer. docs/games/slide.md has the file's layout.
"""

from __future__ import annotations

from struct import pack_into

import _stage
from micropython import const

from facets.games.slide.hero import STRIDE_PIXELS
from facets.games.slide.looks import look_of

if False:  # for the type checker
    from typing import Any

    from facets.games.slide.play import Play
    from facets.hardware.screen import Screen

_PATH = const("sprites/slide/stage.raw")
_SIZE = const(544)  # of a strip: four tiles, then their 16 colours
_PITCH = const(640)  # of strips in the buffer, which is a whole number of tiles
_WIDTH = const(57)
_TOP = const(16)
_COST = const(84)  # of the board's allowance,
_DRAGON_COST = const(120)  # or with a dragon

# Where things start in the file, in strips. The scripts are at 0.
_TRIM = const(4)  # six for each mode: its boxes, and then its picture
_COUNT = const(16)  # to the dragon's fire: none, and then 0 to 5
_HERO = const(23)  # two each: standing and tired
_DRAGON = const(27)  # three each: lurking, calm and fuming
_ROOM = const(36)  # three for each look
_LAST = const(54)


class Stage:
    def __init__(self, play: Play, screen: Screen, mode: str) -> None:
        try:
            self.file = open(_PATH, "rb")
        except OSError:
            raise ValueError(_PATH + " is missing")
        if self.file.seek(0, 2) < _LAST * _SIZE:
            raise ValueError(_PATH + " is cut short")
        self.play = play
        self.screen = screen
        self.trim = _TRIM + 6 * (mode == "quest")
        pixels = memoryview(bytearray(2048))
        self.strips: list[Any] = []
        self.layers: list[Any] = []  # from the front: the dragon, the hero and the room
        for grid in (b"\x01\x23", b"\x56\x78", b"\xab\xcd\xab\xcd"):
            strip = pixels[len(self.strips) * _PITCH :][:_SIZE]
            self.strips.append(strip)
            self.layers.append(_stage.Layer(2 * len(grid), 1, pixels, strip[512:], grid))
        self.layers_from = [self.layers[first:] for first in range(3)]
        self.spare = pixels[3 * _PITCH :]
        self.frame = bytearray(7)
        self.shown = bytearray(7)
        self.clock = -1  # the hero's, in frames of three ticks, when `frame` was made
        self.busy = self.due = False
        self.bottom = 0  # the panel is whole down to here

    def arrange(self, floor: int, tired: bool, mood: int, count: int) -> None:
        """What to show at rest. The dragon's `mood`, and its `count` to fire, are -1 for none."""
        self.floor = floor
        self.hero = _HERO + 2 * tired
        self.dragon = _DRAGON + 3 * mood if mood >= 0 else 0
        self.count = _COUNT + 1 + count
        self.clock = -1

    def draw(self, allowance: int) -> int:
        """Have `painted` send a new frame, if there is one and time. Returns the allowance left."""
        if self.clock != self.play.hero.clock // 3:
            self.clock = self.play.hero.clock // 3
            self.compose()
        cost = _DRAGON_COST if self.frame[2] else _COST
        if allowance < cost or self.frame == self.shown:
            return allowance
        self.due = True
        return allowance - cost

    def compose(self) -> None:
        """In a script, 0 is a picture as at rest, and 1 is the room of the floor above."""
        play = self.play
        still = play.options.reduced_motion  # Then poses are held longer, and nothing shifts.
        self.file.seek(5 * (32 * play.hero.act + (self.clock & ~3 | 2 if still else self.clock)))
        self.file.readinto(self.frame)
        hero, x, dragon, dx, room, _, _ = self.frame
        self.busy = hero > 0
        shift = play.strides() * STRIDE_PIXELS - play.hero.behind & 63
        if still:
            x = dx = 64
            shift = 0
        if room == 1:  # which stays as it was in the fight
            shift = self.shown[5]
        if room < 2:
            room = _ROOM + 3 * look_of(self.floor - room)
        count = _COUNT if dragon else self.count
        pack_into(
            "7B", self.frame, 0, hero or self.hero, x, dragon or self.dragon, dx, room, shift, count
        )

    def painted(self) -> None:
        uncovered = self.screen.notice_top > self.bottom  # at first, or as a notice goes
        self.bottom = self.screen.notice_top
        if uncovered:
            self.paint_trim()
        if self.due or uncovered:
            self.due = False
            self.paint()

    def paint(self) -> None:
        hero, x, dragon, dx, room, shift, count = self.frame
        for row in range(3):
            top = _TOP + 16 * row
            if dragon:
                self.read(0, dragon + row, dx - 64, top)
            if row:
                self.read(1, hero + row - 1, x - 64, top)
            elif dragon:  # The count hangs over the hero's head, in his layer.
                self.read(1, count, 0, top)
            self.read(2, room + row, -shift, top)
            self.send(0, top, _WIDTH, top + 16, 0 if dragon else 1 if row else 2)
        pack_into("7s", self.shown, 0, self.frame)

    def paint_trim(self) -> None:
        """It is sent box by box, as it lies between layers of displayio's."""
        self.read(0, self.trim, 0, 0)
        cells = self.strips[0]
        row = -1
        for at in range(1, 4 * cells[0], 4):
            top = cells[at + 1]
            if top >> 4 != row:
                row = top >> 4
                self.read(2, self.trim + 1 + (row and row - 3), 0, row * 16)
            self.send(cells[at], top, cells[at + 2], cells[at + 3], 2)

    def read(self, layer: int, strip: int, x: int, y: int) -> None:
        self.file.seek(strip * _SIZE)
        self.file.readinto(self.strips[layer])
        self.layers[layer].move(x, y)

    def send(self, left: int, top: int, right: int, bottom: int, first: int) -> None:
        """The layers from the `first` on, as far down as no notice covers."""
        if bottom > self.bottom:
            bottom = self.bottom
        if top < bottom:
            layers = self.layers_from[first]
            _stage.render(  # type: ignore[call-arg]  # its stub is out of date
                left, top, right, bottom, layers, self.spare, self.screen.display, 1, 0, 0
            )
