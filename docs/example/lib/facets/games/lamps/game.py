"""Lamps, as the app sees it."""

from facets.core.keys import Keys
from facets.core.packing import pack, unpack
from facets.games.interface import Game
from facets.games.lamps.play import Play
from facets.games.lamps.rules import Rules
from facets.games.lamps.view import View


class Lamps(Game):
    SOUNDS = ("lamps/click",)

    @property
    def score(self) -> int:
        return max(0, 1000 - 10 * self.play.rules.presses)

    @property
    def result(self) -> str | None:
        return "won" if self.play.rules.solved() else None

    def start(self, mode: str, seed: int) -> None:
        self.play = Play(Rules(seed), self.kit.cues)

    def shown(self, resumed: bool) -> None:
        self.view = View(self.play)
        self.group = self.view.group

    def tick(self, keys: Keys) -> None:
        self.play.tick(keys)

    def draw(self) -> None:
        self.view.draw()

    def suspend(self) -> bytes:
        return pack(self.play)

    def resume(self, data: bytes) -> None:
        unpack(data, self.play)


GAME = Lamps
