"""What a quest adds to the screen: fire, fog, the dragon's moods, health, coins and the floor."""

from __future__ import annotations

from micropython import const

from facets.games.slide import quest
from facets.games.slide.art_view import BACK, FIRE, NOTHING
from facets.games.slide.board_view import BoardView
from facets.games.slide.play import ENDING
from facets.games.slide.view import View
from facets.ui import icons, theme
from facets.ui.sheets import set_tile

if False:  # for the type checker
    from displayio import TileGrid

    from facets.games.slide.art_view import Art
    from facets.games.slide.quest_play import QuestPlay
    from facets.hardware.screen import Screen

# The faces that follow the dragon's own
_FUMING = const(7)
_HIT = const(8)
_LIT_BOMB = const(9)
_FIREBALL = const(11)
_SMOKE = const(12)

_METER_TILES = const(6)
_METER_TILE = const(8)  # pixels; the sheet has a row of fillings for each of these:
_HEALTH = const(0)
_PROGRESS = const(1)
_DRAGON_LIFE = const(2)

_CURSES = (b"", b"Poisoned", b"No healing", b"Damp bombs", b"Fog")
_NEWS = (
    b"", b"Bricks", b"Coins", b"Healed", b"Boom!", b"", b"Burned!", b"Direct hit!", b"Slain!",
)  # fmt: skip
_COST = f"Move cost {icons.HEART}".encode()
_VIOLET = const(0xC888F8)


class QuestBoard(BoardView):
    play: QuestPlay

    def face(self, cell: int) -> int:
        play = self.play
        rules = play.rules
        face = BoardView.face(self, cell)
        if rules.lit >> cell & 1:
            return _LIT_BOMB
        burning = rules.flames >> cell & 1
        if face == quest.DRAGON:
            if burning or not rules.dragon_life:
                return _HIT
            return _FUMING if rules.breath_in < 2 or play.phase == quest.BREATH else face
        if burning:
            if play.options.reduced_motion:
                return _FIREBALL
            bursts = 2 if play.phase == quest.VICTORY else 1
            return FIRE + play.clock * 3 * bursts // play.length % 3
        return BACK if rules.curse == quest.FOG and face != NOTHING else face


class QuestView(View):
    FACES = 1 + _SMOKE
    GLIDING = View.GLIDING + bytes((quest.DRAGON, _FUMING, BACK))
    play: QuestPlay

    def lay_out(self, art: Art, screen: Screen) -> BoardView:
        self.score_text = self.add_counter(1, 24, b"Score", theme.GOLD)
        self.add_panel(25, 24)
        self.add_text(5, 28, 1, theme.RED).show(icons.HEART)
        self._health = self.add_text(23, 28, 2)
        self.add_text(35, 28, 3, theme.DIM).show(f"/{self.play.rules.full_health()}")
        self._health_meter = art.meters.grid(_METER_TILE, 6, _METER_TILES, x=5, y=39)
        self.group.append(self._health_meter)
        self.add_panel(49, 24)
        self._goal = self.add_text(5, 52, 6, theme.DIM)
        self._count = self.add_text(41, 52, 2)
        self._goal_meter = art.meters.grid(_METER_TILE, 6, _METER_TILES, x=5, y=63)
        self.group.append(self._goal_meter)
        self.add_panel(73, 16)
        self.add_text(5, 76, 5, theme.DIM).show(b"Coins")
        self._coins = self.add_text(35, 76, 3, theme.GOLD)
        self._fighting = -1
        return QuestBoard(self.play, art, screen)

    def draw_score_and_next(self) -> None:
        View.draw_score_and_next(self)
        self._coins.show_number(self.play.rules.coins)

    def draw_counters(self) -> None:
        rules = self.play.rules
        self._health.show_number(rules.health)
        self._health.recolour(theme.RED if self._failing() else theme.WHITE)
        _fill(self._health_meter, _HEALTH, rules.health, rules.full_health())
        fighting = rules.dragon_cell() >= 0
        if fighting != self._fighting:
            self._fighting = fighting
            self._goal.show(b"Fire" if fighting else b"Floor")
        if fighting:
            self._count.show_number(rules.breath_in)
            _fill(self._goal_meter, _DRAGON_LIFE, rules.dragon_life, rules.full_dragon_life())
        else:
            self._count.show_number(rules.floor)
            _fill(self._goal_meter, _PROGRESS, rules.progress, rules.quota())

    def draw_headline(self) -> None:
        rules = self.play.rules
        if self.play.phase <= ENDING:
            self.say(b"No moves left" if rules.health else b"Out of health", theme.RED)
        elif rules.curse and rules.news < quest.BURNED:
            self.say(_CURSES[rules.curse], _VIOLET, rules.curse_left)
        elif rules.dragon_life and rules.newest == rules.dragon_cell():
            self.say(b"A dragon wakes!", theme.RED)
        elif rules.news:
            ink = theme.RED if rules.news == quest.BURNED else theme.GOLD
            chain = rules.news == quest.BLASTED and rules.waves > 1
            self.say(b"Chain!" if chain else _NEWS[rules.news], ink, rules.amount)
        elif self._failing():
            self.say(b"Merge hearts!", theme.RED)
        elif rules.dragon_life:
            self.say(b"Bomb the dragon", theme.PALE)
        else:
            self.say(_COST, theme.PALE, rules.move_cost())

    def _failing(self) -> bool:
        rules = self.play.rules
        return rules.health <= 8 * rules.move_cost()


def _fill(meter: TileGrid, row: int, amount: int, full: int) -> None:
    pixels = (amount * _METER_TILES * _METER_TILE + full - 1) // full
    for index in range(_METER_TILES):
        filled = max(0, min(pixels - index * _METER_TILE, _METER_TILE))
        set_tile(meter, index, row * (_METER_TILE + 1) + filled)
