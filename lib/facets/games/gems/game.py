"""Gems, as the app sees it. The journey's modules load only when it is played."""

from __future__ import annotations

# The largest files come first. Compiled late, their code would be scattered over the free heap.
from facets.games.match import motion_view  # noqa: F401

# isort: off
from facets.games.gems.rules import NO_CLOCK, PAIR, GemsRules
from facets.games.match.game import MatchGame
from facets.games.gems.play import BLITZ_TICKS, GemsPlay


# Every mode needs these, and a change of screen has no time for them.
from facets.games.gems import view  # noqa: F401
from facets.games.match import meter  # noqa: F401

# isort: on

from facets.games.match.art_view import Art
from facets.games.match.board import ICED, RELIC, WALL
from facets.games.match.rules import UNLIMITED
from facets.modules import FROM_SOURCE, borrow, collect, forget, forget_parts, load

if False:  # for the type checker
    from typing import Any

    from facets.games.interface import Kit


class Gems(MatchGame):
    rules: GemsRules
    play: GemsPlay

    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
        self.rules = GemsRules()
        self.play = GemsPlay(self.rules, kit.cues, kit.options)
        # Those of the last level read, as in level.py. A restart needs them again.
        self.terms: Any = [0, 1, 6, bytearray(b"." * 64), bytearray(10), 0, [0, 0]]
        self.count_stars()  # which may be older than the awards
        module = borrow("facets.games.match.inventory")
        self.sheets = module.find(14, "gems/gems", 6, "gems/obstacles", 4)
        self.RANKED_LEVELS = module.count_levels("gems", 60)

    def lobby(self, mode: str) -> Any:
        if mode != "journey":
            return None
        forget("facets.games.gems.points_view")  # The map needs the room.
        if FROM_SOURCE:
            forget_parts("ui.frame ui.headings ui.page ui.sheets")
        collect()
        if FROM_SOURCE:  # It needs the most room to compile.
            load("facets.games.match.map_view")
        pixels = bytearray(2048)  # before the code fills the largest gap
        scene = borrow("facets.games.gems.lobby").Journey
        scene.pixels = pixels
        return scene

    def make_view(self) -> Any:
        rows = 13 if bytes((ICED,)) in self.rules.board.kinds else 7
        art = Art(self.sheets, 14, rows)  # before the compiler splits its gap
        self.make_room()
        if self.rules.goals:
            from facets.games.gems import goals_layout

            return goals_layout.make_view(self, art)
        return load("facets.games.gems.points_view").make_view(self, art)

    def start(self, mode: str, seed: int) -> None:
        if mode == "journey":
            self.level_number = self.level_number or self.furthest_level()
            if self.terms[0] != self.level_number:  # Mostly, the map has read it.
                module = borrow("facets.games.gems.level_terms")
                module.read(self, self.level_number)
                module.release()
                module = None
                collect()  # or the level's goals and music would be strewn among its garbage
        self.prepare(mode, seed)
        self.rules.deal()
        self.music(mode)

    def take_up(self, mode: str, seed: int, data: bytes) -> None:
        """The save has all of its level that a game needs, so no level's file is read."""
        self.prepare(mode, seed)
        self.resume(data)
        self.level_number = self.level_in_play() or self.level_number
        self.music(mode)
        self.play.set_tempo()

    def prepare(self, mode: str, seed: int) -> None:
        rules = self.rules
        moves = 30 if mode == "classic" else UNLIMITED
        rules.time_left = BLITZ_TICKS if mode == "blitz" else NO_CLOCK
        rules.goals = None
        if mode == "journey":
            if FROM_SOURCE:  # Compiled on top of the map's garbage, it would split the last gap.
                collect()
            rules.goals = load("facets.games.gems.goals").Goals(self.terms)
            moves = self.terms[1]
            forget("facets.games.gems.points_view")
        else:
            forget("facets.games.gems.goals")
        rules.reset(seed, moves)
        self.play.start()

    def music(self, mode: str) -> None:
        name = "gems/zen" if mode == "zen" else "gems/tune"
        if mode == "journey":
            name = f"gems/world{(self.level_number - 1) // 12 % 5 + 1}"  # five, of twelve levels
        self.kit.cues.music(name)

    def count(self) -> None:
        rules = self.rules
        tip = self.kit.tip
        self.kit.add(3, rules.strongest == PAIR)
        for cell in rules.board.cells if tip > 1 else ():
            if rules.causes[cell] and (self.tip(cell) == tip or rules.strongest == tip - 1 < PAIR):
                self.kit.learn(tip)
                break

    def tip(self, cell: int) -> int:
        """After the first two, they go by the kinds of gem, and then come relics and crates."""
        colour = self.rules.board.colours[cell]
        return self.rules.board.kinds[cell] + 1 if colour < WALL else b"\7\0\10\10"[colour - RELIC]

    def point(self) -> int:
        kinds = self.rules.board.kinds
        for cell in self.rules.board.cells:
            if kinds[cell] and self.kit.teach(self.tip(cell)):
                return cell
        return MatchGame.point(self) if self.rules.time_left < 0 else self.kit.teach(-1)

    def saved_parts(self) -> list[object]:
        return super().saved_parts() + ([self.rules.goals] if self.rules.goals else [])

    def level_in_play(self) -> int:
        return self.rules.goals.number if self.rules.goals else 0

    def ended(self) -> None:
        super().ended()
        self.count_stars()

    def count_stars(self) -> None:
        self.kit.reach(4, len(self.kit.kept.rstrip(b"\0")))
        self.kit.reach(5, sum(self.kit.kept))

    def result_stars(self) -> int:
        goals = self.rules.goals
        return -1 if not goals else goals.stars(self.score) if self.result == "won" else 0

    def summary(self) -> list[tuple[str, str]]:
        return (self.rules.goals and journey().summary(self)) or super().summary()


def journey() -> Any:
    """Compiled, it comes with the goals. As source it is dropped as soon as it has served."""
    if FROM_SOURCE:
        return borrow("facets.games.gems.journey")
    from facets.games.gems import journey

    return journey


GAME = Gems
