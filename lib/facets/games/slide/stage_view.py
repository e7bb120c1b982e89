"""The dungeon beside the board, with the hero and the dragon, and the trim round the counters.

They never enter the heap. The firmware's `_stage` sends them from the drive to the panel, in
strips of 64x16, where displayio has no layer. docs/games/slide.md has the file's layout.
"""

from __future__ import annotations

import _stage
from micropython import const

from facets.games.slide.hero import STRIDE_PIXELS
from facets.games.slide.play import GLIDE
from facets.games.slide.quest import BREATH_MOVES, DRAGON

if False:  # for the type checker
    from typing import Any

    from facets.games.slide.quest_play import QuestPlay
    from facets.hardware.screen import Screen

_PATH = const("sprites/slide/stage.raw")
_STRIP = const(544)  # bytes: four tiles, then their 16 colours
_SLOT = const(640)  # a strip's place in the buffer, which is a whole number of tiles
_WIDTH = const(57)
_TOP = const(16)
_FRAME_TICKS = const(3)
_FRAMES = const(32)  # in each act's script
_COST = const(85)  # of the board's allowance

# Where things start in the file, in strips. The trim's boxes are at 0.
_SCRIPTS = const(1)
_TRIM = const(5)
_COUNTS = const(10)  # to fire, from none showing, then 0 to 5
_STANDING = const(17)  # a hero takes two strips,
_TIRED = const(19)
_LURKING = const(21)  # and a dragon or a room takes three
_CALM = const(24)
_FUMING = const(27)
_ROOMS = const(30)
_LOOKS = const(6)
_LEAST = const(48)

# The bytes of a frame. A script gives the first five, with 0 for a picture that is as at rest.
_HERO = const(0)
_HERO_X = const(1)  # plus 64
_DRAGON = const(2)
_DRAGON_X = const(3)
_ROOM = const(4)  # or 1 for that of the floor above
_SCROLL = const(5)
_COUNT = const(6)


def look_of(floor: int) -> int:
    """Below the last look, the deepest three come round again."""
    return floor - 1 if floor <= _LOOKS else _LOOKS - 3 + (floor - _LOOKS - 1) % 3


class Stage:
    def __init__(self, play: QuestPlay, screen: Screen) -> None:
        try:
            self.file = open(_PATH, "rb")
        except OSError:
            raise ValueError(_PATH + " is missing")
        if self.file.seek(0, 2) < _LEAST * _STRIP:
            raise ValueError(_PATH + " is cut short")
        self.play = play
        self.screen = screen
        self.pixels = pixels = memoryview(bytearray(2048))
        self.strips = []
        self.layers: list[Any] = []  # from the front: the dragon, the hero and the room
        for grid in (b"\x01\x23", b"\x56\x78", b"\xab\xcd\xab\xcd"):
            strip = pixels[len(self.strips) * _SLOT :][:_STRIP]
            self.strips.append(strip)
            self.layers.append(_stage.Layer(2 * len(grid), 1, pixels, strip[512:], grid))
        self.no_dragon = self.layers[1:]
        self.spare = pixels[3 * _SLOT :]
        self.frame = bytearray(7)
        self.shown = bytearray(7)
        self.script = memoryview(self.frame)[:_SCROLL]
        self.moment = -1  # the one that `frame` was made for
        self.acting = self.due = False
        self.bottom = 0  # the panel is whole down to here

    def draw(self, allowance: int, tired: bool) -> int:
        """Have `painted` send a new frame, if there is one and time. Returns the allowance left."""
        play = self.play
        hero = play.hero
        moment = (play.phases & 0xFFFF) * _FRAMES + hero.clock // _FRAME_TICKS
        if moment != self.moment:
            self.moment = moment
            self.compose(tired)
        if allowance < _COST or self.frame == self.shown:
            return allowance
        self.due = True
        return allowance - _COST

    def compose(self, tired: bool) -> None:
        play = self.play
        rules = play.rules
        hero = play.hero
        frame = self.frame
        still = play.options.reduced_motion
        number = hero.act * _FRAMES + hero.clock // _FRAME_TICKS
        self.file.seek(_SCRIPTS * _STRIP + number * _SCROLL)
        self.file.readinto(self.script)
        self.acting = frame[_HERO] > 0
        if not self.acting:
            frame[_HERO] = _TIRED if tired else _STANDING
        if frame[_ROOM] < 2:
            frame[_ROOM] = _ROOMS + 3 * look_of(rules.floor - frame[_ROOM])
        strides = rules.moves
        frame[_COUNT] = _COUNTS
        if rules.dragon_cell() >= 0:
            strides -= (rules.rage + 1) * BREATH_MOVES - rules.breath_in  # the hero stands to fight
            if not frame[_DRAGON]:
                frame[_DRAGON] = _FUMING if rules.breath_in < 2 else _CALM
                frame[_COUNT] += 1 + rules.breath_in
        else:
            strides += play.phase == GLIDE
            if rules.next_kind == DRAGON and not frame[_DRAGON]:
                frame[_DRAGON] = _LURKING
        frame[_SCROLL] = strides * STRIDE_PIXELS - hero.behind & 63
        if still:
            frame[_SCROLL] = 0
            frame[_HERO_X] = frame[_DRAGON_X] = 64

    def painted(self) -> None:
        bottom = self.screen.notice_top
        uncovered = bottom > self.bottom  # at first, or as a notice goes
        self.bottom = bottom
        if uncovered:
            self.paint_trim()
        if self.due or uncovered:
            self.due = False
            self.paint(self.frame)

    def paint(self, frame: bytearray) -> None:
        dragon, hero, room = self.layers
        for band in range(3):
            top = _TOP + 16 * band
            if frame[_DRAGON]:
                self.read(0, frame[_DRAGON] + band)
                dragon.move(frame[_DRAGON_X] - 64, top)
            # The count to fire hangs over the hero's head, in the same layer.
            self.read(1, frame[_HERO] + band - 1 if band else frame[_COUNT])
            hero.move(frame[_HERO_X] - 64 if band else 0, top)
            self.read(2, frame[_ROOM] + band)
            room.move(-frame[_SCROLL], top)
            self.send(0, top, _WIDTH, top + 16, self.layers if frame[_DRAGON] else self.no_dragon)
        self.shown[:] = frame

    def paint_trim(self) -> None:
        """It is sent box by box, as it lies between layers of displayio's."""
        self.read(0, 0)
        boxes = self.strips[0]
        layers = self.layers[2:]
        band = -1
        for at in range(1, 4 * boxes[0], 4):
            top = boxes[at + 1]
            if top >> 4 != band:
                band = top >> 4
                self.read(2, _TRIM + (band and band - 3))
                layers[0].move(0, band * 16)
            self.send(boxes[at], top, boxes[at + 2], boxes[at + 3], layers)

    def read(self, layer: int, strip: int) -> None:
        self.file.seek(strip * _STRIP)
        self.file.readinto(self.strips[layer])

    def send(self, left: int, top: int, right: int, bottom: int, layers: list[Any]) -> None:
        if bottom > self.bottom:
            bottom = self.bottom
        if top < bottom:
            _stage.render(  # type: ignore[call-arg]  # its stub is out of date
                left, top, right, bottom, layers, self.spare, self.screen.display, 1, 0, 0
            )
