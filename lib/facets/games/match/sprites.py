"""What flies over a moving board: gliding gems, bolts, sparks and a wave's points."""

from __future__ import annotations

from micropython import const

from facets.core.easing import ease_both
from facets.games.match import play as phases
from facets.games.match import timing
from facets.games.match.art_view import NOTHING, SIZE
from facets.games.match.board import COLOURLESS
from facets.games.match.rules import BY_COLOUR, MERGING

if False:  # for the type checker
    from typing import Any

    from facets.games.match.still_view import Still
    from facets.ui.canvas import Canvas

# Each spark has its own speed, in quarter pixels a tick. Taken in turn, they fan out.
_SPEEDS_X = const((-5, 4, -1, 5, -3, 2))
_SPEEDS_Y = const((-6, -8, -11, -3, -9, -10))
_MOST_BOLTS = const(16)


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
        self.shake = self.shake_from = self.shake_to = 0  # for a game whose waves shake the board

    def clear(self) -> None:
        """As a phase begins, and before its pictures take their room."""
        self.gliders.clear()
        self.bolts.clear()
        self.spare[0][7] = self.spare[1][7] = None
        self.shake_to = 0
        if self.still.play.phase != phases.FALLING:  # which the sparks and the points outlast
            self.sprites.clear()

    def change_phase(self) -> int:
        """Returns the columns that the phase sets moving, a bit each."""
        play = self.still.play
        if play.phase == phases.FALLING:
            return 0
        if play.phase == phases.BURSTING:  # A save does not keep the wave's cells.
            self.began = play.ticks - play.clock
            return self._begin_wave() if play.rules.wave_size else -1
        if play.phase == phases.SWAPPING or play.phase == phases.RETURNING:
            return self.glide(play.target, play.source) | self.glide(play.source, play.target)
        return -1

    def glide(self, cell: int, goal: int) -> int:
        still = self.still
        art = still.art
        count = len(self.gliders)
        sprite = self.spare[count] if count < 2 else self.spare[0][:]
        sprite[2] = x = still.left_of(cell)
        sprite[3] = still.left_of(goal) - x
        sprite[4] = still.top_of(cell)
        sprite[5] = still.top_of(goal) - sprite[4]
        sprite[9] = art.tiles[art.pictures[cell]] * art.size
        sprite[7] = art.atlas if sprite[9] else art.pixels[art.pictures[cell]]
        sprite[10] = sprite[11] = art.size
        self.gliders.append(sprite)
        art.pictures[cell] = NOTHING
        return 1 << x // art.size

    def _begin_wave(self) -> int:
        play = self.still.play
        rules = play.rules
        colours = rules.board.colours
        stride = rules.board.stride
        lively = not play.options.reduced_motion
        columns = 0
        targets = []
        for index in range(rules.wave_size):
            cell = rules.wave[index]
            origin = rules.origins[cell]
            columns |= 7 << cell % stride >> 1  # sparks reach those on each side
            if origin and lively and 0 < rules.causes[cell] < MERGING:
                if rules.causes[cell] == BY_COLOUR or colours[origin] == COLOURLESS:
                    targets.append(cell)
        self._aim(targets)
        columns |= self._throw_sprites(lively and rules.wave_size * len(self.gliders) < 40)
        return -1 if targets else columns

    def _aim(self, targets: list[int]) -> None:
        """A bolt for each, unless there are more than a frame has time for."""
        play = self.still.play
        size = self.still.art.size
        stride = play.rules.board.stride
        centre = size // 2
        step = 7 if len(targets) > 2 * _MOST_BOLTS else 2 if len(targets) > _MOST_BOLTS else 1
        for cell in targets:
            if not cell % step:
                left = play.rules.origins[cell]
                right = cell
                if right % stride < left % stride:
                    left, right = right, left
                x1 = left % stride * size + centre
                x2 = right % stride * size + centre
                y1 = left // stride * size - centre
                self.bolts.append((play.delays[cell], x1, y1, x2, right // stride * size - centre))
        self.bolts.sort()

    def _throw_sprites(self, lively: bool) -> int:
        still = self.still
        play = still.play
        rules = play.rules
        art = still.art
        for index in range(len(_SPEEDS_X) if lively else 0):
            cell = rules.wave[(index * rules.wave_size // len(_SPEEDS_X) + index) % rules.wave_size]
            if rules.causes[cell] == MERGING:
                cell = rules.origins[cell]
            x = still.left_of(cell) + art.size // 2 - 2
            y = still.top_of(cell) + art.size // 2 - 2
            tick = self._tick_of(cell)
            path = (tick, 14, x, 16 * _SPEEDS_X[index], y, 16 * _SPEEDS_Y[index], 8)
            colour = rules.board.colours[cell]
            left = 4 * (colour if colour < COLOURLESS else COLOURLESS)
            picture = (self.sparks, left, 0 if index % 3 else 4, 4, 4)
            self.sprites.append(path + picture)
        # The points rise from the middle of a run of three, or from where specials were swapped.
        cell = rules.wave[0] if rules.combo > 1 else play.target  # the first is a relic
        if rules.board.matched_count:
            cell = rules.wave[1]
        digits = b"%d" % rules.wave_points() if rules.score else b""
        width = 6 * len(digits)
        x = max(0, min(still.left_of(cell) + (art.size - width) // 2, SIZE - width))
        y = max(still.top_of(cell), 9)
        tick = play.length - play.options.paced(timing.BURST_TICKS)
        columns = 0
        last = 0
        for code in digits:
            if code != last:  # a large wave's points often end in two zeroes
                sheet = art.picture(4, code - 48, 6, 9)
            last = code
            self.sprites.append((tick, 36, x, 0, y, -16, 0, sheet, 0, 0, 6, 9))
            columns |= 1 << x // art.size | 1 << (x + 5) // art.size
            x += 6
        return columns

    def _tick_of(self, cell: int) -> int:
        """When it bursts or, if it is a new special, takes shape."""
        play = self.still.play
        age = play.delays[cell] + (0 if play.rules.causes[cell] else timing.BURST_TICKS)
        return age * play.length // play.full_age

    def advance(self, age: int) -> None:
        """Once a frame, before its strips are drawn."""
        play = self.still.play
        self.age = age
        self.ticks = (play.ticks - self.began) & 0xFFFF
        if self.gliders and play.phase != phases.BURSTING:
            self.share = ease_both(64, age, play.full_age)
            if play.phase == phases.RETURNING:
                self.share = 64 - self.share
        while self.sprites and self.sprites[0][0] + self.sprites[0][1] <= self.ticks:
            self.sprites.pop(0)
        while self.bolts and self.bolts[0][0] < age:
            self.bolts.pop(0)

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
