"""Moves and draws what flies over a board. effects_view.py says what that is."""

from __future__ import annotations

from facets.core.easing import ease_both
from facets.games.match import play as phases
from facets.games.match import timing

if False:  # for the type checker
    from typing import Any

    from facets.games.match.still_view import Still
    from facets.ui.canvas import Canvas


class Sprites:
    """Each wave lists them once, so that its frames allocate nothing.

    A glider or a sprite has twelve numbers: when it appears and for how long; x and its speed; y,
    its speed and gravity; and its picture, as for `Canvas.stamp`. Speeds are in 64ths of a pixel.
    """

    sparks: Any  # big over small, by colour. `Motion.reveal` reads them, once there is room

    def __init__(self, still: Still, canvas: Canvas) -> None:
        self.still = still
        self.canvas = canvas
        self.gliders: list[Any] = []
        self.sprites: list[Any] = []
        self.bolts: list[Any] = []  # the age at which each strikes, and its ends from the left
        self.spare: list[Any] = [[0, 65] + [0] * 10 for _ in range(2)]  # so a swap allocates none
        self.began = self.age = self.ticks = self.share = 0
        self.shake = self.shake_from = self.shake_to = 0

    def clear(self) -> None:
        """As a phase begins, and before its pictures take their room."""
        self.gliders.clear()
        self.bolts.clear()
        self.spare[0][7] = self.spare[1][7] = None
        self.shake_to = 0
        if self.still.play.phase != phases.FALLING:  # which the sparks and the points outlast
            self.sprites.clear()

    def advance(self, age: int) -> None:
        """Once a frame, before its strips are drawn."""
        play = self.still.play
        self.age = age
        self.ticks = (play.ticks - self.began) & 0xFFFF
        if self.gliders and play.phase == phases.BURSTING:
            # At 65, the merging gems have gone.
            self.share = ease_both(65, max(0, age - timing.FIRST_AGE), timing.BURST_TICKS)
        elif self.gliders:
            self.share = ease_both(64, age, play.full_age)
            if play.phase == phases.RETURNING:
                self.share = 64 - self.share
        while self.sprites and self.sprites[0][0] + self.sprites[0][1] <= self.ticks:
            self.sprites.pop(0)
        while self.bolts and self.bolts[0][0] < age:
            self.bolts.pop(0)
        reach = (
            min((self.shake_to - age + 1) // 2, 3) if self.shake_from <= age < self.shake_to else 0
        )
        self.shake = -reach if self.shake > 0 else reach  # the other way in each frame

    def draw_bolts(self) -> None:
        canvas = self.canvas
        start = canvas.start - 4  # a kink may lie that far beyond an end
        end = canvas.start + canvas.strip_width + 4
        limit = self.age + 3  # a bolt shows for that many ticks
        for age, x1, y1, x2, y2 in self.bolts:
            if age >= limit:
                return
            if x1 < end and x2 >= start:
                x = (x1 + x2) // 2 + (y1 + y2 + 5 * limit) % 9 - 4
                y = (y1 + y2) // 2 + (x1 + x2 + 7 * limit) % 11 - 5
                if x >= start:
                    canvas.line(x1, y1, x, y, 0xFFFF)
                if x < end:
                    canvas.line(x, y, x2, y2, 0xFFFF)

    def draw(self, sprites: list[Any], tick: int) -> None:
        canvas = self.canvas
        start = canvas.start
        end = start + canvas.strip_width
        for first, ticks, x, dx, y, dy, gravity, sheet, left, top, width, height in sprites:
            age = tick - first
            if 0 <= age < ticks:
                if dx:  # the points only rise
                    x += dx * age + 32 >> 6
                if start - width < x < end:
                    y += (dy + gravity * age) * age + 32 >> 6
                    canvas.stamp(sheet, left, top, width, height, x, y)
