"""Slide, as the app sees it. The quest's modules and art load only when it is played."""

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
        self._loaded = ""  # the mode whose pictures are in the heap
        self._art: Art | None = None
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
        if mode != "quest":
            return None
        self._load(mode)  # now, so that the quest begins at once
        shop: type[Scene] = borrow("facets.games.slide.lobby").Shop
        return shop

    def start(self, mode: str, seed: int) -> None:
        kit = self.kit
        self.quest = None
        if mode == "quest":
            from facets.games.slide import quest, quest_play, upgrades

            rules = quest.Quest(seed, upgrades.Purse(kit.kept).levels)
            self.quest = quest_play.QuestPlay(rules, kit)
        self.play: Play = self.quest or Play(Rules(seed), kit)
        kit.cues.music("slide/" + mode)

    def _load(self, mode: str) -> None:
        """A mode's code and pictures, unless they are here already."""
        if mode == self._loaded:
            return
        self._art = None  # so that the heap need not hold both modes' pictures
        self._view_class = View
        if FROM_SOURCE:
            forget_parts("ui.page ui.frame ui.headings")
            __import__("facets.ui.widgets")  # which there is no room to compile beside the cells
        if self._loaded:  # Loaded among garbage, what lasts would leave no gaps for `Cells`.
            gc.collect()
        if mode == "quest":
            __import__("facets.games.slide.quest_play")
            from facets.games.slide.quest_view import QuestView

            self._view_class = QuestView
        self._art = Art(mode, self._view_class.FACES)
        self._loaded = mode

    def shown(self, resumed: bool) -> None:
        mode = "quest" if self.quest else "classic"
        has_time = self._loaded in ("", mode)  # which a change of mode has not
        self._load(mode)  # the shop may have been visited
        if FROM_SOURCE:  # which has the time to import it again, and little room
            forget_parts("ui.bmp games.slide.upgrades")
            gc.collect()
        assert self._art
        self._art.cells = Cells(self._art, self._view_class.GLIDING)
        if FROM_SOURCE or has_time:  # Or else it is done as the first tile fades in.
            self._art.cells.reserve()  # before the view, whose small objects would split its gaps
        self.play.teach()
        self.view: View | None = self._view_class(self.play, self._art, self.kit.screen)
        self.view.draw(True)
        self.group = self.view.group
        if FROM_SOURCE:
            forget_parts("ui.widgets")

    def hidden(self) -> None:
        self.view = None
        if self._art:
            self._art.cells = None
        self.group = displayio.Group()

    def tick(self, keys: Keys) -> None:
        self.play.tick(keys)

    def draw(self) -> None:
        assert self.view
        self.view.draw()

    def painted(self) -> None:
        assert self.view
        glide = self.view.board.glide
        glide.painted()
        if self.play.phase <= ENDING:  # Saving the result loads code, which needs the room.
            glide.cells.release()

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
