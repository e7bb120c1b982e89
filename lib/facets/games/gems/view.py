"""What every mode's screen has in Gems. points_view.py and goals_view.py add the boxes."""

from __future__ import annotations

from micropython import const

from facets.core.easing import ease_both
from facets.games.match.art_view import RING, STAR
from facets.games.match.motion_view import Motion
from facets.games.match.play import BURSTING, ENDING
from facets.games.match.rules import BY_BLAST, MERGING
from facets.games.match.sprites import Sprites
from facets.games.match.timing import BURST_TICKS, FIRST_AGE
from facets.games.match.view import MatchView
from facets.ui import theme

if False:  # for the type checker
    from typing import Any

    from facets.games.gems.play import GemsPlay

_FEW_MOVES = const(5)


class Effects(Sprites):
    """What specials add to a wave: the gems that merge into one, its flash, and a blast's shake."""

    def _begin_wave(self) -> int:
        play = self.still.play
        rules = play.rules
        last = 0
        first = 255
        for cell in rules.wave[: rules.wave_size]:
            cause = rules.causes[cell]
            if cause == BY_BLAST:
                age = play.delays[cell]
                first = age if age < first else first
                last = age if age > last else last
            elif cause == MERGING:
                if not play.delays[cell]:
                    self.glide(cell, rules.origins[cell])
            elif not cause:  # A new special flashes as its gems arrive, and then shows in a ring.
                self.add(STAR, cell, self._tick_of(cell) - 3)
                self.add(RING, cell, self._tick_of(cell))
        columns = Sprites._begin_wave(self)
        if not last or play.options.reduced_motion:
            return columns
        self.shake_from = first
        self.shake_to = last + BURST_TICKS
        return -1

    def advance(self, age: int) -> None:
        Sprites.advance(self, age)
        if self.gliders and self.still.play.phase == BURSTING:
            # At 65 they have gone.
            self.share = ease_both(65, max(0, age - FIRST_AGE), BURST_TICKS)
        reach = 0
        if self.shake_from <= age < self.shake_to:
            reach = min((self.shake_to - age + 1) // 2, 3)
        self.shake = -reach if self.shake > 0 else reach  # the other way in each frame

    def add(self, picture: int, cell: int, tick: int) -> None:
        still = self.still
        path = (tick, 5, still.left_of(cell), 0, still.top_of(cell), 0, 0)
        self.sprites.append(
            path + (still.art.pixels[picture], 0, 0, still.art.size, still.art.size)
        )


def make_motion(game: Any, art: Any) -> Motion:
    canvas = game.make_canvas(art.size)
    art.load(game.rules)
    return Motion(game.play, art, canvas, Effects)


class GemsView(MatchView):
    path = "sprites/gems/scene%d.raw"
    inks = (0x70D050, 0x40D0E0, 0xD060D8, 0xF09838, 0xB8D0F8)
    play: GemsPlay
    limit: Any = None  # a Text of the moves or the time that is left, if either is
    low = False  # whether that is red
    score = -1  # on show

    def is_due(self) -> bool:
        """Whether the score has changed, unless this frame has a wave to work out."""
        if self.play.rules.score == self.score or self.motion.jobs == 2:
            return False
        self.score = self.play.rules.score
        return True

    def show_moves(self) -> None:
        self.limit.show_number(self.play.rules.moves_left)
        if self.play.rules.moves_left <= _FEW_MOVES and not self.low:
            self.low = True
            self.limit.recolour(theme.RED)

    def choose(self) -> int:
        rules = self.play.rules
        if self.play.phase != ENDING:
            return self.play.praise + 3 if self.play.praise else -1
        return 2 if rules.result() == "won" else 3 if rules.time_left == 0 else 1
