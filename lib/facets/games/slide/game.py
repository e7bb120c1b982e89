"""Slide, as the app sees it. The quest's modules load only when it is played."""

from __future__ import annotations

import displayio

from facets.core.packing import pack, unpack
from facets.games.interface import Game
from facets.games.slide.art_view import Art
from facets.games.slide.play import ENDED, READY, Play
from facets.games.slide.rules import Rules
from facets.games.slide.view import View
from facets.modules import FROM_SOURCE, borrow, collect, forget_parts, load

if False:  # for the type checker
    from facets.core.keys import Keys
    from facets.games.interface import Kit
    from facets.games.slide.quest_play import QuestPlay
    from facets.ui.scene import Scene


class Slide(Game):
    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
        self.quest: QuestPlay | None = None  # the play again, in that mode
        self.art: Art | None = None
        # A change of mode has no time to load the quest's pictures, and classic has room for them.
        self.quest_art = None if FROM_SOURCE else Art("quest")
        self.hidden()

    @property
    def score(self) -> int:
        return self.play.rules.score

    @property
    def result(self) -> str | None:
        return "lost" if self.play.is_over() else None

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
        self.view_class = View
        if mode == "quest":
            if self.quest_art:  # The collection after a first import frees classic's.
                self.art, self.quest_art = self.quest_art, None
                load("facets.games.slide.quest_play")
            from facets.games.slide import quest, quest_play, quest_view

            # As upgrades.py keeps them. Plain source has no time to compile that too.
            levels = bytearray([min(level, 3) for level in (kit.kept + bytes(7))[2:7]])
            rules = quest.Quest(seed, levels)
            self.quest = quest_play.QuestPlay(rules, kit)
            self.view_class = quest_view.QuestView
        self.play: Play = self.quest or Play(Rules(seed), kit)
        kit.cues.music("slide/" + mode)

    def shown(self, resumed: bool) -> None:
        mode = "quest" if self.quest else "classic"
        if FROM_SOURCE:
            forget_parts("ui.page ui.frame ui.headings ui.widgets games.slide.upgrades")
        if not self.art or self.art.mode != mode:
            if self.art:  # the quest's
                self.quest_art = self.art
            self.art = Art(mode)
        elif not self.art.pops:
            self.art.load_pops()
        if FROM_SOURCE:
            collect()
        self.play.hero.rest()  # as after Continue, since what he was doing is not saved
        self.play.teach()
        self.view: View | None = self.view_class(self.play, self.art, self.kit.screen)
        self.view.draw(True)
        self.group = self.view.group

    def hidden(self) -> None:
        self.view = None
        if FROM_SOURCE:  # A page has to be compiled in their place.
            self.art = None
        elif self.art:
            self.art.pops = []
        if self.quest:
            self.quest.stop_peeking()
        self.group = displayio.Group()

    def tips_must_wait(self) -> bool:
        assert self.view
        return self.busy or self.view.stage.busy or self.play.peek is not None

    def tick(self, keys: Keys) -> None:
        self.play.tick(keys)

    def draw(self) -> None:
        assert self.view
        self.view.draw()

    def painted(self) -> None:
        assert self.view
        self.view.board.glide.painted()
        self.view.stage.painted()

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
