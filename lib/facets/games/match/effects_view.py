"""What flies over a moving board: gliding gems, bolts, sparks and a wave's points."""

from __future__ import annotations

from micropython import const

from facets.games.match import play as phases
from facets.games.match import timing
from facets.games.match.art_view import NOTHING, RING, SIZE, STAR
from facets.games.match.board import COLOURLESS
from facets.games.match.rules import BY_BLAST, BY_COLOUR, MERGING
from facets.games.match.sprites import Sprites

# Each spark has its own speed, in quarter pixels a tick. Taken in turn, they fan out.
_SPEEDS_X = const((-5, 4, -1, 5, -3, 2))
_SPEEDS_Y = const((-6, -8, -11, -3, -9, -10))
_MOST_BOLTS = const(16)


class Effects(Sprites):
    def change_phase(self) -> int:
        """Returns the columns that the phase sets moving, a bit each."""
        play = self.still.play
        if play.phase == phases.FALLING:
            return 0
        if play.phase == phases.BURSTING:
            return self._begin_wave()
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
        if not rules.wave_size:  # a save does not keep the wave's cells
            return -1
        colours = rules.board.colours
        stride = rules.board.stride
        lively = not play.options.reduced_motion
        self.began = play.ticks - play.clock
        columns = last = 0
        first = 255
        targets = []
        for index in range(rules.wave_size):
            cell = rules.wave[index]
            cause = rules.causes[cell]
            origin = rules.origins[cell]
            columns |= 7 << cell % stride >> 1  # sparks reach those on each side
            if cause == MERGING:
                if not play.delays[cell]:
                    self.glide(cell, origin)
            elif not cause:  # A new special flashes as its gems arrive, and then shows in a ring.
                self.add(STAR, cell, self._tick_of(cell) - 3)
                self.add(RING, cell, self._tick_of(cell))
            elif origin and lively and (cause == BY_COLOUR or colours[origin] == COLOURLESS):
                targets.append(cell)
            if cause == BY_BLAST and lively:
                age = play.delays[cell]
                first = age if age < first else first
                last = age if age > last else last
        self.shake_from = first
        self.shake_to = last and last + timing.BURST_TICKS
        self._aim(targets)
        columns |= self._throw_sprites(lively and rules.wave_size * len(self.gliders) < 40)
        return -1 if targets or last else columns

    def add(self, picture: int, cell: int, tick: int) -> None:
        still = self.still
        path = (tick, 5, still.left_of(cell), 0, still.top_of(cell), 0, 0)
        self.sprites.append(
            path + (still.art.pixels[picture], 0, 0, still.art.size, still.art.size)
        )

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
        digits = b"%d" % rules.wave_points()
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
