"""Puts a frame of the board together on the canvas, a column at a time.

These are methods of `Motion`, which decides what to draw. A game may change `draw_column`.
"""

from __future__ import annotations

from struct import pack_into

from facets.games.match import play as phases
from facets.games.match import timing
from facets.games.match.art_view import BURSTS, NOTHING, SIZE

if False:  # for the type checker
    from facets.games.match.motion_view import Motion


def paint(self: Motion) -> None:
    if not self.dirty:
        return
    columns = self.columns & self.dirty
    self.dirty = 0
    canvas = self.canvas
    effects = self.effects
    selectors = self.art.selectors
    size = self.art.size + 2
    gliders = self.direct and effects.gliders
    bolts = self.direct and effects.bolts
    sprites = self.direct and effects.sprites
    kept = self.direct and self.play.kept >> 8
    left = self.left if self.play.phase != phases.ENDING and self.changes >= 0 else -size
    width = canvas.strip_width
    for x in range(self.play.rules.board.size):
        if columns >> x & 1:
            canvas.start = x * width
            if self.changes < 0:  # A deal has yet to begin.
                canvas.begin(x)
            else:
                self.draw_column(x)
            if gliders:
                effects.draw(gliders, effects.share)
            if bolts:
                effects.draw_bolts()
            if kept:
                corner = self.still.left_of(kept) - 1
                canvas.stamp(selectors, size, 0, size, size, corner, self.still.top_of(kept) - 1)
            if -size < left - x * width < size:
                canvas.stamp(selectors, size * self.picked, 0, size, size, left - 1, self.top - 1)
            if sprites:
                effects.draw(sprites, effects.ticks)
            canvas.send()


def draw_column(self: Motion, x: int) -> None:
    """As `Canvas.begin` and `lay` would, but with no clearing that is not needed, or calls."""
    play = self.play
    phase = play.phase if self.direct else phases.READY
    pixels = self.art.pixels
    pictures = self.art.pictures
    strip = self.canvas.strip
    tile = self.canvas.format
    size = self.art.size
    stride = play.rules.board.stride
    drops = play.rules.board.drops
    cell = stride + x
    top = size  # under the strip's margin
    age, rows, fallen, hop = 0, 0, 0, 0  # A module with no constant can leak.
    if phase == phases.BURSTING:
        age = self.effects.age
        top += self.effects.shake
        if top != size:  # Clear the end that the column has left.
            pack_into(tile, strip, 2 * size * (size if top > size else SIZE), pixels[NOTHING])
        delays = play.delays
        causes = play.rules.causes
    elif (drops[cell] or drops[x]) and (phase == phases.FALLING or phase == phases.DEALING):
        rows = drops[cell] or drops[x]
        fallen = timing.fallen(self.effects.age, play.by_rows) * size // timing.CELL
        if fallen >= rows * size and not play.options.reduced_motion:
            hop = timing.bounce(self.effects.age, rows, play.by_rows)
        strip.fill(self.canvas.ground)
    # From the bottom up, so that a falling gem passes behind what stays put.
    lay = pack_into  # a local name is quicker to find
    pitch = 2 * size  # in bytes, from row to row
    cell += stride * (stride - 2)
    top += SIZE - size
    while cell >= stride:
        picture = pictures[cell]
        y = top
        if rows:
            lift = drops[cell] * size - fallen
            y -= lift if lift > 0 else hop if hop and drops[cell] == rows else 0
        elif age and 0 < delays[cell] <= age:
            stage = age - delays[cell] >> 1
            if stage < 4:
                picture = BURSTS[4 * causes[cell] + stage]
            elif causes[cell]:
                picture = NOTHING
        if y > 0:
            lay(tile, strip, pitch * y, pixels[picture])
        cell -= stride
        top -= size
