"""The game interface, for any game on this engine."""

from __future__ import annotations

import gc

from displayio import Bitmap

from facets.core.packing import pack, unpack
from facets.games.interface import Game
from facets.games.match.art_view import LEFT, SIZE, TOP, Art
from facets.modules import FROM_SOURCE, forget_parts
from facets.ui import theme
from facets.ui.canvas import COLOURS, Canvas

if False:  # for the type checker
    from typing import Any

    from facets.core.keys import Keys
    from facets.games.match.play import MatchPlay
    from facets.games.match.rules import MatchRules
    from facets.games.match.view import MatchView


class MatchGame(Game):
    rules: MatchRules
    play: MatchPlay
    view: MatchView
    art: Any = None  # the pictures that `make_view` has loaded
    ice = False  # whether its atlas has places for iced gems

    @property
    def score(self) -> int:
        return self.rules.score

    @property
    def result(self) -> str | None:
        return self.play.result()

    @property
    def busy(self) -> bool:
        return self.play.clock < self.play.length

    def tick(self, keys: Keys) -> None:
        self.play.tick(keys)

    def draw(self) -> None:
        self.view.draw()

    def painted(self) -> None:
        self.view.motion.paint()

    def shown(self, resumed: bool) -> None:
        self.view = self.make_view()
        self.view.motion.reveal()
        self.group = self.view.group
        if FROM_SOURCE:  # which has the time to import it again, and little room
            forget_parts("ui.bmp")

    def hidden(self) -> None:
        self.art.unload()
        while len(self.group):  # the screen that is leaving still has the group
            self.group.pop()
        # Not `del`: CircuitPython leaves a deleted attribute's value where the collector sees it.
        self.view = self.group = None  # type: ignore[assignment]
        if FROM_SOURCE:  # otherwise it stays, to resume sooner
            self.art = None
        # Now, or a page's new names may split the gap that the canvas needs. And deep in an
        # import, a stale word on the stack may keep the view alive.
        gc.collect()

    def make_view(self) -> MatchView:
        raise NotImplementedError

    def load_art(self, name: str, rows: int, ice: bool = False) -> Canvas:
        """See to the `art`, and return a canvas. What needs the largest gap is made first."""
        size = SIZE // self.rules.board.size
        if ice and self.art and not self.ice:
            self.art = None
            gc.collect()  # so that the new pictures take the place of the old
        atlas = Bitmap(size, 13 * size, COLOURS) if ice and not self.art else None
        canvas = Canvas(self.kit.screen, LEFT, TOP, size, SIZE, theme.WELL)
        if not self.art:
            self.ice = ice
            self.art = Art(name, rows, self.rules, atlas or Bitmap(size, 7 * size, COLOURS))
        return canvas

    def may_save(self, overdue: bool) -> bool:
        return not self.busy or self.result is not None

    def finish(self) -> None:
        self.play.given_up = True

    def saved_parts(self) -> list[object]:
        return [self.rules, self.play]

    def suspend(self) -> bytes:
        return pack(*self.saved_parts())

    def resume(self, data: bytes) -> None:
        unpack(data, *self.saved_parts())
        self.rules.moves.find()
        self.play.resume()

    def summary(self) -> list[tuple[str, str]]:
        return [
            ("Cleared", str(self.rules.gems_cleared)),
            ("Best combo", f"x{self.rules.best_combo}"),
        ]
