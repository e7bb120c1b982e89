"""The game interface, for any game on this engine."""

from __future__ import annotations

import sys

from facets.games.interface import Game
from facets.loader import borrow, dismantle, forget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from facets.core.keys import Keys
    from facets.games.match.play import MatchPlay
    from facets.games.match.rules import MatchRules
    from facets.games.match.view import MatchView

_PACKING = "facets.core.packing"


class MatchGame(Game):
    VIEW: str  # the module, which is loaded only for play and the pause menu
    rules: MatchRules
    play: MatchPlay
    view: MatchView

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

    def shown(self, resumed: bool) -> None:
        self.view = self.make_view()
        self.view.reveal()
        self.group = self.view.group

    def hidden(self) -> None:
        dismantle(self.view)
        while len(self.group):
            self.group.pop()
        # Not `del`: CircuitPython leaves a deleted attribute's value where the collector sees it.
        self.view = self.group = None  # type: ignore[assignment]

    def shelved(self) -> None:
        forget(
            *[path for path in sys.modules if path.startswith("facets.games.") and "view" in path]
        )

    def unshelve(self) -> bool:
        missing = self.VIEW not in sys.modules
        __import__(self.VIEW)
        return missing

    def make_view(self) -> MatchView:
        raise NotImplementedError

    def finish(self) -> None:
        self.play.given_up = True

    def saved_parts(self) -> list[object]:
        return [self.rules, self.play]

    def suspend(self) -> bytes:
        data: bytes = borrow(_PACKING).pack(*self.saved_parts())
        return data

    def resume(self, data: bytes) -> None:
        borrow(_PACKING).unpack(data, *self.saved_parts())
        self.rules.moves.find()

    def summary(self) -> list[tuple[str, str]]:
        return [
            ("Cleared", str(self.rules.gems_cleared)),
            ("Best combo", f"x{self.rules.best_combo}"),
        ]
