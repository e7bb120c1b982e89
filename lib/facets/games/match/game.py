"""The game interface, for any game on this engine."""

from __future__ import annotations

from facets.core.packing import pack, unpack
from facets.games.interface import Game
from facets.games.match.art_view import LEFT, SIZE, TOP
from facets.games.match.play import BURSTING, READY
from facets.games.match.view import MatchView  # Every mode has one, so it is loaded with the rest.
from facets.modules import FROM_SOURCE, collect, forget_parts, load
from facets.ui import theme
from facets.ui.canvas import Canvas

if False:  # for the type checker
    from typing import Any

    from facets.core.keys import Keys
    from facets.games.interface import Kit
    from facets.games.match.play import MatchPlay
    from facets.games.match.rules import MatchRules


class MatchGame(Game):
    """Its awards.txt starts with games, gems cleared and the best combo. Its tips.txt starts with
    how to swap, and how to finish an endless game.
    """

    PARTS = "games.match.boxes games.match.score_view"  # that plain source drops once it has a view

    rules: MatchRules
    play: MatchPlay
    view: MatchView
    sheets: tuple[Any, ...]  # from inventory.py
    # Each game has these. It counts as a wave begins: it adds to its figures, and learns its tips.
    make_view: Any
    count: Any

    def __init__(self, kit: Kit) -> None:
        """An attribute that came later would move them all, perhaps into a gap that is needed."""
        super().__init__(kit)
        self.view = self.group = None  # type: ignore[assignment]
        self.RANKED_LEVELS = 0
        self.phases = 0  # the play's count, when it last looked
        self.level_number = 0  # chosen on the map; 0 stands for the furthest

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
        play = self.play
        if play.phases != self.phases:  # a tick late, as a wave's first is slow enough
            self.phases = play.phases
            self.look()
        play.tick(keys)

    def look(self) -> None:
        """A phase has begun. Count its wave, or choose the tip and what the hand points at."""
        kit = self.kit
        rules = self.rules
        if self.play.phase == BURSTING and rules.wave_size:
            kit.learn(0)
            kit.add(1, rules.wave_size)
            kit.reach(2, rules.combo)
            self.count()
        elif self.play.phase == READY:
            self.view.motion.still.cell = -1 if kit.teach(0) else self.point()

    def point(self) -> int:
        """Teach any further tip, and return the cell that it is about, or 0."""
        if not (self.rules.moves_left < 0 and self.rules.moves_made > 11 and self.kit.teach(1)):
            self.kit.teach(-1)
        return 0

    def draw(self) -> None:
        self.view.draw()

    def painted(self) -> None:
        view = self.view
        view.motion.paint()
        if view.rows and view.motion.canvas:
            view.paint(view.motion.canvas)

    def shown(self, resumed: bool) -> None:
        self.view = self.make_view()
        self.view.recolour()
        self.group = self.view.group
        # A wave that was paused has been counted, but the player's turn needs its tip again.
        self.phases = self.play.phases - (self.play.phase == READY)
        if FROM_SOURCE:  # which has the time to import them again, and little room
            forget_parts(self.PARTS)
            collect()
        self.view.motion.reveal()

    def hidden(self) -> None:
        # Not `del`: CircuitPython leaves a deleted attribute's value where the collector sees it.
        self.view = None  # type: ignore[assignment]
        while len(self.group):  # the screen that is leaving still has the group
            self.group.pop()
        self.group = None  # type: ignore[assignment]
        # Now, or a page's new names may split the gap that the canvas needs. And deep in an
        # import, a stale word on the stack may keep the view alive.
        collect()

    def make_room(self) -> None:
        """Before a view's code is compiled."""
        if FROM_SOURCE:
            forget_parts("ui.sheets")
            collect()
            load("facets.games.match.boxes")  # Beside the canvas there is no room to compile it.

    def make_canvas(self, size: int) -> Canvas:
        return Canvas(self.kit.screen, LEFT, TOP, size, SIZE, theme.WELL)

    def stars(self, number: int) -> int:
        """The most that a level has earned. They are kept as a byte a level."""
        return min(self.kit.kept[number - 1], 3) if number <= len(self.kit.kept) else 0

    def furthest_level(self) -> int:
        number = 1
        while number < self.RANKED_LEVELS and self.stars(number):
            number += 1
        return number

    def ended(self) -> None:
        """A won level keeps its stars, and the next is chosen."""
        number = self.level_in_play()
        if number and self.result == "won":
            stars = bytearray(self.kit.kept + bytes(max(0, number - len(self.kit.kept))))
            stars[number - 1] = max(self.stars(number), self.result_stars())
            self.kit.kept = bytes(stars)
            self.level_number = min(number + 1, self.RANKED_LEVELS)

    def may_save(self, overdue: bool) -> bool:
        return not self.busy or self.result is not None

    def finish(self) -> None:
        self.play.given_up = True

    def saved_parts(self) -> list[object]:
        return [self.rules, self.play]

    def suspend(self) -> bytes:
        if self.play.phase == BURSTING and self.play.phases != self.phases:
            self.phases = self.play.phases
            self.look()
        return pack(*self.saved_parts())

    def resume(self, data: bytes) -> None:
        unpack(data, *self.saved_parts())
        self.play.resume()

    def summary(self) -> list[tuple[str, str]]:
        return [
            ("Cleared", str(self.rules.gems_cleared)),
            ("Best combo", f"x{self.rules.best_combo}"),
        ]
