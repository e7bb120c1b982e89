"""A quest's screen: its board and its stage, and health, coins and the floor around them."""

from __future__ import annotations

import bitmaptools
import displayio
from micropython import const

from facets.games.slide import quest
from facets.games.slide.art_view import BACK
from facets.games.slide.play import ENDING
from facets.games.slide.quest_board_view import FUMING, QuestBoard
from facets.games.slide.stage_view import Stage
from facets.games.slide.view import View
from facets.ui import theme
from facets.ui.sheets import CLEAR, make_palette, set_tile

if False:  # for the type checker
    from typing import Any

    from facets.games.slide.art_view import Art
    from facets.games.slide.board_view import BoardView
    from facets.games.slide.quest_play import QuestPlay
    from facets.hardware.screen import Screen

_METER_TILES = const(6)
_METER_TILE = const(8)  # pixels; the sheet has a row of fillings for each of these:
_HEALTH = const(0)
_PROGRESS = const(1)
_DRAGON_LIFE = const(2)
_METER = const(_METER_TILES * _METER_TILE)

_CURSES = const((b"", b"Poisoned", b"No healing", b"Damp bombs", b"Fog"))
_NEWS = const((
    b"", b"Bricks", b"Coins", b"Healed", b"Boom!", b"", b"Burned!", b"Direct hit!", b"Slain!",
))  # fmt: skip
_FORECASTS = const((
    b"Would just move", b"Would score", b"Would earn", b"Would heal", b"Would blast",
    b"Would curse you", b"Would burn you", b"Would wound it", b"Would slay it",
))  # fmt: skip
_VIOLET = const(0xC888F8)
_CYAN = const(0x80E8F0)


class QuestView(View):
    GLIDING = View.GLIDING + bytes((quest.DRAGON, FUMING, BACK))
    HINTS = (
        "\x05\x06 Slide \x01\x02 Peek \x07\x08\x0e Pause"  # with the icons of the pad, A and Start
    )
    PAPER = 0
    play: QuestPlay
    board: QuestBoard

    def lay_out(self, art: Art, screen: Screen, widgets: Any) -> BoardView:
        """The captions and icons are part of the stage's trim."""
        self.stage = Stage(self.play, screen)
        self.score_text = self.add_text(13, -1, 7, theme.GOLD)
        self._health = self.add_text(13, 65, 2)
        self._cost = self.add_text(30, 65, 4)
        self._floor = self.add_text(41, 82, 2)
        self._coins = self.add_text(12, 93, 3, theme.GOLD)
        self._goal_meter = art.meters.grid(_METER_TILE, 6, _METER_TILES, x=9, y=9)
        self._health_meter = art.meters.grid(_METER_TILE, 6, _METER_TILES, x=5, y=74)
        # Over the health: the piece that the next move takes, or gives
        self._piece = displayio.Bitmap(_METER, 4, 3)
        palette = make_palette([CLEAR, theme.GOLD, theme.GREEN], None)
        self.group.append(self._goal_meter)
        self.group.append(self._health_meter)
        self.group.append(displayio.TileGrid(self._piece, pixel_shader=palette, x=5, y=75))
        board = QuestBoard(self.play, art, screen)
        board.rim = self.rim
        board.rim_colours = widgets.sheet.colours
        return board

    def draw_scenery(self) -> None:
        board = self.board
        if not (board.stale or board.glide.moving):
            board.tint()
        board.allowance = self.stage.draw(board.allowance, self._failing())

    def acting(self) -> bool:
        return self.stage.acting or self.play.peeking

    def painted(self) -> None:
        View.painted(self)
        self.stage.painted()

    def draw_score_and_next(self) -> None:
        View.draw_score_and_next(self)
        self._coins.show_number(self.play.rules.coins)
        self._floor.show_number(self.play.rules.floor)

    def draw_counters(self) -> None:
        rules = self.play.rules
        peek = self.play.peek
        health = rules.health
        full = rules.full_health()
        self._health.show_number(health)
        self._health.recolour(theme.RED if self._failing() else theme.WHITE)
        _fill(self._health_meter, _HEALTH, health, full)
        change = peek.health - health if peek else -min(rules.next_cost(), health)
        self._cost.recolour(theme.GOLD if change < 0 else theme.GREEN)
        self._cost.show(b"%+d" % change if health else b"", 2)
        now, then = _pixels(health, full), _pixels(health + change, full)
        self._piece.fill(0)
        if change < 0:
            bitmaptools.fill_region(self._piece, min(then, now - 1), 0, now, 4, 1)
        elif then > now:
            bitmaptools.fill_region(self._piece, now, 0, then, 4, 2)
        if rules.dragon_cell() >= 0:
            life = (peek or rules).dragon_life
            _fill(self._goal_meter, _DRAGON_LIFE, life, rules.full_dragon_life())
        else:
            _fill(self._goal_meter, _PROGRESS, rules.progress, rules.quota())

    def draw_headline(self) -> None:
        play = self.play
        rules = play.rules
        peek = play.peek
        if play.phase <= ENDING:
            self.say(b"No moves left" if rules.health else b"Out of health", theme.RED)
        elif peek and not peek.health:
            self.say(b"Would kill you", theme.RED)
        elif peek:
            self.say(_FORECASTS[peek.news], _CYAN, peek.amount if peek.news < quest.CURSED else 0)
        elif play.peeking:
            self.say(b"Too foggy" if rules.curse == quest.FOG else b"Peek which way?", _CYAN)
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
        elif rules.progress >= rules.quota():
            self.say(b"Something stirs", theme.RED)
        else:
            self.say(b"Merges left", theme.PALE, rules.quota() - rules.progress)

    def _failing(self) -> bool:
        rules = self.play.rules
        return rules.health <= 8 * rules.move_cost()


def _pixels(amount: int, full: int) -> int:
    return (amount * _METER + full - 1) // full


def _fill(meter: displayio.TileGrid, row: int, amount: int, full: int) -> None:
    pixels = _pixels(amount, full)
    for index in range(_METER_TILES):
        filled = 0 if pixels < 0 else pixels if pixels < _METER_TILE else _METER_TILE
        set_tile(meter, index, row * (_METER_TILE + 1) + filled)
        pixels -= _METER_TILE
