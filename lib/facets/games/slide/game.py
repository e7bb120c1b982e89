"""Slide, as the app sees it. The quest's modules load only when it is played."""

from __future__ import annotations

import gc

import displayio

from facets.core.packing import pack, unpack
from facets.games.interface import Game
from facets.games.slide.art_view import Art, Cells
from facets.games.slide.play import ENDED, ENDING, READY, Play
from facets.games.slide.rules import Rules
from facets.games.slide.view import View
from facets.modules import FROM_SOURCE, borrow, forget_parts

if False:  # for the type checker
    from facets.core.keys import Keys
    from facets.games.interface import Kit
    from facets.games.slide.quest_play import QuestPlay
    from facets.ui.scene import Scene


class Slide(Game):
    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
        self.quest: QuestPlay | None = None  # the play again, in that mode
        self._art: Art | None = None
        # Classic has room for these, and a change of mode has no time for them and the code too.
        self._quest_art = None if FROM_SOURCE else Art("quest")
        self._mode = ""  # the one that was last shown
        self.hidden()

    @property
    def score(self) -> int:
        return self.play.rules.score

    @property
    def result(self) -> str | None:
        return "lost" if self.play.phase <= ENDING else None

    @property
    def busy(self) -> bool:
        return self.play.phase != READY and self.play.phase != ENDED

    def lobby(self, mode: str) -> type[Scene] | None:
        if mode != "quest" or not any(self.kit.kept[:2]):  # the coins, as upgrades.py keeps them
            return None
        shop: type[Scene] = borrow("facets.games.slide.lobby").Shop
        return shop

    def start(self, mode: str, seed: int) -> None:
        kit = self.kit
        self.quest = None
        if mode == "quest":
            self._art = None  # so that the collection after the import frees classic's
            from facets.games.slide.quest_play import QuestPlay

            self.quest = QuestPlay(seed, kit)
        self.play: Play = self.quest or Play(Rules(seed), kit)
        kit.cues.music("slide/" + mode)

    def shown(self, resumed: bool) -> None:
        mode = "quest" if self.quest else "classic"
        has_time = self._mode in ("", mode)  # which a change of mode has not
        self._mode = mode
        view_class = View
        if FROM_SOURCE:
            forget_parts("ui.page ui.frame ui.headings games.slide.upgrades")
            __import__("facets.ui.widgets")  # which there is no room to compile beside the cells
        if self.quest:
            from facets.games.slide.quest_view import QuestView

            view_class = QuestView
            self._art = self._quest_art
        if not self._art or self._art.mode != mode:
            self._art = Art(mode)
        if FROM_SOURCE:  # which has the time to import it again, and little room
            forget_parts("ui.bmp")
            gc.collect()
        self._art.cells = Cells(self._art, view_class.GLIDING)
        if FROM_SOURCE or has_time:  # Or else it is done as the first tile fades in.
            self._art.cells.reserve()  # before the view, whose small objects would split its gaps
        self.play.teach()
        self.view: View | None = view_class(self.play, self._art, self.kit.screen)
        self.view.draw(True)
        self.group = self.view.group
        if FROM_SOURCE:
            forget_parts("ui.widgets")

    def hidden(self) -> None:
        self.view = None
        if self._art:
            self._art.cells = None
        if FROM_SOURCE:  # A page has to be compiled in their place.
            self._art = None
        if self.quest:
            self.quest.stop_peeking()
        self.group = displayio.Group()

    def tips_must_wait(self) -> bool:
        return self.busy or bool(self.view and self.view.acting())

    def tick(self, keys: Keys) -> None:
        self.play.tick(keys)

    def draw(self) -> None:
        assert self.view
        self.view.draw()

    def painted(self) -> None:
        assert self.view
        self.view.painted()
        if self.play.phase <= ENDING:  # Saving the result loads code, which needs the room.
            self.view.board.glide.cells.release()

    def ended(self) -> None:
        if self.quest:
            from facets.games.slide.upgrades import Purse

            purse = Purse(self.kit.kept)
            purse.earn(self.quest.rules.coins)
            self.kit.kept = purse.to_bytes()

    def may_save(self, overdue: bool) -> bool:
        return not self.busy or self.result is not None

    def suspend(self) -> bytes:
        return pack(self.play)

    def resume(self, data: bytes) -> None:
        unpack(data, self.play)
        self.play.set_tempo()

    def summary(self) -> list[tuple[str, str]]:
        if self.quest:
            rules = self.quest.rules
            return [("Floor", str(rules.floor)), ("Coins banked", str(rules.coins))]
        return [("Moves", str(self.play.rules.moves)), ("Merges", str(self.play.rules.merges))]


GAME = Slide
